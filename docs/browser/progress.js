// Which exercises the reader has passed. It is kept in the browser, and shown in the contents.

import { COURSE } from "./course.js"; // The build writes this: each page's exercises.
import { button, element } from "./elements.js";
import { stored } from "./storage.js";

const ROOT = new URL("../..", import.meta.url).pathname;

function pageOf({ pathname }) {
  return pathname.slice(ROOT.length).replace(/\.html$/, "");
}

function keyOf(page, title) {
  return `automata passed ${ROOT}${page} ${title}`;
}

/** Return the code with which an exercise was last passed, or null. */
export function passingCode(title, page = pageOf(location)) {
  return stored("localStorage", "getItem", keyOf(page, title));
}

export function recordPass(title, code) {
  stored("localStorage", "setItem", keyOf(pageOf(location), title), code);
  showProgress();
}

function badge(text, words, isDone) {
  const made = element("span", `progress-badge${isDone ? " is-done" : ""}`, text);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", (made.title = words));
  return made;
}

function showProgress() {
  for (const old of document.querySelectorAll(".progress-badge")) old.remove();
  for (const link of document.querySelectorAll(":is(.sidebar-tree, #the-way-through) a.reference")) {
    const page = pageOf(link);
    const titles = COURSE[page] ?? [];
    const count = titles.filter((title) => passingCode(title, page) !== null).length;
    const isDone = count === titles.length;
    const words = `${count} of ${titles.length} exercises passed`;
    if (count) link.append(badge(`${isDone ? "✓ " : ""}${count}/${titles.length}`, words, isDone));
  }
  for (const exercise of document.querySelectorAll(".exercise")) {
    if (passingCode(exercise.dataset.title) === null) continue;
    const section = exercise.closest("section");
    const places = [section.querySelector("h3"), document.querySelector(`.toc-tree a[href="#${section.id}"]`)];
    for (const place of places) place?.append(badge("✓", "passed", true));
  }
}

/** Make a shared computer ready for its next reader. */
function forgetAll() {
  if (!confirm("Forget the exercises that you have passed, and all of your code on this site?")) return;
  const starts = [`automata ${ROOT}`, `automata passed ${ROOT}`, `automata arrivals ${ROOT}`];
  for (const storage of ["localStorage", "sessionStorage"]) {
    const keys = [];
    while (stored(storage, "key", keys.length)) keys.push(stored(storage, "key", keys.length));
    const ours = keys.filter((key) => starts.some((start) => key.startsWith(start)));
    for (const key of ours) stored(storage, "removeItem", key);
  }
  showProgress();
}

for (const place of document.querySelectorAll(".forget-progress")) {
  place.append(button("Forget my progress and my code", forgetAll));
}
addEventListener("storage", showProgress); // Another tab has passed one.
addEventListener("pageshow", showProgress); // The Back button brings back an old page.
showProgress();
