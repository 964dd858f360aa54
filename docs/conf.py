"""Sphinx settings. Build the site with: sphinx-build -n -W docs docs/_build/html"""

import sys
from pathlib import Path

# The site shows the package and the tutorials in this copy, whatever has been installed.
DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS / "_ext"), str(DOCS.parent)]

project = html_title = "automata"
# With "en_GB", search throws an error: Sphinx has no plural for its count of results.
language = "en"
extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "sphinx.ext.githubpages",  # Without .nojekyll, GitHub Pages would leave out _static.
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "tutorial_pages",
    "live_examples",
    "licence_texts",
    "model_entries",
]
exclude_patterns = ["_build", "jupyter_execute", "browser"]

html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["site.css"]
html_js_files = ["spelling.js"]
html_show_copyright = False
html_copy_source = False
copybutton_prompt_text = r">>> |\.\.\. |\$ "
copybutton_prompt_is_regexp = True

myst_enable_extensions = ["deflist"]
myst_heading_anchors = 3
nb_execution_mode = "off"  # tutorial_pages runs them, several at a time.

default_role = "code"
autodoc_member_order = "bysource"
autodoc_typehints = "none"
autodoc_default_options = {"members": True}
