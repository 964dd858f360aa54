// What anywidget calls to put a player in a notebook. The other end is widget.py.

import { element } from "./elements.js";
import { CanvasPlayer } from "./player.js";

const NO_KERNEL = "The kernel that ran this player has gone. Run the cell again.";

/** Send a message, and resolve to the view that answers it. */
function askKernel(model, message) {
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
        model.send({ action: "look", id });
        askAgain(2 * wait);
      }, wait);
    };
    model.on("change:view", hear);
    model.send({ ...message, id });
    askAgain(2000);
  });
}

function render({ model, el }) {
  const box = element("div", "");
  el.append(box, element("style", "", `.${model.get("still")} { display: none; }`));
  const player = new CanvasPlayer(box, (message) => askKernel(model, message));
  // Jupyter gives this class to a widget whose kernel was restarted, or is not there.
  const checkKernel = () => player.disable(el.closest(".jupyter-widgets-disconnected") ? NO_KERNEL : "");
  model.on("comm_live_update", checkKernel);
  model.on("msg:custom", () => player.send("look"));
  model.on("change:view", () => player.show(model.get("view")));
  player.show(model.get("view"));
  checkKernel();
  player.send("look");
  return () => player.close();
}

export default { render };
