"""What a release offers and stores, as data that a later one can be held to.

`python -m tests.support.surface offered` (or `stored`) prints it for the tree in the current folder.
"""

import importlib
import inspect
import json
import pkgutil
import re
import sys
from string import Formatter

import typer.main
from pydantic import TypeAdapter

import rules
from app.catalogue import MESSAGES, REDUCERS
from app.cli import cli
from app.main import openapi_document
from app.sessions.models import ExportHead
from app.sessions.records import EventRecord
from app.settings import Settings

# A game's `play` and `text` packages offer only what they export themselves.
_INSIDE = re.compile(r"rules\.(?!core\.play\.)\w+\.(play|text)\.")


def call_of(thing):
    """Parameters in order: `name=` has a default, and those after `*` go by keyword."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    spelt = {"*": [], "": []}
    for one in parameters:
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD) and not one.name.startswith("_"):
            spelt["*" if one.kind == one.KEYWORD_ONLY else ""].append(one.name + "=" * (one.default is not one.empty))
    return " ".join([*spelt[""], "*", *spelt["*"]])


def _python_names():
    found = {"app.main:create_app": call_of(importlib.import_module("app.main").create_app)}
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        for name, thing in vars(importlib.import_module(module.name)).items() if not _INSIDE.match(module.name) else ():
            own = (inspect.isclass(thing) or inspect.isfunction(thing)) and thing.__module__ == module.name
            if (own or name == "PLAY") and not name.startswith("_"):
                found[f"{module.name}:{name}"] = call_of(thing)
                for key, member in vars(thing).items() if inspect.isclass(thing) else ():
                    if not key.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
                        found[f"{module.name}:{name}.{key}"] = call_of(member)
    return found


def _admitted(schema):
    """The kinds of value that a schema admits, such as `integer`, `"melee"`, `Roll` or `[Roll]`."""
    schema = schema.get("x-named", schema)
    kinds = schema.get("type", [])
    found = {kinds} if isinstance(kinds, str) else set(kinds)
    found |= {json.dumps(value) for value in schema.get("enum", [schema["const"]] if "const" in schema else [])}
    found |= {schema["$ref"].rpartition("/")[2]} if "$ref" in schema else set()
    found |= {f"[{kind}]" for kind in _admitted(schema["items"])} if schema.get("items") else set()
    return found.union(*map(_admitted, schema.get("anyOf", schema.get("oneOf", []))))


def _facts(schemas):
    """Each schema and field with what it admits, and each schema's required fields."""
    admits, required = {}, {}
    for name, schema in schemas.items():
        fields = {f"{name}.{key}": field for key, field in schema.get("properties", {}).items()}
        admits |= {key: " ".join(sorted(_admitted(part))) for key, part in {name: schema, **fields}.items()}
        # Only what is sent or stored is closed to further fields.
        if schema.get("additionalProperties") is False:
            required[name] = " ".join(sorted(schema.get("required", [])))
    return {"admits": admits, "required": required}


def _flags(command, path="saitei"):
    found = {path: " ".join(flag for parameter in command.params for flag in parameter.opts)}
    for name, below in getattr(command, "commands", {}).items():
        found |= _flags(below, f"{path} {name}")
    return found


def offered():
    document = openapi_document()
    routes = {
        f"{verb.upper()} {path} {one['operationId']}": " ".join(p["name"].lower() for p in one.get("parameters", []))
        for path, verbs in document["paths"].items()
        for verb, one in verbs.items()
    }
    placeholders = {key: {part[1] for part in Formatter().parse(text.en) if part[1]} for key, text in MESSAGES.items()}
    return {
        "python": _python_names(),
        "routes": routes,
        "commands": _flags(typer.main.get_command(cli)),
        "settings": dict.fromkeys(Settings.model_fields, ""),
        "messages": {key: " ".join(sorted(names)) for key, names in placeholders.items()},
        **_facts(document["components"]["schemas"]),
    }


def stored():
    """The shapes of states, events and exports."""
    schemas = {}
    for kind in (EventRecord, ExportHead, *(reducer.state_type for reducer in REDUCERS.values())):
        root = TypeAdapter(kind).json_schema()
        definitions = root.pop("$defs", {})
        text = json.dumps([root, *definitions.values()])
        titled = re.sub(r'#/\$defs/([^"]+)', lambda key, known=definitions: known[key[1]].get("title", key[1]), text)
        schemas |= {schema["title"]: schema for schema in json.loads(titled) if "title" in schema}
    return _facts(schemas)


def lost(released, today):
    """The keys, and the words of their values, that are gone."""
    missing = [key for key in released if key not in today]
    changed = {key: set(words.split()) - set(today.get(key, words).split()) for key, words in released.items()}
    return missing + [f"{key}: {' '.join(sorted(words))}" for key, words in changed.items() if words]


def gained(released, today):
    """The words that values have gained."""
    return lost({key: words for key, words in today.items() if key in released}, released)


if __name__ == "__main__":
    print(json.dumps({"offered": offered, "stored": stored}[sys.argv[1]](), indent=0, sort_keys=True))
