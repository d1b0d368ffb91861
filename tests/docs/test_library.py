import pkgutil
import re
import subprocess
import sys

from tests.docs.test_pages import BLOCK, ROOT

PAGE = (ROOT / "docs" / "library.md").read_text("utf-8")


def test_the_example_runs_without_the_framework():
    [example] = [text for kind, text in BLOCK.findall(PAGE) if kind == "python"]
    alone = "import sys; assert not {'app', 'pydantic', 'fastapi'} & sys.modules.keys()"
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", example + alone], cwd=ROOT, encoding="utf-8")
    assert printed.startswith("dx3.check.")


def test_every_listed_name_exists_and_every_rule_behind_a_route_is_listed():
    rows = re.findall(r"^\| `(rules[\w.]+)` \| (.*) \|$", PAGE, re.MULTILINE)
    listed = {name: pkgutil.resolve_name(f"{at}:{name}") for at, names in rows for name in re.findall(r"\w+", names)}
    routers = "".join(path.read_text("utf-8") for path in ROOT.glob("app/games/*.py"))
    assert set(re.findall(r"await (?:heavy_)?ruling\(\s*(?:\w+\.)?(\w+)", routers)) - listed.keys() == set()
