// Turns each example that is marked "live" into an editor with a Run button.

import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { element } from "./elements.js";
import { CanvasPlayer } from "./player.js";
import { python } from "./python.js";
import { Report } from "./report.js";

const DOWNLOAD = 13e6; // About how many bytes Python and the package come to.
const NOTES = {
  idle: "Edit the code, and run it here.",
  changed: "The code has changed. Press Run to try it.",
  fetching: "Fetching Python (13 MB, only once)…",
  running: "Running…",
  slow: "Python is still busy. If it is in a loop that never ends, press Stop.",
  stopped: "Stopped. Your code is kept.",
};

const MARKUP = `
  <div class="live-editor">
    <span class="live-keys">Escape leaves the editor. Ctrl+Enter runs.</span>
  </div>
  <div class="automata-controls">
    <button type="button" class="live-run">Run</button>
    <button type="button" class="live-stop" disabled>Stop</button>
    <button type="button" class="live-reset">Reset</button>
    <button type="button" class="live-other" hidden>Swap with the other tab's code</button>
    <progress max="${DOWNLOAD}" aria-label="Loading Python" hidden></progress>
    <span class="live-note" role="status"></span>
  </div>
  <pre class="live-output"></pre>
  <div class="live-report"></div>
  <div class="live-players"></div>`;

class Example {
  /** The latest run: its code and its players. An answer for an earlier one is ignored. */
  run = null;

  constructor(block, number) {
    Object.assign(this, { block, number, element: element("div", "live") });
    this.original = block.querySelector("pre").textContent.trimEnd();
    this.theme = block.className.match(/tag_theme-(\w+)/)?.[1] ?? "default";
    this.drafts = new Drafts(`automata ${location.pathname} ${number} ${this.original}`, this.original);
    this.element.innerHTML = MARKUP;
    block.prepend(this.element);
    block.classList.add("is-live");
    this.editor = new Editor(this.part("editor"), this.drafts.code, {
      change: (code) => this.edited(code),
      run: () => this.start(),
      leave: () => this.part("run").focus(),
    });
    this.report = new Report(this.part("report"), (line, className) => {
      // Code that has been edited since it was run has other lines.
      this.editor.mark(this.editor.code === this.run?.code ? line : null, className);
    });
    this.part("run").onclick = () => this.start();
    this.part("stop").onclick = () => this.stop();
    this.part("reset").onclick = () => this.reset();
    this.part("other").onclick = () => this.swap();
    this.part("other").hidden = this.drafts.other() === null;
    python.addEventListener("progress", ({ detail }) => this.showProgress(detail));
    python.addEventListener("gone", ({ detail }) => this.losePython(detail));
    this.note(NOTES.idle);
  }

  part(name) {
    return this.element.querySelector(`.live-${name}`);
  }

  // The buttons.

  async start() {
    this.clear();
    const run = { code: this.editor.code, players: [], isBusy: true };
    this.run = run;
    this.block.classList.add("has-run");
    this.showProgress(python.isReady ? null : 0);
    const answer = await this.ask(run, { code: run.code, theme: this.theme });
    if (run !== this.run || !run.isBusy) return;
    run.isBusy = false;
    this.note(run.isStopped ? NOTES.stopped : answer?.hint || NOTES.idle);
    if (answer?.error) this.report.hear("code", "error", answer.error);
    const mayMove = !run.isStopped && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    run.players.forEach((player, number) => {
      player.disable("");
      if (mayMove && answer?.autoplay.includes(number)) player.send("play");
    });
  }

  stop() {
    const { run } = this;
    run.isStopped = true;
    // It may be another example that keeps this one waiting.
    if (python.isWaiting(run)) python.interrupt();
    python.cancel(run);
    for (const player of run.players) player.send("pause");
    this.note(NOTES.stopped);
  }

  reset() {
    this.clear();
    this.editor.code = this.original;
    this.block.classList.remove("has-run");
    this.note(NOTES.idle);
  }

  swap() {
    const [mine, other] = [this.editor.code, this.drafts.other()];
    this.editor.code = other ?? mine;
    this.drafts.putAside(mine);
    this.part("other").hidden = this.drafts.other() === null;
  }

  edited(code) {
    this.drafts.save(code);
    this.part("other").hidden = this.drafts.other() === null;
    if (!this.run) return;
    this.editor.mark(null);
    this.element.classList.toggle("is-changed", code !== this.run.code);
    if (!this.run.isBusy) this.note(code === this.run.code ? NOTES.idle : NOTES.changed);
  }

  clear() {
    if (this.run) python.cancel(this.run);
    for (const player of this.run?.players ?? []) player.close();
    this.run = null;
    this.element.classList.remove("is-changed");
    this.part("output").replaceChildren();
    this.part("players").replaceChildren();
    this.report.clear();
  }

  // Talking to Python.

  async ask(run, request) {
    const timer = setTimeout(() => run === this.run && python.isReady && this.note(NOTES.slow), 3000);
    const hear = (output) => run === this.run && this.hear(output, timer);
    const answer = await python.ask(run, { example: this.number, ...request }, hear);
    clearTimeout(timer);
    if (run === this.run && this.part("note").textContent === NOTES.slow) this.note(NOTES.idle);
    return answer;
  }

  hear({ text, warning, player, view }, slowTimer) {
    if (text) this.part("output").append(text);
    if (warning) this.report.hear(warning, "warning", warning);
    if (view) {
      clearTimeout(slowTimer); // The board shows that it is getting on.
      (this.run.players[player] ??= this.addPlayer(player)).show(this.withoutError(player, view));
    }
  }

  addPlayer(number) {
    const { run } = this;
    const box = this.part("players").appendChild(element("div", "live-player"));
    const player = new CanvasPlayer(box, async (message) => {
      const view = await this.ask(run, { player: number, ...message });
      if (run !== this.run) return null;
      return view ? this.withoutError(number, view) : { ...player.view, playing: false };
    });
    player.disable("The code is still running.");
    return player;
  }

  /** An answer to "why?" stays beside the board, but an error goes beside the code. */
  withoutError(number, view) {
    if (view.playing && this.part("note").textContent === NOTES.stopped) this.note(NOTES.idle);
    const isError = view.message.length > 0 && !view.asked;
    this.report.hear(`board ${number}`, isError ? "error" : "answer", view);
    return isError ? { ...view, message: [] } : view;
  }

  losePython(reason) {
    const { run } = this;
    if (!run || python.isWaiting(run) || !(run.isBusy || run.players.length)) return;
    for (const player of run.players) player.disable("This board has stopped. Press Run.");
    if (run.isBusy) this.report.hear("code", "error", { message: [["words", reason]] });
    const note = run.isBusy ? NOTES.stopped : reason;
    Object.assign(run, { isBusy: false, isLost: true });
    this.note(note);
  }

  // Showing what is going on.

  showProgress(bytes) {
    if (!this.run?.isBusy) return;
    this.note(bytes === null ? NOTES.running : NOTES.fetching);
    Object.assign(this.element.querySelector("progress"), { value: bytes ?? 0, hidden: bytes === null });
  }

  note(text) {
    const { run } = this;
    this.part("note").textContent = text;
    this.part("stop").disabled = !run || run.isLost || !(run.isBusy || run.players.length);
    this.element.querySelector("progress").hidden = true;
  }
}

document.querySelectorAll(".tag_live").forEach((block, number) => new Example(block, number));
