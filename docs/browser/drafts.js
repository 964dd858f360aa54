// A reader's edits to one example. Each tab keeps its own, and a new tab starts from the latest.
// Code that is about to be replaced, by Reset or by another tab, is put aside first.

import { keysFrom, stored } from "./storage.js";

const MOST_ASIDE = 20;

export class Drafts {
  constructor(key, original) {
    Object.assign(this, { key, original });
    this.code = stored("sessionStorage", "getItem", key) ?? this.latest() ?? original;
    stored("sessionStorage", "setItem", key, this.code);
  }

  latest() {
    return stored("localStorage", "getItem", this.key);
  }

  /** Keep this tab's code, and say whether the browser allowed that. */
  save(code) {
    const latest = this.latest();
    if (![null, this.code, code].includes(latest)) this.putAside(latest);
    this.code = code;
    stored("sessionStorage", "setItem", this.key, code);
    return stored("localStorage", "setItem", this.key, code) !== null;
  }

  putAside(code) {
    if (code === this.original || this.aside().includes(code)) return;
    stored("localStorage", "setItem", `${this.key} (${Date.now()} ${Math.random()})`, code);
    for (const old of this.keysAside().slice(MOST_ASIDE)) stored("localStorage", "removeItem", old);
  }

  keysAside() {
    return keysFrom("localStorage", `${this.key} (`).sort().reverse();
  }

  /** Return the code that has been put aside, with the newest first. */
  aside() {
    return this.keysAside().map((key) => stored("localStorage", "getItem", key));
  }
}
