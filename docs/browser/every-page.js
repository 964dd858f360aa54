// What every page has, with or without examples. Sphinx adds a query to this file's address, so
// a module that others import cannot be named in the page itself: it would be loaded twice.

import "./hand-in.js";
import "./progress.js";
