// The site is in British spelling, so a search in American spelling is respelt first.

const BRITISH = [
  [/(neighb|col|behavi)or/gi, "$1our"],
  [/(random|memo|initial|optim)iz/gi, "$1is"],
  [/\bgray\b(?!.scott)/gi, "grey"],
  [/\bcenter/gi, "centre"],
  [/\blicense/gi, "licence"],
];

document.addEventListener("DOMContentLoaded", () => {
  if (typeof Search === "undefined") return; // Only the search page has Sphinx's Search.
  const { query } = Search;
  Search.query = (words) => query(BRITISH.reduce((text, change) => text.replace(...change), words));
});
