// The mouse, the finger and the keys on a player's board.

import { layoutOf } from "./board.js";

const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = { n: "step", b: "back", c: "clear", r: "randomise" };

function cellUnder({ canvas, view }, event) {
  const box = canvas.getBoundingClientRect();
  const layout = layoutOf(view);
  const scale = box.width / layout.across;
  return layout.cellAt((event.clientX - box.left) / scale, (event.clientY - box.top) / scale);
}

/** Draw on one cell or, if that is the chosen tool, ask it why. */
function touch(player, cell) {
  player.send(player.asking ? "explain" : "press", ...cell);
  if (!player.asking) player.send("release");
}

/** A mouse draws as it is dragged. A finger draws by tapping, so that it can still scroll. */
export function listenToPointer(player) {
  const { canvas } = player;
  let last = null; // The cell that a stroke has reached.
  let isFinger = false;
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  canvas.addEventListener("pointerdown", (event) => {
    player.cursor = null;
    isFinger = event.pointerType !== "mouse";
    if (isFinger) return;
    const cell = cellUnder(player, event);
    if (player.asking || event.button === 2 || event.ctrlKey) { // On a Mac, Control is the right button.
      player.send("explain", ...cell);
    } else if (event.button === 0) {
      last = cell;
      canvas.setPointerCapture(event.pointerId);
      player.send("press", ...cell);
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!last || String(cellUnder(player, event)) === String(last)) return;
    last = cellUnder(player, event);
    player.send("drag", ...last);
  });
  canvas.addEventListener("lostpointercapture", () => {
    if (last) player.send("release");
    last = null;
  });
  // The browser sends no click after a swipe or a pinch.
  canvas.addEventListener("click", (event) => {
    if (isFinger) touch(player, cellUnder(player, event));
  });
}

export function listenToKeys(player) {
  player.element.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey)
      && !(event.shiftKey && event.key === "Enter");
    // Jupyter would take plain keys for its own. It may have the rest, such as Shift+Enter.
    event.target.toggleAttribute("data-lm-suppress-shortcuts", isPlain);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (isPlain && event.target === player.canvas && obey(player, key)) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  player.canvas.addEventListener("blur", () => player.moveCursor(null));
}

/** Do what a key means, and say whether it meant anything. */
function obey(player, key) {
  const { width, height, asked } = player.view;
  const [x, y] = player.cursor ?? asked ?? [width >> 1, height >> 1];
  if (key === " ") {
    player.toggle();
  } else if (key in KEYS) {
    player.send(KEYS[key]);
  } else if (key in MOVES) {
    player.moveCursor(layoutOf(player.view).next([x, y], MOVES[key]));
  } else if (key === "e") {
    player.send("explain", x, y);
  } else if (key === "Enter") {
    if (player.cursor) touch(player, [x, y]);
    else player.moveCursor([x, y]); // Never draw on a cell that was not seen to be chosen.
  } else {
    return false;
  }
  return true;
}
