"""The site on servers that a teacher may have: under a sub-path, with few types known."""

import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browsing import SITE, STATUS, eventually, finish, press, says, set_code
from tests.helpers import program

pytestmark = pytest.mark.browser

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    {types}
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    add_header X-Content-Type-Options nosniff;
    server {{
        listen 127.0.0.1:{port};
        location /~ada/course/ {{ alias {site}/; }}
    }}
}}
"""
TYPES = {
    "stock": "include /etc/nginx/mime.types;",
    "bare": "types { text/html html; text/css css; application/javascript js; }",
}


@contextmanager
def nginx(types):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    Path("nginx.conf").write_text(NGINX.format(types=types, port=port, site=SITE))
    line = [program("nginx"), "-p", Path.cwd(), "-c", "nginx.conf", "-e", "errors.log"]
    with subprocess.Popen(line) as server:
        try:
            eventually(Path("nginx.pid").exists)  # It is written once the port is open.
            yield f"http://127.0.0.1:{port}/~ada/course/"
        finally:
            server.terminate()


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("types", TYPES.values(), ids=TYPES)
def test_under_nginx_and_a_sub_path(browser, types):
    with nginx(types) as address, browser.new_context() as context:
        page, missing = context.new_page(), []
        page.on("response", lambda r: r.status >= 400 and missing.append(r.url))
        page.goto(address)
        example = page.locator(".live")
        set_code(
            example, "from automata import *\nFastController(LifeCell, 9, 7).step(3)"
        )
        assert finish(example, "Run") == ""
        says(example, STATUS, "generation 3")
        page.goto(f"{address}tutorials/first_steps.html")
        set_code(diehard := page.locator(".exercise .live").nth(1), "answer = 130")
        press(diehard, "Check")
        says(page, ".current-page .progress-badge", "1/3")
        page.goto(f"{address}index.html")  # This is the page that was first seen as /.
        says(page, ".CodeMirror", "FastController")
        assert [url for url in missing if "favicon" not in url] == []


@pytest.mark.usefixtures("site")
def test_github_pages_is_told_to_keep_every_folder():
    assert (SITE / ".nojekyll").exists()
