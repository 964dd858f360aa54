// Reading a file or a link into an arrival, as guest.js describes it, and making such a link.

import { base64Of } from "./files.js";

/** The most characters in a link. Programs for mail and chat may cut off far fewer. */
const MAX_LINK = 100_000;
const NO_CODE = "# This saved run holds no code. If it has classes of its own, paste them here.";

/** Return the files that are only data. A module would be code that nobody has been shown. */
function dataAmong(files) {
  const isData = ([name, data]) => typeof data === "string" && !/[/\\]|\.(py\w?|so)$/i.test(name);
  return Object.fromEntries(Object.entries(files).filter(isData));
}

/** Return the code that a saved run carries, and its files. Python says what is wrong with a bad one. */
function carriedBy(text) {
  try {
    const { lines, files } = JSON.parse(text).code;
    return { code: lines.join("\n"), files: dataAmong(files) };
  } catch {
    return { code: NO_CODE, isOurs: true };
  }
}

export async function fromFile(file) {
  const { name } = file;
  if (/\.py$/i.test(name)) return { from: name, code: await file.text(), files: {} };
  const files = { [name]: await base64Of(file) };
  const start = await file.slice(0, 1000).text();
  if (start.startsWith("# My work in automata")) throw new Error('Use "Open my work", on the front page.');
  if (!start.includes('"automata-run"')) {
    return { from: name, code: `from automata import load\n\nload(${JSON.stringify(name)})`, files, isOurs: true };
  }
  const carried = carriedBy(await file.text());
  return { from: name, ...carried, files: { ...carried.files, ...files }, resume: name };
}

/** Return what the page's address holds, or null. */
export function fromLink() {
  const link = new URLSearchParams(location.hash.slice(1, MAX_LINK + 1));
  if (!link.has("code")) return null;
  if (!link.has("end")) return { from: "", code: link.get("code"), files: {}, isCut: true };
  const contents = link.getAll("data");
  const files = dataAmong(Object.fromEntries(link.getAll("file").map((name, n) => [name, contents[n]])));
  return { from: "", code: link.get("code"), files, resume: link.get("resume") ?? undefined };
}

/** Return a link that holds some code and its files, or null if it would be too long. */
export function linkWith(code, { files = {}, resume }) {
  const link = new URLSearchParams({ code, ...(resume && { resume }) });
  for (const [name, data] of Object.entries(files)) link.append("file", name), link.append("data", data);
  link.append("end", "1");
  // What follows the # is never sent to a server.
  return String(link).length > MAX_LINK ? null : new URL(`#${link}`, location).href;
}
