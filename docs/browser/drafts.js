// A reader's edits to one example. Each tab keeps its own, and a new tab starts from the latest.

import { stored } from "./storage.js";

export class Drafts {
  constructor(key, original) {
    Object.assign(this, { key, original, otherKey: `${key} (other tab)` });
    this.code = stored("sessionStorage", "getItem", key) ?? this.latest() ?? original;
    stored("sessionStorage", "setItem", key, this.code);
  }

  latest() {
    return stored("localStorage", "getItem", this.key);
  }

  /** Keep this tab's code. If another tab wrote the latest, put that aside first. */
  save(code) {
    const latest = this.latest();
    if (![null, this.original, this.code, code].includes(latest)) this.putAside(latest);
    this.code = code;
    stored("sessionStorage", "setItem", this.key, code);
    stored("localStorage", "setItem", this.key, code);
  }

  putAside(code) {
    stored("localStorage", "setItem", this.otherKey, code);
  }

  /** Return the code that was put aside, unless it is nothing new. */
  other() {
    const other = stored("localStorage", "getItem", this.otherKey);
    return [this.original, this.code].includes(other) ? null : other;
  }
}
