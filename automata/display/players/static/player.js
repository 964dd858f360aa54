// The canvas player. It knows no rules: it sends each wish to Python (remote.py),
// and draws the view that comes back. The site and the notebook widget both use it.
// The widget joins these files into one, so no two of them may define the same name.

import { FINGER, drawBoard, layoutOf } from "./board.js";
import { showCharts, showLegend } from "./charts.js";
import { refill, showMessage } from "./elements.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Sliders } from "./sliders.js";

const MARKUP = `
  <div class="automata-notice" role="status"></div>
  <fieldset>
    <div class="automata-controls">
      <button type="button" data-action="back">Back</button>
      <button type="button" data-action="toggle">Play</button>
      <button type="button" data-action="step">Step</button>
      <button type="button" data-action="clear">Clear</button>
      <button type="button" data-action="randomise">Randomise</button>
      <select name="speed" aria-label="Speed"></select>
      <select name="tool" aria-label="What a click does"></select>
      <button type="button" name="zoom">Zoom in</button>
    </div>
    <div class="automata-stage">
      <div class="automata-main">
        <div class="automata-window">
          <canvas tabindex="0" role="application" aria-label="The board"></canvas>
          <div class="automata-cursor"></div>
        </div>
        <div class="automata-keys">Arrows choose a cell, Enter draws on it, and E asks it why.
          Space plays, N steps and B goes back.</div>
        <div class="automata-status" role="status"></div>
        <ul class="automata-key automata-legend" aria-label="Legend"></ul>
      </div>
      <div class="automata-side">
        <div class="automata-message" role="alert"></div>
        <div class="automata-sliders"></div>
        <div class="automata-charts"></div>
      </div>
    </div>
  </fieldset>
  <div class="automata-printed" tabindex="0" aria-label="What the rule has printed"></div>
  <div class="automata-waiting" role="status"></div>`;

function offer(select, choices, chosen) {
  refill(select, choices, () => choices.map(([text, value]) => new Option(text, value)));
  if (select.value !== String(chosen)) select.value = chosen;
}

/** Say whether a message makes the one before it needless, as a slider's next value does. */
function overtakes({ action, args }, earlier) {
  if (action !== earlier?.action) return false;
  return action === "look" || action === "tick" || (action === "slide" && args[0] === earlier.args[0]);
}

