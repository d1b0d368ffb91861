"""Checks, chat commands and combos, against routes that do nothing and against BCDice-API."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from . import samples
from .load import Load, interleaved, repeating, request
from .report import Row, rates

_VARIED = [(pool, value, bonus) for pool in range(6, 15) for value in (7, 8, 9) for bonus in range(200)]


def check_requests(path: str, varied: bool) -> list[bytes]:
    rolls = _VARIED if varied else [(10, 7, 5)]
    return [request(path, {"pool": pool, "critical_value": value, "modifier": bonus}) for pool, value, bonus in rolls]


def chat_requests(prefix: str, varied: bool) -> list[bytes]:
    commands = [f"{pool}DX{value}+{bonus}" for pool, value, bonus in (_VARIED if varied else [(10, 7, 5)])]
    return [request(f"{prefix}/v2/game_system/DoubleCross/roll?command={quote(command)}") for command in commands]


def combo_requests(path: str) -> list[bytes]:
    return [request(path, samples.combo(8, variant)) for variant in range(2_000)]


def measure(ours: int, bare: int, peer: int | None, rounds: int, seconds: float) -> Iterator[Row]:
    """The arguments are ports on loopback."""
    work = {
        "nothing": (bare, check_requests("/nothing", varied=False)),
        "check": (ours, check_requests("/v1/dx3/checks", varied=False)),
        "checks": (ours, check_requests("/v1/dx3/checks", varied=True)),
        "chat": (ours, chat_requests("/bcdice", varied=False)),
        "chats": (ours, chat_requests("/bcdice", varied=True)),
        "parse": (bare, combo_requests("/parse")),
        "combo": (ours, combo_requests("/v1/dx3/combos/resolve")),
    } | ({"peer": (peer, chat_requests("", varied=False))} if peer else {})
    loads = {name: Load(port, repeating(requests)) for name, (port, requests) in work.items()}
    rate = interleaved(rounds, {name: partial(load.rate, seconds) for name, load in loads.items()})
    check, chat, nothing = (
        "A check of 10 dice at critical 7, +5",
        "`10DX7+5` under `/bcdice`",
        "A route that does nothing",
    )
    yield rates(check, nothing, rate["check"], rate["nothing"], 0.55)
    yield rates("5,400 different checks", nothing, rate["checks"], rate["nothing"], 0.55)
    yield rates(chat, nothing, rate["chat"], rate["nothing"], 0.8)
    yield rates("5,400 different commands under `/bcdice`", nothing, rate["chats"], rate["nothing"], 0.8)
    if peer:
        yield rates(check, "BCDice-API", rate["check"], rate["peer"], 2)
        yield rates(chat, "BCDice-API", rate["chat"], rate["peer"], 3)
    yield rates(
        "2,000 different combos of 8 effects", "A route that only parses them", rate["combo"], rate["parse"], 0.5
    )
