// Giving the reader a file, and taking one. Between the page and Python, a file is base 64.

import { element } from "./elements.js";

export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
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
