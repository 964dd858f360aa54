// The box in which an example is edited.

export class Editor {
  /** `on` has the functions to call: `change(code)`, `run()` and `leave()`. */
  constructor(parent, code, on) {
    this.box = CodeMirror(parent, {
      value: code,
      mode: "python",
      indentUnit: 4,
      lineNumbers: true,
      viewportMargin: Infinity,
      screenReaderLabel: "Python code. Control-Enter runs it, and Escape leaves it.",
      extraKeys: {
        Tab: "indentMore",
        "Shift-Tab": "indentLess",
        Esc: on.leave,
        "Ctrl-Enter": on.run,
        "Cmd-Enter": on.run,
      },
    });
    this.box.on("change", () => on.change(this.code));
    this.letTabPassThrough();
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
