// The playground's extra buttons: opening a file, downloading one, and links that hold code.

import { fromFile, fromLink, linkWith } from "./arrivals.js";
import { button, element } from "./elements.js";
import { download, fileChooser } from "./files.js";
import { Guest, guestFor, storedArrivals } from "./guest.js";

/** Give an example its buttons. */
function addTools(example) {
  const tools = element("div", "automata-controls live-tools");
  const chooser = fileChooser(async (file) => welcome(await fromFile(file)), (words) => example.note(words));
  const address = Object.assign(element("input", "live-link"), { readOnly: true, hidden: true });
  address.setAttribute("aria-label", "A link that holds this code");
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

function addGuest(arrival) {
  const guest = new Guest(arrival);
  addTools(guest);
  return guest;
}

/** Show what has just arrived, as it came. Any edits to it from before are put aside. */
function welcome(arrival) {
  const guest = guestFor(arrival) ?? addGuest(arrival);
  guest.reset();
  guest.frame.scrollIntoView({ block: "nearest" });
  if (arrival.isOurs) guest.start();
}

async function makeLink(example, address) {
  const link = linkWith(example.code, example.extras);
  if (!link) return example.note("This is too long for a link. Download it instead.");
  Object.assign(address, { value: link, hidden: false });
  address.select();
  try {
    await navigator.clipboard.writeText(link);
    example.note("The link is copied.");
  } catch {
    example.note("The link is above the code. Copy it from there.");
  }
}

/** A reload, or going back to the link's address, finds its box already there. */
function followLink() {
  const arrival = fromLink();
  if (arrival && !guestFor(arrival)) welcome(arrival);
}

export function startPlayground(examples) {
  examples.forEach(addTools);
  storedArrivals().forEach(addGuest);
  addEventListener("hashchange", followLink);
  followLink();
}
