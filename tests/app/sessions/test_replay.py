from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.support.sessions import Table

TRICKY = "<script>alert(1)</script> **bold** [a](http://x.invalid) `code` &amp;\n# Heading\n- item\n    indented\n==="
SHEET = {"syndromes": ["chimaera"], "abilities": {"body": 2, "sense": 1, "mind": 1, "social": 1}}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def evening(client):
    table = Table(client, "dx3", ["ann", "<i>bob</i>"], name="<u>Friday</u>")
    table.do("add_character", id="akari", name="灯 *a*", **SHEET)
    table.do("add_character", id="hound", name="猟犬", side="enemy", **SHEET)
    table.do("start_scene", faces=[7], entering=[{"actor": "akari"}, {"actor": "hound"}])
    table.do("note", "<i>bob</i>", text=TRICKY)
    table.do("note", text="The handout", to=[table.seats["ann"]])
    table.call("POST", "/undo", json={"version": table.do("note", text="A slip")["version"]})
    table.do("start_battle")
    table.do("roll", "ann", faces=[3, 4], command="2D6")
    return table


def replay(table, by="gm", **params):
    answer = table.call("GET", "/replay", by, params=params)
    assert answer.status_code == 200, answer.text
    return answer.text


def test_it_tells_the_evening_by_scene_and_round_without_what_was_undone(evening):
    text = replay(evening, format="text", lang="ja")
    order = [text.index(part) for part in ("■ シーン1", "1D10[7]", "<i>bob</i>: <script>", "● 第1ラウンド", "2D6[3,4]")]
    assert order == sorted(order)
    assert "A slip" not in text and "取り消" not in text
    assert "\n# Heading" not in text


def test_a_seat_gets_what_it_saw_and_a_gm_the_spectators_version_unless_asking(evening):
    readers = [("gm", {}), ("gm", {"secrets": True}), ("ann", {}), ("<i>bob</i>", {"secrets": True})]
    assert ["The handout" in replay(evening, by, **params) for by, params in readers] == [False, True, True, False]


@pytest.mark.parametrize("format", ["html", "markdown"])
def test_names_and_notes_stay_text(evening, format):
    written = replay(evening, format=format)
    page = Page(written if format == "html" else MarkdownIt().render(written))
    assert not page.tags & {"script", "a", "i", "u", "li", "pre", "link", "img"}
    for typed in ("<u>Friday</u>", "<i>bob</i>", "灯 *a*", *(line.strip() for line in TRICKY.splitlines())):
        assert typed in page.text


def test_a_log_longer_than_one_batch_is_told_whole(client):
    table = Table(client, "kakuseihen")
    for number in range(30):
        table.do("note", text=f"note {number} " + "あ" * 9_000)
    table.call("POST", "/undo", json={"version": 1})
    lines = [line.split()[2] for line in replay(table, format="text").splitlines() if "note" in line]
    assert lines == [str(number) for number in range(1, 30)]
