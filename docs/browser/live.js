// Turns each example that is marked "live" into an editor with a Run button.
// This is not a module, because it must load from file:// to say how to serve the site.

(() => {
  const HERE = document.currentScript.src;
  const SERVE = "python -m http.server --bind 127.0.0.1 --directory docs/_build/html";
  const STAGES = ["Starting…", "Fetching Python (13 MB, only once)…", "Unpacking automata…"];
  const examples = [];

  /** The page's one Python. It starts when it is first asked for. */
  const python = {
    worker: null,
    waiting: new Map(),
    serial: 0,

    ask(request) {
      if (!this.worker) this.start();
      const id = ++this.serial;
      this.worker.postMessage({ id, request });
      return new Promise((resolve) => this.waiting.set(id, resolve));
    },

    start() {
      this.worker = new Worker(new URL("worker.js", HERE), { type: "module" });
      this.worker.onerror = () => this.stop("Python could not be loaded. Try reloading the page.");
      this.worker.onmessage = ({ data }) => {
        if (data.crash) return this.stop(`Python has stopped: ${data.crash}`);
        if (data.progress) return examples.forEach((example) => example.progress(data.progress));
        if ("text" in data) return examples[data.example].print(data.text);
        this.waiting.get(data.id)(data.answer);
        return this.waiting.delete(data.id);
      };
    },

    /** Nothing but ending the worker can break into an endless loop. */
    stop(why) {
      this.worker?.terminate();
      this.worker = null;
      this.waiting.clear();
      examples.forEach((example) => example.stopped(why));
    },
  };

  /** The reader's edits. A browser may forbid storage, and then they last until a reload. */
  function stored(method, ...args) {
    try {
      return localStorage[method](...args);
    } catch {
      return null;
    }
  }

  const MARKUP = `
    <div class="live-editor"></div>
    <div class="automata-controls">
      <button type="button" class="live-run">Run</button>
      <button type="button" class="live-stop" disabled>Stop</button>
      <button type="button" class="live-reset">Reset</button>
      <progress max="3" aria-label="Loading Python" hidden></progress>
      <span class="live-note" role="status"></span>
    </div>
    <pre class="live-output"></pre>
    <pre class="live-error" role="alert"></pre>
    <div class="live-player"></div>`;

  class Example {
    constructor(block, number) {
      this.block = block;
      this.number = number;
      this.original = block.querySelector("pre").textContent.trimEnd();
      this.theme = block.className.match(/tag_theme-(\w+)/)?.[1] ?? "default";
      this.key = `automata ${location.pathname} ${number} ${this.original}`;
      this.element = document.createElement("div");
      this.element.className = "live";
      this.element.innerHTML = MARKUP;
      block.prepend(this.element);
      block.classList.add("is-live");
      this.addEditor();
      this.part("run").onclick = () => this.run();
      this.part("stop").onclick = () => python.stop("Stopped. Your code is kept.");
      this.part("reset").onclick = () => this.reset();
      this.idle();
    }

    part(name) {
      return this.element.querySelector(`.live-${name}`);
    }

    addEditor() {
      this.editor = CodeMirror(this.part("editor"), {
        value: stored("getItem", this.key) ?? this.original,
        mode: "python",
        indentUnit: 4,
        lineNumbers: true,
        viewportMargin: Infinity,
        screenReaderLabel: "Python code. Control-Enter runs it, and Escape leaves it.",
        extraKeys: {
          Tab: "indentMore",
          "Shift-Tab": "indentLess",
          Esc: () => this.part("run").focus(),
          "Ctrl-Enter": () => this.run(),
          "Cmd-Enter": () => this.run(),
        },
      });
      this.editor.on("change", () => stored("setItem", this.key, this.editor.getValue()));
    }

    async run() {
      if (location.protocol === "file:") return;
      if (this.busy) python.stop("");
      this.clear();
      this.block.classList.add("has-run");
      this.busy = true;
      this.part("stop").disabled = false;
      this.progress(python.worker ? 3 : 0);
      const request = { example: this.number, code: this.editor.getValue(), theme: this.theme };
      const [answer, { CanvasPlayer }] = await Promise.all([
        python.ask(request),
        import(new URL("player.js", HERE)),
      ]);
      this.busy = false;
      this.idle();
      if (answer.error) this.fail(answer);
      if (answer.view) this.play(CanvasPlayer, answer.view);
    }

    play(CanvasPlayer, view) {
      const ask = (message) => python.ask({ example: this.number, ...message });
      this.player = new CanvasPlayer(this.part("player"), ask);
      this.player.show(view);
      this.part("stop").disabled = false;
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.player.send("toggle");
    }

    progress(stage) {
      if (!this.busy) return;
      const bar = this.element.querySelector("progress");
      bar.value = stage;
      bar.hidden = stage === STAGES.length;
      this.part("note").textContent = STAGES[stage] ?? "Running…";
    }

    print(text) {
      this.part("output").append(text);
    }

    fail({ error, line }) {
      this.part("error").textContent = error;
      if (line) this.marked = this.editor.addLineClass(line - 1, "background", "live-fault");
    }

    idle(note = "Edit the code, and run it here.") {
      const fromFile = location.protocol === "file:";
      this.element.querySelector("progress").hidden = true;
      this.part("stop").disabled = true;
      this.part("run").disabled = fromFile;
      this.part("note").textContent = fromFile
        ? `To run this, serve the site with "${SERVE}" and open http://127.0.0.1:8000.`
        : note;
    }

    stopped(why) {
      if (!this.busy && !this.player) return;
      this.busy = false;
      this.player?.close();
      this.player = null;
      this.idle(why);
    }

    clear() {
      this.player?.close();
      this.player = null;
      this.part("output").textContent = this.part("error").textContent = "";
      if (this.marked) this.editor.removeLineClass(this.marked, "background", "live-fault");
    }

    reset() {
      if (this.busy) python.stop("");
      this.clear();
      this.editor.setValue(this.original); // Ctrl-Z still brings the reader's code back.
      stored("removeItem", this.key);
      this.block.classList.remove("has-run");
      this.idle();
    }
  }

  document.addEventListener("DOMContentLoaded", () => {
    for (const block of document.querySelectorAll(".tag_live")) {
      examples.push(new Example(block, examples.length));
    }
  });
})();
