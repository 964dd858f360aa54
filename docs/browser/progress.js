// Which exercises the reader has passed. It is kept in the browser, and shown in the contents.

import { COURSE } from "./course.js";
import { element } from "./elements.js";
import { pageOf, passingCode } from "./work.js";

function badge(text, words, isDone) {
  const made = element("span", `progress-badge${isDone ? " is-done" : ""}`, text);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", (made.title = words));
  return made;
}

export function showProgress() {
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

addEventListener("storage", showProgress); // Another tab has passed one.
addEventListener("pageshow", showProgress); // The Back button brings back an old page.
showProgress();
