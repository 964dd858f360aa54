// Python, on a thread of its own, so that the page stays alive and can stop it.

import { loadPyodide } from "./pyodide/pyodide.mjs";

async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  return response;
}

async function start() {
  postMessage({ progress: 1 });
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  postMessage({ progress: 2 });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of await (await fetched("packages.json")).json()) {
    pyodide.unpackArchive(await (await fetched(name)).arrayBuffer(), "zip", { extractDir: folder });
  }
  pyodide.FS.writeFile(`${folder}/runner.py`, await (await fetched("runner.py")).text());
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide.pyimport("runner").handle;
}

const started = start();

onmessage = async ({ data: { id, request } }) => {
  try {
    const handle = await started;
    postMessage({ progress: 3 });
    const print = (text) => postMessage({ example: request.example, text });
    postMessage({ id, answer: JSON.parse(handle(JSON.stringify(request), print)) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
