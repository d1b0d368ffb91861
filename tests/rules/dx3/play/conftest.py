import pytest

from tests.support.sessions import Table


@pytest.fixture
def scene(client):
    """A scene with the enemies at the gate, 9 m away. Each PC gains 1% for entering."""

    def start(*characters):
        table = Table(client, "dx3", players=["p"])
        for character in characters:
            table.do("add_character", **character)
        entering = [{"actor": c["id"], "engagement": "gate" if c.get("side") else "main"} for c in characters]
        table.do("start_scene", faces=[1 for c in characters if not c.get("side")], entering=entering)
        table.do("set_distance", first="gate", second="main", meters=9)
        table.do("assign", actor=characters[0]["id"], seat=table.seats["p"])
        return table

    return start
