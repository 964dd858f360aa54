// Python, on a thread of its own, so that the page stays alive and can stop it.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const SIGINT = 2;
const plainFetch = fetch;
let bytesFetched = 0;

function fail(error) {
  postMessage({ failure: error?.message ?? "the cause is not known" });
}

/** Pyodide would wait for ever for a file that broke off, so it is given this to fetch with. */
async function fetchWhole(address) {
  const url = new URL(address, import.meta.url);
  try {
    const response = await plainFetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const [reader, pieces] = [response.body.getReader(), []];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      bytesFetched += piece.value.length;
      postMessage({ progress: bytesFetched });
    }
    return new Response(new Blob(pieces), { headers: response.headers });
  } catch (error) {
    fail({ message: `${url.pathname.split("/").pop()}: ${error.message}` });
    throw error;
  }
}

/** The address of a blob. The page revokes it to say "stop": a busy worker hears no messages. */
let permit = null;
let nextCheck = 0;

function isRevoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

// Python keeps reading item 0 of its interrupt buffer. That is meant to be shared memory,
// but a browser allows none without headers that a static site cannot send.
const interruptBuffer = {
  get 0() {
    if (!permit || Date.now() < nextCheck) return 0;
    nextCheck = Date.now() + 300;
    if (!isRevoked(permit)) return 0;
    permit = null;
    return SIGINT;
  },
  set 0(_) {},
};

/** Return a package's archive. Python is in the middle of an import, so this cannot be async. */
function fetchNow(name, file) {
  const request = new XMLHttpRequest();
  postMessage({ output: { fetching: name === "numpy" ? "NumPy, 5 MB" : name } });
  request.open("GET", new URL(file, import.meta.url), false);
  Object.assign(request, { responseType: "arraybuffer", timeout: 180_000 });
  request.send();
  postMessage({ output: { fetching: "" } });
  // NumPy cannot be imported a second time, so Stop must not break into the first.
  nextCheck = Date.now() + 10_000;
  return new Uint8Array(request.response);
}

async function start() {
  self.fetch = fetchWhole;
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  const { first, later } = await (await fetch("packages.json")).json();
  for (const name of first) {
    pyodide.unpackArchive(await (await fetch(name)).arrayBuffer(), "zip", { extractDir: folder });
  }
  self.fetch = plainFetch;
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("page.packages").fetch_when_imported(pyodide.toPy(later), fetchNow);
  // A browser that lets a worker read no blobs would seem always to say "stop".
  if (!isRevoked(URL.createObjectURL(new Blob(["Go on."])))) pyodide.setInterruptBuffer(interruptBuffer);
  return pyodide.pyimport("page.requests").handle;
}

function serve(handle) {
  const post = (output) => postMessage({ output: JSON.parse(output) });
  onmessage = ({ data }) => {
    [permit, nextCheck] = [data.permit, Date.now() + 300];
    try {
      postMessage({ answer: JSON.parse(handle(JSON.stringify(data.request), post)) });
    } catch (error) {
      if (error?.type === "KeyboardInterrupt") postMessage({ answer: null });
      else fail(error);
    }
    permit = null;
  };
  postMessage({ ready: true });
}

start().then(serve, fail);
