"""Fetching and packing what the page needs in order to run Python."""

import importlib.metadata
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from PIL import ImageColor

ROOT = Path(__file__).parents[2]
BROWSER = ROOT / "docs" / "browser"
FROM_NPM = {
    "pyodide": [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
        "README.md",
    ],
    "codemirror": [
        "lib/codemirror.js",
        "lib/codemirror.css",
        "mode/python/python.js",
        "LICENSE",
    ],
}
#: A NumPy that is built for this Pyodide, and how pip is asked for it.
NUMPY = "2.6.0"
FOR_PYODIDE = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
#: Packages of plain Python, for sweep() and for networks. The page fetches each when it
#: is first imported.
WHEN_IMPORTED = ["cloudpickle", "joblib", "networkx"]


def fetch_pyodide(folder: Path) -> str | None:
    """Install the npm packages in `folder`. Return why that failed, if it did."""
    npm = shutil.which("npm")
    if not npm:
        return "this site was built without Node"
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(BROWSER / "package.json", folder)
    options = [
        "--no-package-lock",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--prefer-offline",
    ]
    if subprocess.run(
        [npm, "install", *options], cwd=folder, capture_output=True
    ).returncode:
        return "npm could not fetch Pyodide when this site was built"
    return None


def numpy_wheel(folder: Path) -> Path | None:
    """Return NumPy's wheel for Pyodide, if it is in `folder`."""
    return next(folder.glob(f"numpy-{NUMPY}-*.whl"), None)


def fetch_numpy(folder: Path) -> Path | None:
    """Download NumPy's wheel unless it is there already, and return it if that worked."""
    if not numpy_wheel(folder):
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--dest", folder]
        subprocess.run([*pip, *FOR_PYODIDE, f"numpy=={NUMPY}"], capture_output=True)
    return numpy_wheel(folder)


def zip_installed(package: str, target: Path) -> str:
    """Make an archive of an installed package, and return its name."""
    name = f"{package}.zip"
    with zipfile.ZipFile(target / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in importlib.metadata.files(package):
            is_code = file.suffix == ".py" and not {"test", "tests"} & {*file.parts}
            if is_code or file.name.startswith(("METADATA", "LICENSE")):
                archive.write(file.locate(), file.as_posix())
    return name


def zip_our_python(target: Path) -> list[str]:
    """Make the package's wheel and an archive of the page's code. Return their names."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", target]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(target / "page.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted((BROWSER / "python").rglob("*.py")):
            archive.write(file, file.relative_to(BROWSER / "python"))
        # This part of Pillow is plain Python, so the page knows the same colours.
        archive.write(ImageColor.__file__, "PIL/ImageColor.py")
    next(target.glob("automata*.whl")).replace(target / "automata.zip")
    return ["automata.zip", "page.zip"]


def pack(target: Path, npm: Path, numpy: Path | None) -> None:
    """Put all of it where the page will look. Each wheel is named as the zip file that it is."""
    for package, files in FROM_NPM.items():
        (target / package).mkdir(parents=True, exist_ok=True)
        for file in files:
            # A browser refuses a script with no type, and many servers give .mjs none.
            name = Path(file).name.replace(".mjs", ".js")
            shutil.copy(npm / "node_modules" / package / file, target / package / name)
    for file in [
        *BROWSER.glob("*.*"),
        *(ROOT / "automata/display/players/static").iterdir(),
    ]:
        shutil.copy(file, target)
    first = [zip_installed("attrs", target), *zip_our_python(target)]
    later = {package: zip_installed(package, target) for package in WHEN_IMPORTED}
    if numpy:
        later["numpy"] = Path(shutil.copy(numpy, target / "numpy.zip")).name
    (target / "packages.json").write_text(json.dumps({"first": first, "later": later}))
