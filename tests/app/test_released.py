"""The two promises: what a release offered is still offered, and a stored shape never changes under its version.

The files in tests/fixtures/released are never regenerated. A release adds its own, from `tests.support.surface`.
"""

import json
import pkgutil
import re
from pathlib import Path

import pytest

from app.sessions.tables import FORMAT_VERSION
from tests.support import surface

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"
RELEASES = {path.stem: json.loads(path.read_bytes()) for path in RELEASED.glob("offered-*.json")}
STORED_MESSAGE = re.compile(r"summary/|(dx3|ygg|smt|broom|roll)\.(?!input/)")
FORMATS = {int(path.stem.split("-")[1]): json.loads(path.read_bytes()) for path in RELEASED.glob("format-*.json")}


@pytest.fixture(scope="module")
def today():
    return surface.offered()


def call_breaks(name, old):
    try:
        new = surface.call_of(pkgutil.resolve_name(name))
    except (ImportError, AttributeError):
        return [f"{name} is gone"]
    old_order, new_order = (call.partition("*")[0].replace("=", "").split() for call in (old, new))
    faults = {
        "lost a parameter": set(old.replace("=", "").split()) - set(new.replace("=", "").split()),
        "requires more": {word for word in new.split() if not word.endswith("=")} - {"*", *old.split()},
        "changed its order": new_order[: len(old_order)] != old_order,
    }
    return [f"{name} {fault}" for fault, holds in faults.items() if holds]


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_python_name_takes_its_released_calls(release):
    assert [fault for name, old in RELEASES[release]["python"].items() for fault in call_breaks(name, old)] == []


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("part", ["routes", "commands", "settings", "admits"])
def test_every_released_route_flag_setting_and_field_still_stands(today, release, part):
    assert surface.lost(RELEASES[release][part], today[part]) == []


@pytest.mark.parametrize("release", RELEASES)
def test_no_request_needs_a_new_field_and_stored_events_can_still_be_worded(today, release):
    released = RELEASES[release]
    assert surface.gained(released["required"], today["required"]) == []
    # Errors are worded at once, and never stored.
    stored = {key: names for key, names in released["messages"].items() if STORED_MESSAGE.match(key)}
    assert [key for key in stored if key not in today["messages"]] == []
    assert surface.gained(stored, today["messages"]) == []


def test_the_check_sees_each_kind_of_break():
    assert call_breaks("rules.core.dice:Gone", "*") == ["rules.core.dice:Gone is gone"]
    assert len(call_breaks("rules.core.play:find", "id items pointer= extra *")) == 3
    assert surface.lost({"a": "x y", "b": ""}, {"a": "x z"}) == ["b", "a: y"]


def test_the_stored_shapes_are_those_of_their_format():
    assert surface.stored() == FORMATS.get(FORMAT_VERSION), "raise FORMAT_VERSION: see docs/architecture.md"


@pytest.mark.parametrize("format", [number for number in FORMATS if number < FORMAT_VERSION])
def test_a_format_only_adds_fields_with_defaults_to_an_older_one(format):
    today = surface.stored()
    assert surface.lost(FORMATS[format]["admits"], today["admits"]) == []
    assert surface.gained(FORMATS[format]["required"], today["required"]) == []
