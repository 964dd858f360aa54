// All of a reader's work that this browser keeps, and the keys that it is kept under.
// Every later release must be able to read these keys.

import { COURSE } from "./course.js"; // The build writes this: each page's exercises.
import { keysFrom, stored } from "./storage.js";

export const ROOT = new URL("../..", import.meta.url).pathname;
export const NAME_KEY = `automata name ${ROOT}`;
const FORGOTTEN_KEY = `automata forgotten ${ROOT}`;
/** What ends the key of some code that has been put aside. */
const ASIDE = / \((other tab|\d+ [\d.e-]+)\)$/;

/** Return a name such as "tutorials/own_rule". A server may leave out .html, or index.html. */
export function pageOf({ pathname }) {
  return pathname.slice(ROOT.length).replace(/\.html$/, "") || "index";
}

/** `id` is an exercise's title, the number of any other example, or "guest". */
export function draftKey({ page, id, original }) {
  return `automata ${ROOT}${page}.html ${id} ${original}`;
}

function passKey(page, title) {
  return `automata passed ${ROOT}${page} ${title}`;
}

/** Return the code with which an exercise was last passed, or null. */
export function passingCode(title, page = pageOf(location)) {
  return stored("localStorage", "getItem", passKey(page, title));
}

export function keepPass(title, code, page = pageOf(location)) {
  return stored("localStorage", "setItem", passKey(page, title), code) !== null;
}

/** Return the `page`, `id` and `original` that a key was made from. */
export function boxOf(key) {
  const [, pathname, rest] = key.match(/^automata (\S+) (.*)$/s);
  const page = pageOf({ pathname });
  const titles = (COURSE[page] ?? []).filter((title) => rest.startsWith(`${title} `));
  const title = titles.sort((a, b) => b.length - a.length)[0];
  const id = title ?? rest.split(" ", 1)[0];
  return { key, page, id, original: rest.slice(id.length + 1), isExercise: Boolean(title) };
}

/** Return the key of each box that has been edited, on any page. */
export function keysOfDrafts() {
  return [...new Set(keysFrom("localStorage", `automata ${ROOT}`).map((key) => key.replace(ASIDE, "")))];
}

function removeAllFrom(storage) {
  for (const sort of ["", "passed ", "arrivals ", "name "]) {
    for (const key of keysFrom(storage, `automata ${sort}${ROOT}`)) stored(storage, "removeItem", key);
  }
}

/** Make a shared computer ready for its next reader. Each other tab notices, and does its part. */
export function forgetAll() {
  removeAllFrom("localStorage");
  stored("localStorage", "setItem", FORGOTTEN_KEY, `${Date.now()} ${Math.random()}`);
  startAfresh();
}

function startAfresh() {
  history.replaceState(null, "", location.pathname); // A link holds code too.
  location.reload();
}

// A tab's own drafts go if the reader has asked to be forgotten since it last loaded a page.
const forgotten = () => stored("localStorage", "getItem", FORGOTTEN_KEY) ?? "";
const forgottenAtFirst = forgotten();
if (forgottenAtFirst !== (stored("sessionStorage", "getItem", FORGOTTEN_KEY) ?? "")) {
  removeAllFrom("sessionStorage");
  stored("sessionStorage", "setItem", FORGOTTEN_KEY, forgottenAtFirst);
}
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => forgotten() !== forgottenAtFirst && startAfresh());
}
