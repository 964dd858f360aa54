// Gives an editor to each example in the page. A tutorial's cells make up one notebook.

import { button, element } from "./elements.js";
import { Example } from "./example.js";
import { Exercise } from "./exercise.js";
import { findLeftovers } from "./leftovers.js";
import { Notebook } from "./notebook.js";
import { startPlayground } from "./playground.js";

const NEEDS = { tk: "Tk, to open a window", numba: "Numba", cluster: "a cluster" };

function sayItNeedsADesktop(block, needs) {
  const output = block.querySelector(".cell_output") ? " The output below is from there." : "";
  const words = `This code needs ${NEEDS[needs]}, so it runs only in Python on a desktop.${output}`;
  block.querySelector(".cell_input").after(element("p", "live-desktop", words));
}

/** The reader sees "box", because here a cell is a square of a board. */
function addCell(block, notebook) {
  const number = notebook.cells.length + 1;
  const cell = new Example(block, { name: `box ${number}`, notebook });
  block.id = `box-${number}`;
  cell.part("note").after(element("span", "live-name", `Box ${number}`));
  notebook.cells.push(cell);
  return cell;
}

function addRunAll(notebook) {
  const note = element("span", "live-note");
  const runAll = button("Run all from the top", async () => {
    const run = notebook.runAll();
    note.textContent = "Running…";
    await notebook.queue;
    note.textContent = run.isSent && !run.error && !run.isStopped ? "Every box has run." : "A box did not finish.";
  });
  note.setAttribute("role", "status");
  notebook.cells[0].block.before(element("div", "automata-controls live-all", runAll, note));
}

function startTutorial() {
  const [notebook, examples] = [new Notebook(), []];
  for (const block of document.querySelectorAll("div.cell, .tag_live")) {
    const needs = block.className.match(/tag_needs-(\w+)/)?.[1];
    if (needs) sayItNeedsADesktop(block, needs);
    else if (block.closest(".exercise")) examples.push(new Exercise(block, notebook));
    else examples.push(addCell(block, notebook));
  }
  addRunAll(notebook);
  findLeftovers(examples);
}

if (document.querySelector("div.cell")) {
  startTutorial();
} else {
  const examples = [...document.querySelectorAll(".tag_live")].map((block) => new Example(block, {}));
  if (document.querySelector("section#playground")) startPlayground(examples);
  findLeftovers(examples);
}
