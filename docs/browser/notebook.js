// A tutorial's cells, which share their names. Before one runs, so do those above it.

import { element } from "./elements.js";
import { python } from "./python.js";

export class Notebook {
  /** The lesson's cells, from the top. Exercises use their names, and give none back. */
  cells = [];
  /** The code of the first so many cells, as Python has run it. */
  done = [];
  /** The example that Python is running. The others wait in `queue`. */
  active = null;
  queue = Promise.resolve();

  constructor() {
    python.addEventListener("gone", () => (this.done = []));
  }

  above(example) {
    return this.cells.filter((cell) => cell.number < example.number);
  }

  editedAbove(example) {
    return this.above(example).filter((cell) => cell.code !== cell.original);
  }

  isAsBuiltAbove(example) {
    return this.editedAbove(example).length === 0;
  }

  runInTurn(example, run) {
    // A board that is playing would slow the run down.
    for (const cell of this.cells) if (cell.results.players.some(({ view }) => view.playing)) cell.results.pause();
    if (this.active && this.active !== example && python.isReady) example.note(`Waiting for ${this.active.name}…`);
    this.queue = this.queue.then(() => example.isAwaited(run) && this.runWithThoseAbove(example, run));
    return this.queue;
  }

  /** Run the whole lesson afresh, and show the output of every cell. */
  runAll() {
    const last = this.cells.at(-1);
    this.queue = this.queue.then(() => (this.done = []));
    const run = Object.assign(last.begin({ paused: true }), { showsAll: true });
    this.runInTurn(last, run);
    return run;
  }

  stop() {
    if (this.active?.run?.isBusy) this.active.stop();
  }

  async runWithThoseAbove(example, run) {
    const above = this.above(example);
    this.rewind(example, above);
    for (const cell of above.slice(this.done.length)) {
      // Its built output still holds, unless the reader has changed something.
      const isAsBuilt = cell.code === cell.original && this.isAsBuiltAbove(cell);
      const quiet = isAsBuilt && !run.showsAll && !cell.block.matches(".has-run");
      const first = cell.begin({ quiet, paused: true });
      first.onNote = (text, progress) =>
        example.isAwaited(run) && example.note(`First, ${cell.name} of the ${above.length} above. ${text}`, progress);
      const hasRun = await this.execute(cell, first);
      if (!example.isAwaited(run)) return;
      if (!hasRun) return giveUp(example, run, cell, first);
    }
    await this.execute(example, run);
  }

  /**
   * Keep only what a run from the top would have done. A cell may have changed the objects
   * of those above it, so to go back past one is to start again. The latest cell can be run
   * again where it is, as in any notebook.
   */
  rewind(example, above) {
    const most = above.length + Number(this.cells.includes(example));
    const isInOrder = this.done.length <= most;
    this.done = this.done.slice(0, above.length);
    if (!isInOrder || this.done.some((code, n) => code !== above[n].code)) this.done = [];
  }

  async execute(example, run) {
    this.active = example;
    const hasRun = await example.execute(run, this.above(example).at(-1));
    this.active = null;
    if (hasRun && this.cells.includes(example)) this.done.push(run.code);
    return hasRun;
  }
}

function giveUp(example, run, cell, failed) {
  const words = failed.error && !failed.isStopped
    ? `This needs ${cell.name} to run first, and that has an error. Correct it, or press Reset under it.`
    : `This needs ${cell.name} to run first, and that was stopped.`;
  example.finish(run, { error: { message: [["words", words], ...(failed.error?.message ?? [])] } });
  const link = element("a", "", `Go to ${cell.name}`);
  link.href = `#${cell.block.id}`;
  example.part("note").replaceChildren(link);
}
