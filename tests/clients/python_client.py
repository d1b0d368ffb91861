"""One game's examples through the client that openapi-python-client generates. Prints the type of each event.

Run beside `GAME.json` and its package, as: python python_client.py URL GAME
"""

import json
import sys
from importlib import import_module
from pathlib import Path

url, game = sys.argv[1:]
package = import_module(game.replace("-", "_"))
models = import_module(f"{package.__name__}.models")
document = json.loads(Path(f"{game}.json").read_bytes())


def route(name):
    [file] = Path(package.__name__).glob(f"api/*_sessions/*_{name}.py")
    return import_module(".".join(file.with_suffix("").parts)).sync


def body_of(path):
    """The name of the route's body, and its examples."""
    media = document["paths"][f"/v1/{game}/sessions{path}"]["post"]["requestBody"]["content"]["application/json"]
    return media["schema"]["$ref"].rpartition("/")[2], [example["value"] for example in media["examples"].values()]


def accepted(answer):
    assert answer is not None and not isinstance(answer, models.Problem), answer
    return answer


# The create key is optional, but this generator asks for a token wherever one may be sent.
opener = package.AuthenticatedClient(url, token="none")
opened = accepted(route("create_session")(client=opener, body=getattr(models, body_of("")[0])(name="Friday night")))
gm = package.AuthenticatedClient(url, token=opened.gm_token)
union, commands = body_of("/{id}/commands")
classes = document["components"]["schemas"][union]["discriminator"]["mapping"]
for command in commands:
    body = getattr(models, classes[command["type"]].rpartition("/")[2]).from_dict(command)
    print(game, accepted(route("send_command")(opened.id, client=gm, body=body)).type_)
    for reading in ("get_session", "list_options"):
        accepted(route(reading)(opened.id, client=gm))
