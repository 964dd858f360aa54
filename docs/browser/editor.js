// The box in which an example is edited.

/** Among the spaces at the start of a line, Backspace goes back one whole indent. */
function removeAnIndent(box) {
  const { line, ch } = box.getCursor();
  const isInIndent = /^ +$/.test(box.getLine(line).slice(0, ch));
  if (!isInIndent || box.somethingSelected() || box.listSelections().length > 1) return CodeMirror.Pass;
  return box.replaceRange("", { line, ch: ch - (ch % 4 || 4) }, { line, ch }, "+delete");
}

export class Editor {
  /** `on` has the functions to call: `change(code)`, `run()` and `leave()`. */
  constructor(parent, code, on) {
    this.box = CodeMirror((made) => parent.prepend(made), {
      value: code,
      mode: "python",
      indentUnit: 4,
      lineNumbers: true,
      viewportMargin: Infinity,
      screenReaderLabel: "Python code. Control-Enter runs it, and Escape leaves it.",
      extraKeys: {
        Backspace: removeAnIndent,
        Tab: "indentMore",
        "Shift-Tab": "indentLess",
        Esc: on.leave,
        "Ctrl-Enter": on.run,
        "Cmd-Enter": on.run,
      },
    });
    this.box.on("change", () => on.change(this.code));
    this.letTabPassThrough();
    this.keepOutHighlights();
  }

  /** Tab indents only for somebody who has clicked or typed here, not one who is passing. */
  letTabPassThrough() {
    let isEditing = false;
    this.box.on("mousedown", () => (isEditing = true));
    this.box.on("blur", () => {
      // Going to another window blurs it too, but the reader comes back to the same place.
      if (document.hasFocus()) isEditing = false;
    });
    this.box.on("keydown", (_, event) => {
      if (event.key === "Tab") event.codemirrorIgnore = !isEditing;
      else if (event.key !== "Shift") isEditing = true;
    });
  }

  /** After a search, Sphinx wraps the words that were found. The editor must own its lines. */
  keepOutHighlights() {
    const lines = this.box.getScrollerElement();
    new MutationObserver(() => lines.querySelector(".highlighted") && this.box.refresh())
      .observe(lines, { childList: true, subtree: true });
  }

  get code() {
    return this.box.getValue();
  }

  /** Ctrl-Z still brings back what was there. */
  set code(code) {
    this.box.setValue(code);
  }

  /** Mark a line, counted from 1, in place of the last. With no line, mark none. */
  mark(line, className) {
    if (this.marked) this.box.removeLineClass(this.marked, "background");
    this.marked = line ? this.box.addLineClass(line - 1, "background", className) : null;
  }
}
