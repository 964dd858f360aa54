// What anywidget calls to put a player in a notebook. The other end is widget.py.

import { element } from "./elements.js";
import { CanvasPlayer } from "./player.js";

const NO_KERNEL = "The kernel that ran this player has gone. Run the cell again.";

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

function render({ model, el }) {
  const box = element("div", "");
  const still = `.automata-still-${model.get("channel")}`;
  el.append(box, element("style", "", `${still} { display: none; }`));
  const isGone = kernelWatch(model, el);
  const post = (message) => isGone() || model.send(message);
  const player = new CanvasPlayer(box, (message) => askKernel(model, post, message));
  const timer = setInterval(() => player.disable(isGone() ? NO_KERNEL : ""), 500);
  model.on("msg:custom", () => player.send("look"));
  model.on("change:view", () => player.show(model.get("view")));
  player.show(model.get("view"));
  player.send("look");
  return () => {
    clearInterval(timer);
    player.close();
  };
}

export default { render };
