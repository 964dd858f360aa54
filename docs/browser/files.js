// Giving the reader a file, and taking one. Between the page and Python, a file is base 64.

import { element } from "./elements.js";

const MAX_FILE = 50e6;

/** Return a hidden input. Once it is clicked, `open(file)` is called, and `say` is told if that fails. */
export function fileChooser(open, say) {
  const chooser = Object.assign(element("input", ""), { type: "file", hidden: true });
  chooser.onchange = async () => {
    const [file] = chooser.files;
    try {
      if (file?.size > MAX_FILE) throw new Error(`It is past the page's limit of ${MAX_FILE / 1e6} MB.`);
      if (file) await open(file);
    } catch (error) {
      say(`${file.name} could not be opened. ${error.message}`);
    }
    chooser.value = ""; // Or choosing the same file again would do nothing.
  };
  return chooser;
}

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function linkTo(name, contents) {
  // With this type, a browser saves even a file of HTML, and never shows it as part of the site.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  return Object.assign(element("a", "", `Download ${name}`), { href, download: name });
}

export function download(name, contents) {
  linkTo(name, contents).click();
}
