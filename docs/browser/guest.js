// A box for code that comes from a link or a file. It stays, in its own tab, until it is closed.
//
// It is made from an arrival: `from` is a file's name, or "" for a link. There is some `code`,
// the `files` that it needs, and perhaps the name of one of them, a saved run, to `resume`.

import { element } from "./elements.js";
import { Example } from "./example.js";
import { stored } from "./storage.js";
import { ROOT } from "./work.js";

const KEY = `automata arrivals ${ROOT}`;
const READ_IT = "Somebody else may have written this code, so read it before you press Run.";

/** The guests that are open, with the oldest first. */
const guests = [];

export function storedArrivals() {
  return JSON.parse(stored("sessionStorage", "getItem", KEY) ?? "[]");
}

export function guestFor(arrival) {
  return guests.find((guest) => JSON.stringify(guest.arrival) === JSON.stringify(arrival));
}

/** Keep as many of the arrivals as the browser has room for. */
function storeArrivals() {
  const kept = [];
  stored("sessionStorage", "removeItem", KEY);
  for (const guest of guests) {
    guest.isKept = stored("sessionStorage", "setItem", KEY, JSON.stringify([...kept, guest.arrival])) !== null;
    if (guest.isKept) kept.push(guest.arrival);
  }
}

export class Guest extends Example {
  constructor(arrival) {
    const block = element("div", "", element("pre", "", arrival.code));
    const frame = element("div", "live-guest", element("p", ""), block);
    document.querySelector(".live-guest, .tag_live").before(frame);
    super(block, { key: arrival.resume ? `guest ${arrival.resume}` : "guest" });
    Object.assign(this, { arrival, frame, extras: { files: arrival.files, resume: arrival.resume } });
    this.addButton("Close", "", () => this.close());
    guests.push(this);
    storeArrivals();
    this.showHeading();
  }

  edited(code) {
    super.edited(code);
    this.showHeading();
  }

  showHeading() {
    const { from, files, resume, isOurs, isCut } = this.arrival;
    const needs = Object.keys(files).filter((name) => name !== from && name !== resume);
    const isEdited = this.code !== this.original;
    const title = `${isEdited ? "Your edits to code" : "Code"} from ${from || "a link"}.`;
    const sentences = [
      isCut && "The link has been cut short, so some of it is missing.",
      !isOurs && !isEdited && READ_IT,
      resume && `Run takes the classes from this code, and then goes on with the saved run in ${resume}.`,
      needs.length && `It comes with ${needs.join(" and ")}.`,
      !this.isKept && "This browser has no room to keep it, so open it again after a reload.",
      "Your own code is below, as you left it.",
    ];
    this.frame.firstChild.replaceChildren(element("strong", "", title), ` ${sentences.filter(Boolean).join(" ")}`);
  }

  close() {
    this.clear();
    guests.splice(guests.indexOf(this), 1);
    storeArrivals();
    // With the link still in the address, a reload would open it again.
    if (!this.arrival.from) history.replaceState(null, "", location.pathname);
    this.frame.nextElementSibling.querySelector("button").focus();
    this.frame.remove();
  }
}
