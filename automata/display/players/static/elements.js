// Small helpers for putting things in the page. Text from Python is always set as text.

/** Return a new element with a class, holding some texts or other elements. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Fill `parent` with `make()`, unless it was last filled for the same `data`. */
export function refill(parent, data, make) {
  const key = JSON.stringify(data);
  if (parent.filledFor === key) return false;
  parent.filledFor = key;
  parent.replaceChildren(...make());
  return true;
}

/** Show the lines of a message, as messages.py gives them, and scroll to a new one. */
export function showMessage(box, lines) {
  const isNew = refill(box, lines, () => lines.map(([role, text]) =>
    element(role === "code" ? "mark" : "span", `automata-${role}`, `${text}\n`)));
  if (isNew && lines.length) box.scrollIntoView({ block: "nearest" });
}

export function button(text, onclick, className = "") {
  return Object.assign(element("button", className, text), { type: "button", onclick });
}
