"""How the page is served."""

from pathlib import Path

import pytest

import app.playground

STATIC = Path(app.playground.__file__).parent / "static"
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def test_the_page_may_load_nothing_from_elsewhere(client):
    answer = client.get("/")
    policy = dict(part.strip().split(" ", 1) for part in answer.headers["content-security-policy"].split(";"))
    assert answer.text == (STATIC / "index.html").read_text("utf-8")
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_every_file_is_served_as_its_type_and_revalidated(client):
    for file in STATIC.rglob("*.*"):
        url = f"/playground/{file.relative_to(STATIC).as_posix()}"
        headers = client.get(url).headers
        assert headers["content-type"].startswith(TYPES[file.suffix]), url
        assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-cache", "nosniff")
        assert client.get(url, headers={"If-None-Match": headers["etag"]}).status_code == 304


@pytest.mark.parametrize("name", ["missing.js", "lib", "%2e%2e/__init__.py", "%00", "x" * 300])
def test_anything_else_is_not_found(client, name):
    answer = client.get(f"/playground/{name}")
    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")
