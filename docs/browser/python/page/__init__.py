"""The Python side of the site's examples. It runs inside Pyodide, in worker.js."""
