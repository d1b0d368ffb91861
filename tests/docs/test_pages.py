"""Every request in the docs is sent, and its answer compared with the one shown.

A page's `http` blocks run in order. A `json` block straight after one holds part of its answer, and a string
`"{{name}}"` there keeps that value for the blocks that follow.
"""

import json
import re
from pathlib import Path

import pytest

from app.http.problems import KINDS
from app.settings import Settings

ROOT = Path(__file__).parents[2]
ALL_PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
PAGES = [page for page in ALL_PAGES if "```http" in page.read_text("utf-8")]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NAME = re.compile(r"\{\{(\w+)\}\}")


def compare(shown, answer, kept, at=""):
    if isinstance(shown, str) and (name := NAME.fullmatch(shown)):
        kept[name[1]] = answer
    elif isinstance(shown, dict):
        assert isinstance(answer, dict), f"{at}: {answer}"
        for key, value in shown.items():
            assert key in answer, f"{at}/{key} is missing from {answer}"
            compare(value, answer[key], kept, f"{at}/{key}")
    elif isinstance(shown, list):
        assert isinstance(answer, list) and len(shown) == len(answer), f"{at}: {answer}"
        for index, pair in enumerate(zip(shown, answer, strict=True)):
            compare(*pair, kept, f"{at}/{index}")
    elif isinstance(shown, float):
        # A probability is shown rounded.
        assert answer == pytest.approx(shown, abs=10 ** -len(f"{shown:.12f}".rstrip("0").partition(".")[2])), at
    else:
        assert answer == shown, at


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_requests_on_a_page_give_the_answers_shown(client, page):
    blocks, kept = BLOCK.findall(page.read_text("utf-8")), {}
    for (kind, text), (next_kind, next_text) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        if kind == "http":
            head, _, body = NAME.sub(lambda name: str(kept[name[1]]), text).partition("\n\n")
            request, *headers = head.strip().splitlines()
            method, path = request.split()[:2]
            sent = {"Content-Type": "application/json", **dict(line.split(": ", 1) for line in headers)}
            answer = client.request(method, path, headers=sent, content=body.strip().encode())
            shown = json.loads(next_text) if next_kind == "json" else {}
            refused = ("status" in shown and isinstance(shown["status"], int)) or shown.get("ok") is False
            assert answer.is_success != refused, f"{request}\n{body}\n{answer.text}"
            if shown:
                compare(shown, answer.json(), kept, f"{request} {body[:80]}")


def test_every_link_leads_somewhere():
    for page in ALL_PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            found = page.parent / target if target else page
            assert found.exists(), f"{page.name}: {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", found.read_text("utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], page.name


def test_every_error_code_and_setting_is_documented():
    api, operations = ((ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "operations.md"))
    assert [code for code, kind in KINDS.items() if f"| {kind.status} | `{code}` |" not in api] == []
    assert [name for name in Settings.model_fields if f"`SAITEI_{name.upper()}`" not in operations] == []
