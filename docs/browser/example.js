// One example: an editor, its buttons, and what its latest run has shown.

import { Drafts, draftsOnShow } from "./drafts.js";
import { Editor } from "./editor.js";
import { button, element } from "./elements.js";
import { python } from "./python.js";
import { Report } from "./report.js";
import { Results } from "./results.js";
import { draftKey, pageOf } from "./work.js";

const DOWNLOAD = 13e6; // About how many bytes Python and the package come to.
const NOTES = {
  changed: "The code has changed. Press Run to try it.",
  fetching: "Fetching Python (13 MB, only once)…",
  starting: "Starting Python. On a slow computer, this can take a minute or two…",
  running: "Running…",
  slow: "Still running. If it is in a loop that never ends, press Stop.",
  stopped: "Stopped. Your code is kept.",
  unsaved: "This browser will not keep your code. Copy it somewhere before you leave.",
};

const MARKUP = `
  <div class="live-editor">
    <div class="live-keys"><span>Escape leaves the editor. Ctrl+Enter runs.</span></div>
    <div class="live-wide">Scroll the code sideways to see its long lines.</div>
  </div>
  <div class="automata-controls">
    <button type="button" class="live-run">Run</button>
    <button type="button" class="live-stop" disabled>Stop</button>
    <button type="button" class="live-reset">Reset</button>
    <button type="button" class="live-earlier" hidden>Bring back my code</button>
    <progress aria-label="Progress" hidden></progress>
    <span class="live-note" role="status"></span>
  </div>
  <pre class="live-output"></pre>
  <div class="live-report"></div>
  <div class="live-results"></div>`;

let examplesMade = 0;

export class Example {
  /** The latest run. An answer for an earlier one is ignored. */
  run = null;
  /** More for Python to know: the `files` that the code needs, and a saved run to `resume`. */
  extras = {};

