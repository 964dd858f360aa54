// What anywidget calls to put a player in a notebook. The other end is widget.py.

import { element } from "./elements.js";
import { CanvasPlayer } from "./player.js";

const NO_KERNEL = "The kernel that ran this player has gone. Run the cell again.";
const BUSY = "Waiting for the kernel, which is busy. Interrupt it to pause.";

/** Send a message, and resolve to the view that answers it. */
function askKernel(model, post, message) {
  const id = Math.random();
  return new Promise((resolve) => {
    let timer;
    const finish = (view) => {
      clearTimeout(timer);
      model.off("change:view", hear);
      resolve(view);
    };
    const hear = () => model.get("view").answers === id && finish(model.get("view"));
    // An interrupt can make the kernel drop a message, so ask now and then if it has.
    const askAgain = (wait) => {
      timer = setTimeout(() => {
        post({ action: "look", id });
        askAgain(2 * wait);
      }, wait);
    };
    model.on("change:view", hear);
    post({ ...message, id });
    askAgain(2000);
  });
}

/** Return a function that says whether the widget has lost its kernel. It sends nothing. */
function kernelWatch(model, el) {
  // JupyterLab and Notebook forget a kernel's channels when it is restarted or shut down.
  const hasChannel = () => model.widget_manager?.kernel?.hasComm?.(model.get("channel"));
  const hadChannel = hasChannel();
  // Elsewhere, as in a notebook that was exported to HTML, the widget is given this class.
  return () => (hadChannel ? !hasChannel() : el.closest(".jupyter-widgets-disconnected"));
}

/** Hide the still picture and, if the widget is put in an HBox or a VBox, the one outside it. */
function hideCopies(channel) {
  const widget = `.automata-${channel}`;
  return `.automata-still-${channel}, body:has(.widget-box > ${widget}) :not(.widget-box) > ${widget} {
    display: none;
  }`;
}

/** After a reload, JupyterLab and Notebook no longer know which output Python's updates are for. */
function updateStill(model) {
  const data = model.get("still");
  for (const { outputs } of model.widget_manager?.context?.model?.cells ?? []) {
    for (let n = 0; n < (outputs?.length ?? 0); n++) {
      const html = String(outputs.get(n).data["text/html"]);
      if (html.includes(`automata-still-${model.get("channel")}`) && html !== data["text/html"]) {
        outputs.set(n, { output_type: "display_data", data, metadata: {} });
      }
    }
  }
}

function render({ model, el }) {
  const box = element("div", "");
  el.classList.add(`automata-${model.get("channel")}`);
  el.append(box, element("style", "", hideCopies(model.get("channel"))));
  const isGone = kernelWatch(model, el);
  const post = (message) => isGone() || model.send(message);
  const player = new CanvasPlayer(box, async (message) => {
    const slow = setTimeout(() => isGone() || player.sayWaiting(BUSY), 2000);
    const view = await askKernel(model, post, message);
    clearTimeout(slow);
    player.sayWaiting("");
    return view;
  });
  const timer = setInterval(() => player.disable(isGone() ? NO_KERNEL : ""), 500);
  model.on("msg:custom", () => player.send("look"));
  model.on("change:view", () => player.show(model.get("view")));
  model.on("change:still", () => updateStill(model));
  updateStill(model);
  player.show(model.get("view"));
  player.send("look");
  return () => {
    clearInterval(timer);
    player.close();
  };
}

export default { render };
