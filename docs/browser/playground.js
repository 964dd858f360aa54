// The playground's extra buttons: opening a file, downloading one, and links that hold code.

import { button, element } from "./elements.js";
import { Example } from "./example.js";
import { base64Of, download } from "./files.js";

const MAX_FILE = 50e6;
/** The most characters in a link's code. Programs for mail and chat may cut off far fewer. */
const MAX_LINK = 100_000;
const FROM_ELSEWHERE = "Somebody else may have written this, so read it before you press Run. " +
  "Your own code is below, as you left it.";

/** Give an example its buttons. */
export function addTools(example) {
  const tools = element("div", "automata-controls live-tools");
  const chooser = Object.assign(element("input", ""), { type: "file", hidden: true });
  const address = Object.assign(element("input", "live-link"), { readOnly: true, hidden: true });
  address.setAttribute("aria-label", "A link that holds this code");
  chooser.onchange = async () => {
    if (chooser.files.length) await open(chooser.files[0], example);
    chooser.value = ""; // Or choosing the same file again would do nothing.
  };
  tools.append(
    button("Open a file", () => chooser.click()),
    button("Download the code", () => download("my_rule.py", `${example.code}\n`)),
    button("Make a link", () => makeLink(example, address)),
    chooser, address,
  );
  example.editor.box.on("change", () => (address.hidden = true));
  example.part("editor").before(tools);
  example.results.onPlayer = (box, player) => addDownloads(example, box, player);
}

function addDownloads(example, box, player) {
  async function ask(name) {
    const answer = await example.ask(example.run, { player, download: name });
    example.report.hear("download", "error", answer?.error ?? { message: [] });
  }
  box.querySelector("fieldset").append(element("div", "automata-controls",
    button("Download the run", () => ask("run.json")),
    button("Download the pattern", () => ask("pattern.rle")),
    button("Download a picture", () => box.querySelector("canvas").toBlob((png) => download("board.png", png))),
  ));
}

/** Return a new example, in a box of its own above the visitor's. */
function addGuest(title, words, code) {
  const block = element("div", "", element("pre", "", code));
  const heading = element("p", "", element("strong", "", title), ` ${words}`);
  const guest = element("div", "live-guest", heading, block);
  document.querySelector(".live-guest, .tag_live").before(guest);
  const example = new Example(block, { key: "guest" });
  addTools(example);
  example.addButton("Close", "", () => (example.clear(), guest.remove()));
  guest.scrollIntoView({ block: "nearest" });
  return example;
}

async function open(file, example) {
  if (file.size > MAX_FILE) return example.note(`${file.name} is past the page's limit of ${MAX_FILE / 1e6} MB.`);
  const title = `From ${file.name}.`;
  try {
    if (/\.py$/i.test(file.name)) return addGuest(title, FROM_ELSEWHERE, await file.text());
    const files = { [file.name]: await base64Of(file) };
    const isRun = (await file.slice(0, 1000).text()).includes('"automata-run"');
    const guest = addGuest(title, "Your own code is below, as you left it.", codeToLoad(file.name, isRun, example));
    guest.extras = { files };
    // The code that is copied for a saved run may be from a link, and not yet read.
    if (!isRun || example.run || !example.block.closest(".live-guest")) guest.start();
  } catch (error) {
    example.note(`${file.name} could not be read: ${error.message}`);
  }
}

/** A saved run names its classes, so it is loaded after the code that may define them. */
function codeToLoad(name, isRun, example) {
  const start = `from automata import load\n\nload(${JSON.stringify(name)}`;
  if (!isRun) return `${start})`;
  return `${example.code.trimEnd()}\n\n# The saved run may use the classes above.\n${start}, classes=globals())`;
}

async function makeLink(example, address) {
  const hash = new URLSearchParams({ code: example.code, end: "1" }).toString();
  if (hash.length > MAX_LINK) return example.note("This code is too long for a link. Download it instead.");
  // What follows the # is never sent to a server.
  Object.assign(address, { value: new URL(`#${hash}`, location).href, hidden: false });
  address.select();
  try {
    await navigator.clipboard.writeText(address.value);
    example.note("The link is copied.");
  } catch {
    example.note("The link is above the code. Copy it from there.");
  }
}

function showCodeOfLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("code")) return;
  const warning = link.has("end") ? "" : "The link has been cut short, so some of the code may be missing. ";
  addGuest("Code from a link.", warning + FROM_ELSEWHERE, link.get("code").slice(0, MAX_LINK));
}

export function startPlayground(examples) {
  examples.forEach(addTools);
  addEventListener("hashchange", showCodeOfLink);
  showCodeOfLink();
}
