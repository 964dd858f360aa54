// Work that was kept for a box which this page no longer has, because the site has changed.

import { Drafts, draftsOnShow } from "./drafts.js";
import { button, element } from "./elements.js";
import { boxOf, keysOfDrafts, pageOf } from "./work.js";

/** Return the same exercise, or else the nearest example that begins with the same code. */
function successorOf(box, examples) {
  if (box.isExercise) return examples.find(({ id }) => id === box.id);
  const distance = ({ id }) => Math.abs(id - box.id);
  const alike = examples.filter((example) => example.original === box.original && distance(example) >= 0);
  return alike.sort((a, b) => distance(a) - distance(b))[0];
}

/** Move old drafts to an example. What it holds already is never replaced. */
function handOver(old, example) {
  const areKept = old.versions().reverse().map((code) => example.drafts.putAside(code));
  if (example.code === example.original && old.code !== old.original) example.editor.code = old.code;
  example.offerEarlierCode();
  if (areKept.every(Boolean)) old.remove();
}

function show(old) {
  const shown = element("details", "leftover", element("summary", "", "Code of yours from a box that is no longer here"));
  const remove = () => confirm("Delete this code?") && (old.remove(), shown.remove());
  shown.append(...old.versions().map((code) => element("pre", "", code)), button("Delete it", remove));
  document.querySelector("article").append(shown);
}

export function findLeftovers(examples) {
  for (const box of keysOfDrafts().map(boxOf)) {
    if (box.page !== pageOf(location) || draftsOnShow.has(box.key)) continue;
    const [old, example] = [new Drafts(box.key, box.original), successorOf(box, examples)];
    if (example) handOver(old, example);
    else if (old.versions().length) show(old);
  }
}
