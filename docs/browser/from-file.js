// A page that is opened as a file can load neither modules nor Python, so say what to do.

if (location.protocol === "file:") {
  document.addEventListener("DOMContentLoaded", () => {
    const serve = "python -m http.server --bind 127.0.0.1 --directory docs/_build/html";
    for (const block of document.querySelectorAll("div.cell, .tag_live")) {
      block.insertAdjacentHTML("beforeend", `<div class="live"><p class="live-note">To run this,
        serve the site with "${serve}" and open http://127.0.0.1:8000.</p></div>`);
    }
  });
}
