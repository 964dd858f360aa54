// The page's one Python, in worker.js. It starts when it is first asked for something.

/** Seconds to wait for a sign of life while it is fetched, and after it is told to stop. */
const PATIENCE = { loading: 45, stopping: 3 };
const NOT_FETCHED = "Python could not be fetched. Check your connection, and press Run to try again.";
const NOT_STARTED = "Python was fetched, but this browser could not start it. Try a newer one, or close some tabs.";
const RESTARTED = "Python had to be shut down. Your code is kept: press Run to start again.";

/** Announces "progress" as it loads, and "gone" if it ends, with the reason as its `detail`. */
class Python extends EventTarget {
  worker = null;
  isReady = false;
  /** Until it is ready: whether it is waiting for the network, and how much has come. */
  isFetching = true;
  bytes = 0;
  /** Python does one job at a time: `current`. The rest wait in `jobs`. */
  current = null;
  jobs = [];

  /** Resolve to the answer, or to null if there will be none. `hear` is given any output. */
  ask(owner, request, hear) {
    if (!this.worker) this.start();
    return new Promise((resolve) => {
      this.jobs.push({ owner, request, hear, resolve });
      this.next();
    });
  }

  isWaiting(owner) {
    return this.jobs.some((job) => job.owner === owner);
  }

  /** Drop an owner's waiting jobs, and interrupt the current one if it is theirs. */
  cancel(owner) {
    for (const job of this.jobs) if (job.owner === owner) job.resolve(null);
    this.jobs = this.jobs.filter((job) => job.owner !== owner);
    if (this.current?.owner === owner) this.interrupt();
  }

  /** See worker.js for how this is heard. Code that pays no heed ends the whole worker. */
  interrupt() {
    if (!this.current || !this.permit) return;
    URL.revokeObjectURL(this.permit);
    this.permit = null;
    this.expectNews(PATIENCE.stopping, RESTARTED);
  }

  start() {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = () => this.end(this.causeOfFailure());
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.expectNews(PATIENCE.loading, NOT_FETCHED);
  }

  hear({ progress, failure, ready, output, answer }) {
    if (failure) return this.end(`${this.causeOfFailure()} (${failure})`);
    if (output) return this.current.hear(output);
    clearTimeout(this.timer);
    if (progress) {
      // With nothing left to fetch, only the computer is slow, and it may take as long as it needs.
      Object.assign(this, { isFetching: progress.files > 0, bytes: progress.bytes });
      if (this.isFetching) this.expectNews(PATIENCE.loading, NOT_FETCHED);
      return this.announce("progress");
    }
    if (ready) {
      this.isReady = true;
      this.announce("progress");
    } else {
      this.current.resolve(answer);
      this.current = null;
    }
    return this.next();
  }

  causeOfFailure() {
    if (this.isReady) return RESTARTED;
    return this.isFetching ? NOT_FETCHED : NOT_STARTED;
  }

  next() {
    if (!this.isReady || this.current || !this.jobs.length) return;
    this.current = this.jobs.shift();
    this.permit ??= URL.createObjectURL(new Blob(["Go on."]));
    this.worker.postMessage({ request: this.current.request, permit: this.permit });
  }

  expectNews(seconds, otherwise) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(otherwise), 1000 * seconds);
  }

  end(reason) {
    // New code that was waiting behind a job that would not stop still deserves its run,
    // unless it needs the names of a cell that has gone.
    const standsAlone = ({ request }) => "code" in request && request.after === undefined;
    const kept = this.isReady ? this.jobs.filter(standsAlone) : [];
    const dropped = [this.current, ...this.jobs].filter((job) => job && !kept.includes(job));
    clearTimeout(this.timer);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    Object.assign(this, { worker: null, isReady: false, isFetching: true, bytes: 0, current: null, jobs: kept });
    this.announce("gone", reason);
    for (const job of dropped) job.resolve(null);
    if (kept.length) this.start();
  }

  announce(what, detail) {
    this.dispatchEvent(new CustomEvent(what, { detail }));
  }
}

export const python = new Python();