  /**
   * `block` holds the code as it was built, and any output. Edits are stored under `key`.
   * Messages call the code `name`. With a `notebook`, it runs after the cells above it.
   */
  constructor(block, { key, name = "your code", notebook = null }) {
    Object.assign(this, { block, name, notebook, number: examplesMade++ });
    this.original = block.querySelector("pre").textContent.replace(/\r\n?/g, "\n").trimEnd();
    this.theme = block.className.match(/tag_theme-(\w+)/)?.[1] ?? "default";
    this.idle = notebook ? "" : "Edit the code, and run it here.";
    this.id = String(key ?? this.number);
    this.drafts = new Drafts(draftKey({ page: pageOf(location), id: this.id, original: this.original }), this.original);
    draftsOnShow.set(this.drafts.key, this.drafts);
    this.element = element("div", "live");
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
      this.editor.mark(this.code === this.run?.code ? line : null, className);
    });
    this.results = new Results(this);
    this.listen();
    queueMicrotask(() => this.offerEarlierCode()); // A subclass may have more to offer.
    this.note(this.idle);
  }

  listen() {
    this.part("run").onclick = () => this.start();
    this.part("stop").onclick = () => this.stop();
    this.part("reset").onclick = () => this.reset();
    this.part("earlier").onclick = () => this.bringBack();
    python.addEventListener("progress", () => this.showLoading());
    python.addEventListener("gone", ({ detail }) => this.losePython(detail));
  }

  part(name) {
    return this.element.querySelector(`.live-${name}`);
  }

  get code() {
    return this.editor.code;
  }

  /** Add a button to those under the editor. */
  addButton(text, className, onclick, after = this.part("earlier")) {
    after.after(button(text, onclick, className));
  }

  // The buttons.

  start(request = {}) {
    const run = Object.assign(this.begin(request), { isAskedFor: true });
    return this.notebook ? this.notebook.runInTurn(this, run) : this.execute(run);
  }

  stop() {
    const { run } = this;
    run.isStopped = true;
    // It may be another example that keeps this one waiting.
    if (run.isBusy && !run.isSent) {
      run.isBusy = false;
      this.notebook.stop();
    }
    if (python.isWaiting(run)) python.interrupt();
    python.cancel(run);
    this.results.pause();
    this.note(NOTES.stopped);
  }

  reset() {
    this.replaceCode(this.original);
  }

  /** Go back to the code that was last put aside. Each further press goes back one more. */
  bringBack() {
    this.drafts.putAside(this.code);
    const all = this.earlierCode();
    const place = (all.indexOf(this.code) + 1) % all.length;
    this.replaceCode(all[place]);
    this.note(all.length > 1 ? `This is version ${all.length - place} of ${all.length}. Press again for another.` : this.idle);
  }

  replaceCode(code) {
    this.clear();
    this.drafts.putAside(this.code);
    this.editor.code = code;
    this.note(this.idle);
  }

  earlierCode() {
    return this.drafts.aside();
  }

  offerEarlierCode() {
    const isNeedless = this.earlierCode().every((code) => code === this.code);
    if (isNeedless && document.activeElement === this.part("earlier")) this.part("run").focus();
    this.part("earlier").hidden = isNeedless;
  }

  edited(code) {
    const isKept = this.drafts.save(code);
    this.offerEarlierCode();
    if (this.run) {
      this.editor.mark(null);
      this.element.classList.toggle("is-changed", code !== this.run.code);
      if (!this.run.isBusy) this.note(code === this.run.code ? this.idle : NOTES.changed);
    }
    if (!isKept) this.note(NOTES.unsaved);
  }

  clear() {
    if (this.run) python.cancel(this.run);
    this.run = null;
    this.block.classList.remove("has-run");
    this.element.classList.remove("is-changed");
    this.results.clear();
    this.report.clear();
  }

  // A run.

  /** Return a new run of the code as it is now. `execute` sends it to Python. */
  begin(request) {
    this.clear();
    this.run = { code: this.code, request, isBusy: true };
    this.block.classList.toggle("has-run", !request.quiet);
    this.note(NOTES.running);
    return this.run;
  }

  isAwaited(run) {
    return run === this.run && run.isBusy;
  }

  /** Resolve to whether the code ran to its end. It starts with the names of `above`. */
  async execute(run, above = null) {
    run.isSent = true;
    this.showLoading();
    const { name, theme, extras, notebook } = this;
    const about = { name, theme, after: above?.number, copies: Boolean(notebook) };
    const answer = await this.ask(run, { ...about, ...extras, ...run.request, code: run.code });
    if (!this.isAwaited(run)) return false;
    this.finish(run, answer ?? {});
    return Boolean(answer) && !answer.error;
  }

  finish(run, { error, hint, autoplay = [] }) {
    Object.assign(run, { isBusy: false, error });
    const usual = run.request.quiet ? "It ran, for a box below." : hint;
    this.note(run.isStopped ? NOTES.stopped : (!error && usual) || this.idle);
    if (error) {
      this.block.classList.add("has-run");
      this.report.hear("code", "error", error);
    }
    this.results.enable(run.isStopped || run.request.paused ? [] : autoplay);
  }

  // Talking to Python.

  async ask(run, request) {
    const timer = setTimeout(() => run === this.run && python.isReady && this.note(NOTES.slow), 3000);
    const hear = (output) => run === this.run && this.hear(output, timer);
    const answer = await python.ask(run, { example: this.number, ...request }, hear);
    clearTimeout(timer);
    if (run === this.run && this.part("note").textContent === NOTES.slow) this.note(this.idle);
    return answer;
  }

  hear(output, slowTimer) {
    const { fetching, done, total, view } = output;
    if (fetching || total || view) clearTimeout(slowTimer); // It is seen to be getting on.
    if (fetching !== undefined) this.note(fetching ? `Fetching ${fetching} (only once)…` : NOTES.running);
    else if (total) this.note(`Run ${done} of ${total}…`, [done, total]);
    else this.results.hear(output);
  }

  /** A board that plays has not been stopped. */
  noteIsPlaying() {
    if (this.part("note").textContent === NOTES.stopped) this.note(this.idle);
  }

  losePython(reason) {
    const { run } = this;
    if (!run?.isSent || python.isWaiting(run) || !(run.isBusy || this.results.players.length)) return;
    this.results.disable("This board has stopped. Press Run.");
    run.isLost = true;
    if (!run.isBusy) return this.note(reason);
    run.isStopped = true;
    this.finish(run, { error: { message: [["words", reason]] } });
  }

  // Showing what is going on.

  showLoading() {
    if (!this.run?.isBusy) return;
    if (python.isReady) this.note(NOTES.running);
    else this.note(python.isFetching ? NOTES.fetching : NOTES.starting, [python.bytes, DOWNLOAD]);
  }

  /** `progress` is how much has been done, and how much there is to do. */
  note(text, progress = null) {
    const { run } = this;
    const [value, max] = progress ?? [0, 1];
    this.part("note").textContent = text;
    this.element.classList.toggle("is-busy", Boolean(run?.isBusy));
    const canStop = Boolean(run && !run.isLost && (run.isBusy || this.results.players.length));
    if (!canStop && document.activeElement === this.part("stop")) this.part("run").focus({ preventScroll: true });
    this.part("stop").disabled = !canStop;
    Object.assign(this.element.querySelector("progress"), { value, max, hidden: !progress });
    if (run?.isBusy) run.onNote?.(text, progress);
  }
}
