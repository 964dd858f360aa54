// Plots, drawings and animations. Python has sent all that they need, so they outlast it.

import { drawBoard } from "./board.js";
import { button, element } from "./elements.js";
import { linkTo } from "./files.js";

export function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Return the element for some SVG, or for one or more frames of a board. */
export function pictureOf(picture, altText) {
  const { svg, frames, caption, name } = picture;
  const figure = element("div", "live-picture");
  if (svg) {
    // As an image, it can run no script and fetch nothing.
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    figure.append(Object.assign(new Image(), { src, alt: altText || caption }));
    return figure;
  }
  for (const frame of frames) frame.plan = frames[0].plan;
  const canvas = element("canvas", "");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", altText || caption);
  drawBoard(canvas, frames[0]);
  figure.append(canvas, element("div", "live-caption", caption));
  if (frames.length > 1) figure.append(controlsOf(canvas, picture));
  if (name) canvas.toBlob((png) => figure.append(element("p", "live-file", linkTo(name, png))));
  return figure;
}

function controlsOf(canvas, { frames, speed }) {
  const toggle = button("", () => play(timer === null), "live-film");
  const slider = Object.assign(element("input", ""), { type: "range", max: frames.length - 1, value: 0 });
  const count = element("span", "");
  let timer = null;

  function show(number) {
    slider.value = number;
    count.textContent = `step ${number} of ${frames.length - 1}`;
    drawBoard(canvas, frames[number]);
  }

  function play(isOn) {
    clearInterval(timer);
    timer = isOn ? setInterval(advance, 1000 / Math.min(speed, 50)) : null;
    toggle.textContent = isOn ? "Pause" : "Play";
  }

  function advance() {
    if (canvas.isConnected) show((slider.valueAsNumber + 1) % frames.length);
    else play(false);
  }

  slider.setAttribute("aria-label", "Frame of the animation");
  slider.oninput = () => (play(false), show(slider.valueAsNumber));
  show(0);
  play(mayMove());
  return element("div", "automata-controls", toggle, slider, count);
}
