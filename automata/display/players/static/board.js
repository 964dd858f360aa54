// Drawing a view's board on a canvas.

import { bytesIn, drawPlan, layoutOfPlan, traceShape } from "./plan.js";

const ROW_PITCH = Math.sqrt(3) / 2;
/** Pixels a cell that a finger can hit, and the most pixels along a canvas's side. */
export const FINGER = 24;
const LONGEST_SIDE = 4096;

/** Where cells lie, in units of one cell. Hexagons are as in pictures/layout.py. */
export function layoutOf({ width, height, hexagons, plan }) {
  if (plan) return layoutOfPlan(plan);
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
    next: ([x, y], [dx, dy]) => [(x + dx + width) % width, (y + dy + height) % height],
  };
}

/** Size the canvas for a view, and return how many of its own pixels a cell has. */
function resize(canvas, view, zoomed) {
  const { across, down } = layoutOf(view);
  // A board that is about square leaves room for the charts beside it.
  const room = across > 1.5 * down ? 680 : 420;
  const usual = Math.min(Math.max(view.theme.scale, FINGER), room / across, 420 / down);
  const wanted = Math.max(view.scale ?? usual, zoomed ? FINGER : 0);
  const shown = Math.min(wanted, LONGEST_SIDE / Math.max(across, down));
  const sharp = Math.min(shown * devicePixelRatio, LONGEST_SIDE / Math.max(across, down));
  const scale = Math.max(Math.round(sharp), 1);
  // Whole pixels look best, unless a size was asked for or rounding would be far out.
  const whole = scale / devicePixelRatio;
  const isNear = !view.scale && Math.abs(whole - shown) < 0.5;
  canvas.style.width = `${across * (isNear ? whole : shown)}px`;
  canvas.width = Math.ceil(across * scale);
  canvas.height = Math.ceil(down * scale);
  return scale;
}

function cellsOf(view) {
  const bytes = bytesIn(view.cells);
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

function drawCells(pen, view, scale) {
  const { theme, width } = view;
  const layout = layoutOf(view);
  const stroke = scale >= 6 && (theme.outline || (view.hexagons && theme.lines));
  const onGround = view.backdrops.length > 0 && !view.hexagons && scale >= 6;
  pen.lineWidth = devicePixelRatio;
  pen.strokeStyle = stroke || "transparent";
  cellsOf(view).forEach((number, index) => {
    if (!number && !view.hexagons) return;
    const centre = layout.centre(index % width, Math.floor(index / width));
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
}

/** Mark each crowd with its dots, in white on a dark colour and otherwise in black. */
function drawDots(pen, view, scale) {
  const [layout, cells] = [layoutOf(view), cellsOf(view)];
  const inks = view.colours.map((colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.substr(at, 2), 16));
    return 3 * red + 6 * green + blue < 1280 ? "white" : "black";
  });
  for (const [index, dx, dy] of view.dots) {
    const [x, y] = layout.centre(index % view.width, Math.floor(index / view.width));
    pen.beginPath();
    pen.arc((x + dx) * scale, (y + dy) * scale, Math.max(view.dot * scale, 0.6), 0, 2 * Math.PI);
    pen.fillStyle = inks[cells[index]];
    pen.fill();
  }
}

/** Draw the board, with a ring round the cell at `cursor` if that is given. */
export function drawBoard(canvas, view, cursor, zoomed) {
  const scale = resize(canvas, view, zoomed);
  const pen = canvas.getContext("2d");
  pen.fillStyle = view.colours[0];
  if (!view.hexagons) pen.fillRect(0, 0, canvas.width, canvas.height);
  if (view.plan) drawPlan(pen, view, cellsOf(view), scale);
  else drawCells(pen, view, scale);
  if (view.dots.length) drawDots(pen, view, scale);
  if (view.theme.lines && scale > 8 && !view.hexagons && !view.plan) {
    pen.fillStyle = view.theme.lines;
    for (let x = 1; x < view.width; x++) pen.fillRect(x * scale, 0, 1, canvas.height);
    for (let y = 1; y < view.height; y++) pen.fillRect(0, y * scale, canvas.width, 1);
  }
  if (cursor) {
    const centre = layoutOf(view).centre(...cursor);
    if (view.plan) traceShape(pen, centre, [], view.plan.disc, scale);
    else trace(pen, view, centre, scale, false);
    for (const [colour, width] of [["white", 5], ["#e6007e", 2.5]]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width * devicePixelRatio });
      pen.stroke();
    }
  }
}
