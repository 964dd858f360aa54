// A slider for each numeric parameter.

import { element } from "./elements.js";

export class Sliders {
  /** `send(action, ...args)` must resolve when Python has answered. */
  constructor(box, send) {
    Object.assign(this, { box, send, rows: new Map() });
    for (const end of ["pointerup", "keyup"]) box.addEventListener(end, () => send("release"));
  }

  get isHeld() {
    return this.box.querySelector("input:active") !== null;
  }

  show(sliders) {
    for (const [label, { row }] of this.rows) {
      if (sliders.some((slider) => slider.label === label)) continue;
      row.remove();
      this.rows.delete(label);
    }
    for (const slider of sliders) {
      const { input, output, waiting } = this.rows.get(slider.label) ?? this.add(slider);
      const { low, high, whole } = slider;
      Object.assign(input, { min: low, max: high, step: whole ? 1 : (high - low) / 200 });
      if (!waiting) input.value = slider.value; // Or an old answer would pull it from the hand.
      output.textContent = slider.figures;
    }
  }

  add(slider) {
    const [input, output] = [element("input", ""), element("span", "")];
    const row = element("label", "", element("span", "", slider.label), input, output);
    const parts = { row, input, output, waiting: 0 };
    input.type = "range";
    input.setAttribute("aria-label", slider.label);
    input.addEventListener("input", async () => {
      parts.waiting += 1;
      await this.send("slide", slider.label, Number(input.value));
      parts.waiting -= 1;
    });
    this.box.append(row);
    this.rows.set(slider.label, parts);
    return parts;
  }
}
