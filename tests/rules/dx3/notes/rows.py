"""Invented rows for notes to be read on, and short ways to write what a note should mean."""

from dataclasses import replace

from pydantic import TypeAdapter

from rules.dx3.effects import Effect
from rules.dx3.notes import read_note

parse = TypeAdapter(Effect).validate_python

AUTOMATIC = {"difficulty": "automatic", "cost": 2}
ROWS = {
    "blow": {"timings": ["major"], "skills": ["melee"], "difficulty": "opposed", "target": "single"},
    "shot": {"timings": ["major"], "skills": ["rc"], "difficulty": "opposed"},
    "boost": {"timings": ["major"], "skills": ["syndrome"]},
    "support": {"timings": ["major"], "skills": ["negotiation"], "target": "single", **AUTOMATIC},
    "minor": {"timings": ["minor"], "target": "self", **AUTOMATIC},
    "setup": {"timings": ["setup"], "target": "self", **AUTOMATIC},
    "rally": {"timings": ["setup"], "target": "area_selective", **AUTOMATIC},
    "initiative": {"timings": ["initiative"], "target": "single", **AUTOMATIC},
    "reflex": {"timings": ["auto"], "target": "self", **AUTOMATIC},
    "aid": {"timings": ["auto"], "target": "single", **AUTOMATIC},
    "constant": {"timings": ["constant"], "target": "self"},
    "dodge": {"timings": ["reaction"], "skills": ["rc"], "difficulty": "opposed", "target": "self"},
    "easy": {"timings": ["major"], "target": "self", "difficulty": "automatic"},
}


def row(kind, **fields):
    return parse({"name": "Ember", "level": 3, **ROWS[kind], **fields})


def do(type, when="use", to="user", only_if=(), lasts=None, once=False, **what):
    frame = {"when": when, "to": to, "only_if": only_if, "lasts": lasts, "once": once}
    frame |= {name: what.pop(name) for name in ("option", "whose", "waits", "times", "stacks", "until") if name in what}
    return {"what": {"type": type, **what}, **frame}


def add(stat, amount, **more):
    return do("modify", stat=stat, amount=amount, **more)


def if_(type, *any_of, **more):
    return {"type": type, "any_of": any_of, **more}


def limit(per, times=1):
    return {"use_limit": {"per": per, "times": times}}


def assert_read(kind, note, fields, clauses):
    found = read_note(row(kind), note)
    assert (found.status, found.unread) == ("full", ())
    assert replace(row(kind), **found.fields) == row(kind, **fields, clauses=clauses)
