// A reader's work as one file of text. docs/reference/formats.md describes it, and
// automata/course/submissions.py reads it too. All code is indented, so none can pass for a heading.
//
// A piece of work has a `page`, an `id` and `isExercise`. It may have the reader's `code`, the code
// that `passed`, some `earlier` versions, and the `original` that the page gave.

const VERSION = 1;
const LAST_LINE = "(This is the end of the file.)";
const LABELS = {
  code: "My code:",
  both: "My code, which passed:",
  passed: "The code that last passed:",
  earlier: "An earlier version:",
  original: "The page's own code:",
};

function headingOf({ id, isExercise }) {
  if (isExercise) return `Exercise: ${id}`;
  return /^\d+$/.test(id) ? `Box ${Number(id) + 1}` : `Other: ${id}`;
}

function fromHeading(heading) {
  const [, title, number, other] = heading.match(/^(?:Exercise: (.+)|Box (\d+)|Other: (\S+))$/) ?? [];
  if (!(title || number || other)) throw new Error(`Its heading "${heading.slice(0, 60)}" is not one of ours.`);
  return { id: title ?? other ?? String(number - 1), isExercise: Boolean(title) };
}

function paragraphsOf(piece) {
  const { code, passed, earlier, original } = piece;
  const latest = code !== undefined && code === passed ? [["both", code]] : [["code", code], ["passed", passed]];
  const blocks = [...latest, ...earlier.map((old) => ["earlier", old]), ["original", original]];
  const indented = (text) => text.trimEnd().split("\n").map((line) => line && `    ${line}`).join("\n");
  const written = blocks.filter(([, text]) => text !== undefined).flatMap(([sort, text]) => [LABELS[sort], indented(text)]);
  return [`### ${headingOf(piece)}`, ...written];
}

export function textOf(name, pieces) {
  const pages = [...new Set(pieces.map(({ page }) => page))];
  const sections = pages.flatMap((page) => [`## ${page}`, ...pieces.filter((p) => p.page === page).flatMap(paragraphsOf)]);
  return `${[`# My work in automata, version ${VERSION}`, `Name: ${name}`, ...sections, LAST_LINE].join("\n\n")}\n`;
}

/** Return each heading that begins a line, with the text that is under it. */
function sections(text, heading) {
  const [, ...parts] = text.split(new RegExp(`(?<=\\n)${heading}`));
  return parts.flatMap((part, n) => (n % 2 ? [] : [[part.trimEnd(), parts[n + 1]]]));
}

function pieceIn(page, heading, text) {
  const piece = { page, ...fromHeading(heading), earlier: [] };
  for (const [label, indented] of sections(text, "(?! {4}| *\\n)([^\\n]+)")) {
    const sort = Object.keys(LABELS).find((key) => LABELS[key] === label);
    const code = indented.replace(/^\n\n/, "").replace(/(^|\n) {4}/g, "$1").trimEnd();
    if (!sort) throw new Error(`Its line "${label.slice(0, 60)}" is not one of ours. Code must be indented by four spaces.`);
    if (sort === "earlier") piece.earlier.push(code);
    else Object.assign(piece, sort === "both" ? { code, passed: code } : { [sort]: code });
  }
  return piece;
}

/** Return the `name` and the `pieces` in a file, or throw an error that says what is wrong. */
export function workIn(file) {
  const [text, after] = file.replace(/\r\n?/g, "\n").split(`\n${LAST_LINE}`);
  const version = text.match(/^\s*# My work in automata, version (\d+)\s*\n/)?.[1];
  if (!version) throw new Error('It is not a file from "Download my work", saved as UTF-8.');
  if (version > VERSION) throw new Error("It comes from a newer version of this site.");
  if (after === undefined) throw new Error("It has been cut short.");
  const pieces = sections(text, "## (\\S+)").flatMap(([page, boxes]) =>
    sections(boxes, "### ([^\\n]*)").map((section) => pieceIn(page, ...section)));
  return { name: text.match(/\nName: ([^\n]*)/)?.[1].trim() ?? "", pieces };
}
