// The canvas player. It knows no rules: it sends each wish to Python (remote.py),
// and draws the view that comes back. The site and the notebook widget both use it.

const SPEEDS = [1, 2, 5, 10, 20, 30, 60];
const ROW_PITCH = Math.sqrt(3) / 2;
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = { " ": "toggle", n: "step", b: "back", c: "clear", r: "randomise" };

const MARKUP = `
  <div class="automata-controls">
    <button type="button" data-action="back">Back</button>
    <button type="button" data-action="toggle">Play</button>
    <button type="button" data-action="step">Step</button>
    <button type="button" data-action="clear">Clear</button>
    <button type="button" data-action="randomise">Randomise</button>
    <label>Speed <select name="speed"></select></label>
    <label>Click to <select name="tool"></select></label>
  </div>
  <canvas tabindex="0" role="application" aria-label="The board"></canvas>
  <div class="automata-status" role="status"></div>
  <div class="automata-sliders"></div>
  <div class="automata-keys">Arrows choose a cell, Enter draws on it, and E asks it why.
    Space plays, N steps and B steps back.</div>
  <pre class="automata-message" role="alert"></pre>`;

/** Where cells lie, in units of one cell. Hexagons are as in view/layout.py. */
function layoutOf({ width, height, hexagons }) {
  const pitch = hexagons ? ROW_PITCH : 1;
  const left = (y) => (hexagons ? (height - y) / 2 : 0.5);
  const top = hexagons ? 2 / 3 : 0.5;
  return {
    across: hexagons ? width + (height - 1) / 2 : width,
    down: hexagons ? (height + 1 / 3) * pitch : height,
    centre: (x, y) => [x + left(y), (y + top) * pitch],
    cellAt(across, down) {
      const y = Math.round(down / pitch - top);
      return [Math.round(across - left(y)), y];
    },
  };
}

function cellsOf(view) {
  const bytes = Uint8Array.from(atob(view.cells), (letter) => letter.charCodeAt(0));
  return view.colours.length <= 256 ? bytes : new Uint32Array(bytes.buffer);
}

function trace(pen, view, [x, y], scale, round) {
  pen.beginPath();
  if (view.hexagons) {
    for (const [i, j] of [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]]) {
      pen.lineTo((x + i / 2) * scale, (y + (j * ROW_PITCH) / 3) * scale);
    }
    pen.closePath();
  } else if (round) {
    pen.arc(x * scale, y * scale, scale / 2 - 0.5, 0, 2 * Math.PI);
  } else {
    pen.rect((x - 0.5) * scale, (y - 0.5) * scale, scale, scale);
  }
}

function draw(canvas, view, cursor) {
  const { theme, width, height } = view;
  const layout = layoutOf(view);
  const shown = Math.min(Math.max(theme.scale, 24), 680 / layout.across, 480 / layout.down);
  const scale = Math.max(Math.round(shown * devicePixelRatio), 1);
  canvas.style.width = `${(scale * layout.across) / devicePixelRatio}px`;
  canvas.width = Math.ceil(layout.across * scale);
  canvas.height = Math.ceil(layout.down * scale);
  const pen = canvas.getContext("2d");
  pen.lineWidth = devicePixelRatio;
  pen.fillStyle = view.colours[0];
  if (!view.hexagons) pen.fillRect(0, 0, canvas.width, canvas.height);
  const stroke = scale >= 6 && (theme.outline || (view.hexagons && theme.lines));
  pen.strokeStyle = stroke || "transparent";
  cellsOf(view).forEach((number, index) => {
    if (!number && !view.hexagons) return;
    const centre = layout.centre(index % width, Math.floor(index / width));
    const onGround = view.backdrops.length > 0 && !view.hexagons && scale >= 6;
    if (onGround) { // The ground is a square, and an agent is a disc on top of it.
      trace(pen, view, centre, scale, false);
      pen.fillStyle = view.colours[view.backdrops[number]];
      pen.fill();
      if (view.backdrops[number] === number) return;
    }
    trace(pen, view, centre, scale, theme.circles || onGround);
    pen.fillStyle = view.colours[number];
    pen.fill();
    if (stroke) pen.stroke();
  });
  if (theme.lines && scale > 8 && !view.hexagons) {
    pen.fillStyle = theme.lines;
    for (let x = 1; x < width; x++) pen.fillRect(x * scale, 0, 1, canvas.height);
    for (let y = 1; y < height; y++) pen.fillRect(0, y * scale, canvas.width, 1);
  }
  if (cursor) {
    trace(pen, view, layout.centre(...cursor), scale, false);
    pen.lineWidth = 2.5 * devicePixelRatio;
    pen.strokeStyle = "#e6007e";
    pen.stroke();
  }
}

function offer(select, choices, chosen) {
  const key = JSON.stringify(choices);
  if (select.dataset.choices !== key) {
    select.dataset.choices = key;
    select.replaceChildren(...choices.map(([text, value]) => new Option(text, value)));
  }
  if (select.value !== String(chosen)) select.value = chosen;
}

function wrongColour({ colours, owners }) {
  const index = colours.findIndex((colour) => !CSS.supports("color", colour));
  if (index < 0) return "";
  return `The colour of ${owners[index]} is '${colours[index]}'. Use a name such as "teal".`;
}

