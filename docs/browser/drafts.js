// A reader's edits to one example. Each tab keeps its own, and a new tab starts from the latest.
// Code that is about to be replaced, by Reset or by another tab, is put aside first.

import { keysFrom, stored } from "./storage.js";

const MOST_ASIDE = 20;
let lastTime = 0;

/** The drafts of this page's examples, by key. If the browser keeps nothing, they are all there is. */
export const draftsOnShow = new Map();

export class Drafts {
  constructor(key, original) {
    Object.assign(this, { key, original });
    this.code = stored("sessionStorage", "getItem", key) ?? this.latest() ?? original;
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

  /** Say whether the code is now safe. */
  putAside(code) {
    if (code === this.original || this.aside().includes(code)) return true;
    lastTime = Math.max(Date.now(), lastTime + 1); // Their order is that of their keys.
    const isKept = stored("localStorage", "setItem", `${this.key} (${lastTime} ${Math.random()})`, code) !== null;
    for (const old of this.keysAside().slice(MOST_ASIDE)) stored("localStorage", "removeItem", old);
    return isKept;
  }

  /** Return the latest code, unless it is the original, and then all that has been put aside. */
  versions() {
    const all = [this.latest() ?? this.code, ...this.aside()];
    return [...new Set(all)].filter((code) => code !== this.original);
  }

  remove() {
    for (const key of [this.key, ...this.keysAside()]) stored("localStorage", "removeItem", key);
    stored("sessionStorage", "removeItem", this.key);
  }

  keysAside() {
    return keysFrom("localStorage", `${this.key} (`).sort().reverse();
  }

  /** Return the code that has been put aside, with the newest first. */
  aside() {
    return this.keysAside().map((key) => stored("localStorage", "getItem", key));
  }
}
