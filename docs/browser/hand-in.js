// The buttons that download a reader's work, open it again and forget it.

import { COURSE } from "./course.js";
import { Drafts, draftsOnShow } from "./drafts.js";
import { button, element } from "./elements.js";
import { download, fileChooser } from "./files.js";
import { findLeftovers } from "./leftovers.js";
import { stored } from "./storage.js";
import { textOf, workIn } from "./work-file.js";
import { NAME_KEY, boxOf, draftKey, forgetAll, keepPass, keysOfDrafts, passingCode } from "./work.js";

/** Something to say once the page has loaded again. */
const NEWS_KEY = "automata news";

function say(words) {
  for (const note of document.querySelectorAll(".my-work [role=status]")) note.textContent = words;
}

function counted(pieces) {
  const exercises = pieces.filter(({ isExercise }) => isExercise);
  const passed = exercises.filter((piece) => piece.passed !== undefined);
  return `Exercises begun: ${exercises.length}. Passed: ${passed.length}. Other boxes edited: ${pieces.length - exercises.length}.`;
}

/** Return every piece of work, as work-file.js describes it, in the order of the course. */
function allWork() {
  const keys = new Set([...keysOfDrafts(), ...draftsOnShow.keys()]);
  const boxes = [...keys].map(boxOf).map((box) => {
    const drafts = draftsOnShow.get(box.key) ?? new Drafts(box.key, box.original);
    // What is on the screen is what is handed in, whatever another tab has done since.
    const isOnShow = draftsOnShow.has(box.key) && drafts.code !== box.original;
    const latest = isOnShow ? drafts.code : drafts.latest() ?? drafts.code;
    const earlier = drafts.versions().filter((code) => code !== latest);
    return { ...box, code: latest === box.original ? undefined : latest, earlier };
  }).filter(({ code, earlier }) => code !== undefined || earlier.length);
  const exercises = Object.entries(COURSE).flatMap(([page, titles]) => titles.flatMap((id) => {
    const passed = passingCode(id, page) ?? undefined;
    const own = boxes.filter((box) => box.page === page && box.id === id);
    if (!own.length && passed !== undefined) own.push({ page, id, isExercise: true, earlier: [] });
    return own.map((box) => ({ ...box, passed, earlier: box.earlier.filter((code) => code !== passed) }));
  }));
  return [...exercises, ...boxes.filter(({ isExercise }) => !isExercise).sort((a, b) => a.id - b.id)];
}

function downloadWork(name) {
  const pieces = allWork();
  if (!pieces.length) return say("There is nothing to download yet. Edit a box, or answer an exercise.");
  const file = `${["automata-work", ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.txt`;
  download(file, textOf(name, pieces));
  return say(`Your work on the whole site is in ${file}. ${counted(pieces)}`);
}

function draftsOf(piece) {
  const original = piece.original ?? "";
  return new Drafts(draftKey({ ...piece, original }), original);
}

function wouldReplaceWork(piece) {
  const { code, original } = draftsOf(piece);
  return piece.code !== undefined && ![original, piece.code].includes(code.trimEnd());
}

/** Keep one piece of work, after putting aside what it replaces. Say whether there was room. */
function keep(piece) {
  const { page, id, code, passed, earlier } = piece;
  const drafts = draftsOf(piece);
  const replaced = [drafts.code, passed === undefined ? null : passingCode(id, page)];
  const older = [...earlier.toReversed(), ...replaced].filter((old) => old !== null && ![code, passed].includes(old.trimEnd()));
  return older.every((old) => drafts.putAside(old))
    && (code === undefined || drafts.save(code))
    && (passed === undefined || keepPass(id, passed, page));
}

async function openWork(file) {
  const { name, pieces } = workIn(await file.text());
  const owner = stored("localStorage", "getItem", NAME_KEY)?.trim();
  const isAnothers = owner && name && name !== owner && allWork().length;
  const whose = `This browser holds the work of ${owner}, and that file is from ${name}. ` +
    'Mix the two? If not, download this work and press "Forget my progress and my code" first.';
  if (isAnothers && !confirm(whose)) return say("Nothing was changed.");
  const clashes = pieces.filter(wouldReplaceWork).length;
  const question = `This browser has other code in ${clashes} of the boxes in that file. Use the file's code? ` +
    'What is there now will be kept under "Bring back my code".';
  if (clashes && !confirm(question)) return say("Nothing was changed.");
  if (!pieces.every(keep)) throw new Error("This browser will not keep all of it.");
  if (name) stored("localStorage", "setItem", NAME_KEY, name);
  stored("sessionStorage", "setItem", NEWS_KEY, `${file.name} is open. ${counted(pieces)}`);
  return location.reload();
}

function forget() {
  if (!confirm("Forget the exercises that you have passed, and all of your code on this site, in every tab?")) return;
  stored("sessionStorage", "setItem", NEWS_KEY, "Done. This browser has forgotten your progress and your code.");
  forgetAll();
}

function addButtons(bar) {
  const name = Object.assign(element("input", ""), { maxLength: 100, autocomplete: "off" });
  const showName = () => (name.value = stored("localStorage", "getItem", NAME_KEY) ?? "");
  for (const event of ["storage", "pageshow"]) addEventListener(event, showName);
  showName();
  const chooser = fileChooser(openWork, say);
  const note = element("p", "");
  note.setAttribute("role", "status");
  name.oninput = () => {
    stored("localStorage", "setItem", NAME_KEY, name.value);
    for (const other of document.querySelectorAll(".my-work label input")) if (other !== name) other.value = name.value;
  };
  bar.append(
    element("label", "", "Your name ", name),
    button("Download my work", () => downloadWork(name.value.trim())),
    button("Open my work", () => chooser.click()),
    button("Forget my progress and my code", forget),
    chooser, note,
  );
}

document.querySelectorAll(".my-work").forEach(addButtons);
say(stored("sessionStorage", "getItem", NEWS_KEY) ?? "");
stored("sessionStorage", "removeItem", NEWS_KEY);
if (!document.querySelector(".tag_live")) findLeftovers([]); // Otherwise, examples.js does this.
