// What is said under an example's code: its errors and warnings, and which line to mark.

import { showMessage } from "./elements.js";

export class Report {
  /** What each speaker, such as the code or one of its boards, has said last. */
  said = new Map();

  /** `mark(line, className)` marks one line in the editor. */
  constructor(box, mark) {
    Object.assign(this, { box, mark });
    box.innerHTML = `<div class="live-warning" role="status"></div><div class="live-error" role="alert"></div>`;
  }

  /** `sort` is "error", "warning" or "answer". An empty message takes back the speaker's last. */
  hear(speaker, sort, { message, line }) {
    if (message.length) this.said.set(speaker, { sort, message, line });
    else if (!this.said.delete(speaker)) return;
    // It keeps its height, or the board would jump from under the pointer when an error goes.
    this.box.style.minHeight = `${this.box.getBoundingClientRect().height}px`;
    this.show();
  }

  clear() {
    this.said.clear();
    this.box.style.minHeight = "";
    this.show();
  }

  show() {
    const all = (sort) => [...this.said.values()].filter((said) => said.sort === sort);
    for (const sort of ["warning", "error"]) {
      showMessage(this.box.querySelector(`.live-${sort}`), all(sort).flatMap(({ message }) => message));
    }
    const first = ["answer", "error", "warning"].flatMap(all).find(({ line }) => line);
    this.mark(first?.line, first?.sort === "answer" ? "live-reason" : "live-fault");
  }
}
