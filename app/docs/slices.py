"""One game's OpenAPI document, cut from the whole one.

As a program, `slices.py FILE [GAME TITLE]` prints that part, or else the whole, compressed. It imports nothing of
Saitei's, so that it starts at once.
"""

import gzip
import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

_REF = "#/components/schemas/"
# What a client of any game needs beside that game's own routes.
_SHARED = re.compile(r"/v1/(rolls$|rules$|invitations/|\{game\}/)")


def references(node: Any) -> Iterator[str]:
    """The names of the schemas that a part of the document refers to."""
    if isinstance(node, str) and node.startswith(_REF):
        yield node.removeprefix(_REF)
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from references(child)


def reachable(node: Any, schemas: Mapping[str, Any]) -> set[str]:
    """Those, and all that they refer to in turn."""
    found: set[str] = set()
    while new := set(references(node)) - found:
        found |= new
        node = [schemas[name] for name in new]
    return found


def for_game(whole: Mapping[str, Any], game: str, title: str) -> dict[str, Any]:
    paths = {
        path: item for path, item in whole["paths"].items() if path.startswith(f"/v1/{game}/") or _SHARED.match(path)
    }
    tags = {tag for item in paths.values() for operation in item.values() for tag in operation["tags"]}
    schemas = whole["components"]["schemas"]
    return {
        **whole,
        "info": whole["info"] | {"title": f"{whole['info']['title']} {title}"},
        # Relative to `/openapi/{game}.json`, so that it holds behind a path prefix.
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": whole["components"]
        | {"schemas": {name: schemas[name] for name in sorted(reachable(paths, schemas))}},
        "tags": [tag for tag in whole["tags"] if tag["name"] in tags],
    }


def main(file: str, *game: str) -> None:
    whole = json.loads(Path(file).read_bytes())
    text = json.dumps(for_game(whole, *game) if game else whole, ensure_ascii=False, separators=(",", ":"))
    sys.stdout.buffer.write(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