/** A player inside `element`. `ask(message)` must resolve to the next view. */
export class CanvasPlayer {
  constructor(element, ask) {
    this.element = element;
    this.ask = ask;
    this.queue = Promise.resolve();
    this.cursor = null;
    this.explaining = false;
    this.sliders = new Map();
    element.classList.add("automata-player");
    element.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the keys.
    element.innerHTML = MARKUP;
    this.canvas = this.part("canvas");
    this.listenToControls();
    this.listenToPointer();
    this.canvas.addEventListener("keydown", (event) => this.key(event));
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  /** Messages go one at a time, so a slow rule slows the player and not the page. */
  send(action, ...args) {
    this.queue = this.queue.then(async () => {
      if (!this.closed) this.show(await this.ask({ action, args }));
    });
    return this.queue;
  }

  show(view) {
    if (this.closed) return;
    this.view = view;
    draw(this.canvas, view, this.cursor);
    this.part("[data-action=toggle]").textContent = view.playing ? "Pause" : "Play";
    const status = this.part(".automata-status");
    status.setAttribute("aria-live", view.playing ? "off" : "polite");
    status.textContent = view.status;
    this.part(".automata-message").textContent = view.message || wrongColour(view);
    const speeds = [...new Set([...SPEEDS, view.speed])].sort((a, b) => a - b);
    offer(this.part("[name=speed]"), speeds.map((speed) => [`${speed}/s`, speed]), view.speed);
    const tools = [...view.brushes.map((name) => [`draw ${name}`, name]), ["ask why", ""]];
    offer(this.part("[name=tool]"), tools, this.explaining ? "" : view.brush);
    view.sliders.forEach((slider) => this.showSlider(slider));
    if (view.playing && !this.ticking) this.tick();
  }

  showSlider(slider) {
    if (!this.sliders.has(slider.label)) this.addSlider(slider);
    const { input, output, waiting } = this.sliders.get(slider.label);
    if (!waiting) input.value = slider.value; // Or an old answer would pull it from the hand.
    output.textContent = Number(slider.value.toPrecision(3));
  }

  /** The range is fixed when a slider first appears, so that it does not shift in use. */
  addSlider({ label, low, high, whole }) {
    const [row, name, input, output] = ["label", "span", "input", "span"].map((tag) =>
      document.createElement(tag));
    const parts = { input, output, waiting: 0 };
    name.textContent = label;
    Object.assign(input, { type: "range", min: low, max: high, step: whole ? 1 : (high - low) / 100 });
    input.setAttribute("aria-label", label);
    input.addEventListener("input", async () => {
      parts.waiting += 1;
      await this.send("slide", label, Number(input.value));
      parts.waiting -= 1;
    });
    row.append(name, input, output);
    this.part(".automata-sliders").append(row);
    this.sliders.set(label, parts);
  }

  async tick() {
    this.ticking = true;
    let due = performance.now();
    while (this.view.playing && !this.closed) {
      due = Math.max(due + 1000 / this.view.speed, performance.now());
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      await this.send("tick");
    }
    this.ticking = false;
  }

  listenToControls() {
    for (const button of this.element.querySelectorAll("button")) {
      button.addEventListener("click", () => this.send(button.dataset.action));
    }
    this.part("[name=speed]").addEventListener("change", ({ target }) => {
      this.send("speed", Number(target.value));
    });
    this.part("[name=tool]").addEventListener("change", ({ target }) => {
      this.explaining = target.value === "";
      if (!this.explaining) this.send("brush", target.value);
    });
  }

  listenToPointer() {
    const { canvas } = this;
    let last = null;
    const cellUnder = (event) => {
      const box = canvas.getBoundingClientRect();
      const layout = layoutOf(this.view);
      const scale = box.width / layout.across;
      return layout.cellAt((event.clientX - box.left) / scale, (event.clientY - box.top) / scale);
    };
    canvas.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
    canvas.addEventListener("pointerdown", (event) => {
      const cell = cellUnder(event);
      const asking = this.explaining || event.button === 2;
      this.cursor = asking ? cell : null;
      last = asking ? null : cell;
      canvas.setPointerCapture(event.pointerId);
      this.send(asking ? "explain" : "press", ...cell);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!last || String(cellUnder(event)) === String(last)) return;
      last = cellUnder(event);
      this.send("drag", ...last);
    });
    canvas.addEventListener("lostpointercapture", () => (last = null));
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { width, height } = this.view;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const [x, y] = this.cursor ?? [width >> 1, height >> 1];
    if (key in KEYS) {
      this.send(KEYS[key]);
    } else if (key in MOVES) {
      const [dx, dy] = MOVES[key];
      this.cursor = [(x + dx + width) % width, (y + dy + height) % height];
      this.canvas.setAttribute("aria-label", `The board, at (${this.cursor.join(", ")})`);
      this.show(this.view);
    } else if (key === "Enter" || key === "e") {
      this.cursor = [x, y];
      this.send(key === "e" || this.explaining ? "explain" : "press", x, y);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  close() {
    this.closed = true;
    this.element.replaceChildren();
  }
}

/** What anywidget calls. Python changes `view`, and then says which message that was for. */
function render({ model, el }) {
  const waiting = new Map();
  const player = new CanvasPlayer(el, (message) => new Promise((resolve) => {
    const id = Math.random();
    waiting.set(id, resolve);
    model.send({ ...message, id });
  }));
  model.on("msg:custom", ({ answered }) => {
    waiting.get(answered)?.(model.get("view"));
    waiting.delete(answered);
  });
  model.on("change:view", () => player.show(model.get("view")));
  player.show(model.get("view"));
  return () => player.close();
}

export default { render };
