// An exercise: an example with a Check button, whose verdict lasts until the code changes.

import { element } from "./elements.js";
import { Example } from "./example.js";
import { showProgress } from "./progress.js";
import { keepPass, passingCode } from "./work.js";

export class Exercise extends Example {
  constructor(block, notebook) {
    const exercise = block.closest(".exercise");
    const { title } = exercise.dataset;
    super(block, { key: title, notebook });
    this.title = title;
    const check = exercise.querySelector(".exercise-check pre").textContent;
    this.addButton("Check", "live-check", () => this.start({ check }), this.part("run"));
    this.verdict = element("div", "live-verdict");
    this.verdict.setAttribute("role", "status");
    this.part("output").before(this.verdict);
    this.showVerdict(this.code === passingCode(title) ? "passed" : "");
  }

  showVerdict(verdict) {
    this.verdict.dataset.verdict = verdict;
    this.verdict.textContent = { passed: "✓ Correct!", failed: "✗ Not yet." }[verdict] ?? "";
  }

  clear() {
    super.clear();
    this.showVerdict("");
  }

  edited(code) {
    super.edited(code);
    this.showVerdict(code === passingCode(this.title) ? "passed" : "");
  }

  /** An answer that has passed can always be brought back. */
  earlierCode() {
    return [...new Set([...super.earlierCode(), passingCode(this.title)])].filter((code) => code !== null);
  }

  finish(run, answer) {
    const { passed, failure, error } = answer;
    const isCheck = "check" in run.request;
    const hint = isCheck ? "" : "It ran. Press Check to have it marked.";
    super.finish(run, { ...answer, hint });
    if (failure) this.report.hear("code", "error", { ...failure, message: [...failure.message, ...this.editsAbove()] });
    if (passed) keepPass(this.title, run.code), showProgress();
    // The code may have been edited while it was being checked.
    const isVerdict = isCheck && run.isSent && !run.isStopped && run.code === this.code;
    if (isVerdict && (passed || failure || error)) this.showVerdict(passed ? "passed" : "failed");
  }

  /** A check was written for the lesson as it was built, and may fail a right answer in another. */
  editsAbove() {
    const names = this.notebook.editedAbove(this).map(({ name }) => name).join(", ");
    const words = `(You have changed ${names}. That matters only if your answer uses something from there.)`;
    return names ? [["words", words]] : [];
  }
}