/** A player inside `element`. `ask(message)` must resolve to the next view, or to null. */
export class CanvasPlayer {
  constructor(element, ask) {
    Object.assign(this, { element, ask, cursor: null, asking: false, zoomed: false });
    this.queue = Promise.resolve();
    element.classList.add("automata-player");
    element.innerHTML = MARKUP;
    this.canvas = this.part("canvas");
    this.sliders = new Sliders(this.part(".automata-sliders"), (...args) => this.send(...args));
    this.listenToControls();
    listenToPointer(this);
    listenToKeys(this);
    this.resizes = new ResizeObserver(() => this.offerZoom());
    this.resizes.observe(this.canvas);
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  listenToControls() {
    for (const button of this.element.querySelectorAll("[data-action]")) {
      const { action } = button.dataset;
      button.addEventListener("click", () => (action === "toggle" ? this.toggle() : this.send(action)));
    }
    this.part("[name=speed]").addEventListener("change", ({ target }) => {
      this.send("speed", Number(target.value));
    });
    this.part("[name=tool]").addEventListener("change", ({ target }) => {
      this.asking = target.value === "";
      if (!this.asking) this.send("brush", target.value);
    });
    this.part("[name=zoom]").addEventListener("click", () => this.zoom());
  }

  /** Ask for what the button says. Python may have paused since, and the view not know. */
  toggle() {
    this.send(this.view.playing ? "pause" : "play");
  }

  /** Messages go one at a time, so a slow rule slows the player and not the page. */
  send(action, ...args) {
    const message = { action, args };
    if (overtakes(message, this.newest)) this.newest.isNeedless = true;
    this.newest = message;
    this.queue = this.queue.then(async () => {
      if (this.disabled || message.isNeedless) return;
      const view = await this.ask({ action, args });
      if (view) this.show(view);
    });
    return this.queue;
  }

  show(view) {
    if (view === this.view) return;
    this.view = view;
    // Python keeps the time, and says when it will be ready for the next frame.
    clearTimeout(this.timer);
    if (view.playing) this.timer = setTimeout(() => this.send("tick"), Math.ceil(1000 * view.wait));
    // In play, drawing waits for the screen, so that Python can get on with the next frame.
    cancelAnimationFrame(this.drawing);
    if (view.playing) this.drawing = requestAnimationFrame(() => this.draw());
    else this.draw();
  }

  draw() {
    const { view } = this;
    this.drawBoard();
    this.showControls();
    showLegend(this.part(".automata-legend"), view.legend);
    showCharts(this.part(".automata-charts"), view.charts);
    this.sliders.show(view.sliders);
    this.showText();
  }

  drawBoard() {
    drawBoard(this.canvas, this.view, this.cursor ?? this.view.asked, this.zoomed);
  }

  showControls() {
    const { playing, status, speeds, speed, brushes, brush } = this.view;
    this.part("[data-action=toggle]").textContent = playing ? "Pause" : "Play";
    this.part(".automata-status").setAttribute("aria-live", playing ? "off" : "polite");
    this.part(".automata-status").textContent = status;
    offer(this.part("[name=speed]"), speeds, speed);
    const tools = [...brushes.map((name) => [`draw ${name}`, name]), ["ask why", ""]];
    offer(this.part("[name=tool]"), tools, this.asking ? "" : brush);
  }

  showText() {
    const { message, printed, theme } = this.view;
    this.element.style.setProperty("--automata-paper", theme.paper);
    this.element.style.setProperty("--automata-ink", theme.ink);
    // The sliders are under the message, and must not move from under the hand.
    if (!this.sliders.isHeld) showMessage(this.part(".automata-message"), message);
    const log = this.part(".automata-printed");
    if (refill(log, printed, () => (printed ? [printed] : []))) log.scrollTop = log.scrollHeight;
  }

  moveCursor(cell) {
    this.cursor = cell;
    const place = cell && (this.view.plan ? `cell number ${cell[0]}` : `(${cell.join(", ")})`);
    this.canvas.setAttribute("aria-label", cell ? `The board, at ${place}` : "The board");
    this.drawBoard();
    if (cell) this.follow(cell);
  }

  /** Scroll the page and a zoomed board, as little as it takes to show a cell. */
  follow(cell) {
    const layout = layoutOf(this.view);
    const scale = this.canvas.clientWidth / layout.across;
    const [left, top] = layout.centre(...cell).map((length) => `${length * scale}px`);
    Object.assign(this.part(".automata-cursor").style, { left, top });
    this.part(".automata-cursor").scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }

  /** Make the cells big enough for a finger, in a window that scrolls, or fit them again. */
  zoom() {
    const box = this.part(".automata-window");
    const { width, height } = box.getBoundingClientRect();
    this.zoomed = !this.zoomed;
    this.element.classList.toggle("automata-zoomed", this.zoomed);
    Object.assign(box.style, this.zoomed
      ? { width: `${width}px`, maxHeight: `${Math.max(height, 12 * FINGER)}px` }
      : { width: "", maxHeight: "" });
    this.part("[name=zoom]").textContent = this.zoomed ? "Zoom out" : "Zoom in";
    this.drawBoard();
    box.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }

  offerZoom() {
    const cell = this.view ? this.canvas.clientWidth / layoutOf(this.view).across : FINGER;
    this.part("[name=zoom]").hidden = !this.zoomed && cell >= FINGER - 1;
  }

  sayWaiting(text) {
    this.part(".automata-waiting").textContent = text;
  }

  /** Keep the picture, but grey out the controls and say why. With no reason, undo that. */
  disable(reason) {
    if (this.part(".automata-notice").textContent === reason) return;
    this.disabled = this.part("fieldset").disabled = Boolean(reason);
    this.canvas.inert = this.disabled;
    this.sayWaiting("");
    this.part(".automata-notice").textContent = reason;
    if (this.disabled && this.view) this.show({ ...this.view, playing: false });
  }

  close() {
    this.disabled = true;
    this.resizes.disconnect();
    cancelAnimationFrame(this.drawing);
    this.show = this.moveCursor = this.sayWaiting = () => {}; // An answer may still be on its way.
    this.element.replaceChildren();
  }
}
