"""One game's OpenAPI document, cut from the whole one."""

import re
from collections.abc import Mapping
from typing import Any

from ..http.openapi import reachable
from ..http.parsing import Json

# What a client of any game needs beside that game's own routes.
_SHARED = re.compile(r"/v1/(rolls$|rules$|invitations/|\{game\}/)")


def for_game(whole: Mapping[str, Any], game: str, title: str) -> Json:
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
