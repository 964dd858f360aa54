// Python, on a thread of its own, so that the page stays alive and can stop it.

import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

const [STOP, ABOUT_TO_STOP, TOO_DEEP] = [2, 1, 3]; // The numbers of three signals.
const plainFetch = fetch;
/** The bytes that have come, and the number of files that are still on their way. */
const progress = { bytes: 0, files: 0 };

function fail(error) {
  postMessage({ failure: error?.message ?? "the cause is not known" });
}

/** Pyodide would wait for ever for a file that broke off, so it is given this to fetch with. */
async function fetchWhole(address) {
  const url = new URL(address, import.meta.url);
  progress.files += 1;
  postMessage({ progress });
  try {
    const response = await plainFetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const [reader, pieces] = [response.body.getReader(), []];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      progress.bytes += piece.value.length;
      postMessage({ progress });
    }
    progress.files -= 1;
    postMessage({ progress });
    // A browser compiles only what has this type, and not every server gives it. The rest need none.
    return new Response(new Blob(pieces), { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    fail({ message: `${url.pathname.split("/").pop()}: ${error.message}` });
    throw error;
  }
}

/** The address of a blob. The page revokes it to say "stop": a busy worker hears no messages. */
let permit = null;
let nextCheck = 0;
let hasBeenWarned = false;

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

/** Pyodide's own stack, which grows in step with the browser's. `top` is where a request began. */
const stack = { now: null, top: 0, isReported: false };
/** A browser ends the worker if its stack is full. A stack that is switched to is twice as big. */
const canSwitchStacks = "Suspending" in WebAssembly;
const MOST_STACK = canSwitchStacks ? 255_000 : 125_000;

// Python keeps reading item 0 of its interrupt buffer. That is meant to be shared memory,
// but a browser allows none without headers that a static site cannot send.
// page/signals.py says what Python does with each answer.
const interruptBuffer = {
  get 0() {
    // The signal's handler is deep too, so it must not be given the same signal at once.
    stack.isReported = !stack.isReported && stack.top - stack.now() > MOST_STACK;
    if (stack.isReported) return TOO_DEEP;
    if (!permit || Date.now() < nextCheck) return 0;
    nextCheck = Date.now() + 300;
    if (!isRevoked(permit)) return 0;
    hasBeenWarned = !hasBeenWarned;
    if (hasBeenWarned) return ABOUT_TO_STOP;
    permit = null;
    return STOP;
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
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href, createPyodideModule });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  const { first, later } = await (await fetch("packages.json")).json();
  for (const name of first) {
    pyodide.unpackArchive(await (await fetch(name)).arrayBuffer(), "zip", { extractDir: folder });
  }
  self.fetch = plainFetch;
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("page.packages").fetch_when_imported(pyodide.toPy(later), fetchNow);
  stack.now = pyodide._module.stackSave;
  pyodide.pyimport("page.signals").listen(STOP, ABOUT_TO_STOP, TOO_DEEP);
  pyodide.setInterruptBuffer(interruptBuffer);
  return pyodide.pyimport("page.requests").handle;
}

function serve(handle) {
  const post = (output) => postMessage({ output: JSON.parse(output) });
  // A browser that lets a worker read no blobs would seem always to say "stop".
  const canHear = !isRevoked(URL.createObjectURL(new Blob(["Go on."])));
  onmessage = async ({ data }) => {
    [permit, nextCheck, hasBeenWarned] = [canHear && data.permit, Date.now() + 300, false];
    stack.top = stack.now();
    try {
      const request = JSON.stringify(data.request);
      const answer = canSwitchStacks ? await handle.callPromising(request, post) : handle(request, post);
      postMessage({ answer: JSON.parse(answer) });
    } catch (error) {
      if (error?.type === "KeyboardInterrupt") postMessage({ answer: null });
      else fail(error);
    }
    permit = null;
  };
  postMessage({ ready: true });
}

start().then(serve, fail);
