"""A chat client for any game, with no rule in it. Type an option's number, a line, 「speech」 or a command as JSON.

python chat.py open GAME [CAST.json]    as the GM; prints a code for the players
python chat.py join CODE NAME           as a player
"""

import argparse
import json
import sys
import uuid
from pathlib import Path
from typing import Any

import httpx

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("how", choices=["open", "join"])
parser.add_argument("what", help="the game's id, or the invitation's code")
parser.add_argument("more", nargs="?", help='a file of {"commands": [...]} that sets the table, or your name')
parser.add_argument("--url", default="http://127.0.0.1:8000")
parser.add_argument("--lang", default="ja")
given = parser.parse_args()
http = httpx.Client(base_url=f"{given.url}/v1/", headers={"Accept-Language": given.lang}, timeout=30)


def call(path: str, body: Any = None) -> Any:
    method, key = "GET" if body is None else "POST", {"Idempotency-Key": str(uuid.uuid4())}
    answer = http.request(method, path, json=body, headers=key).json()
    for problem in answer.get("violations") or ([{"text": answer["detail"]}] if "detail" in answer else []):
        print("!", problem["text"])
    return answer


def sit_down() -> str:
    """Take a seat, and give the session's path."""
    if given.how == "join":
        seat = call("invitations/redeem", {"code": given.what, "name": given.more or "Player"})
        http.headers["Authorization"] = f"Bearer {seat.get('token') or sys.exit(1)}"
        return f"{seat['game']}/sessions/{seat['session']}"
    leave = ["add_character", "take_character", "adjust"]
    opened = call(f"{given.what}/sessions", {"name": "Chat table", "players_may": leave})
    http.headers["Authorization"] = f"Bearer {opened.get('gm_token') or sys.exit(1)}"
    table = f"{given.what}/sessions/{opened['id']}"
    for command in json.loads(Path(given.more).read_bytes())["commands"] if given.more else []:
        call(f"{table}/commands", command)
    print("Invitation:", call(f"{table}/invitations", {"uses": 8})["code"])
    return table


def print_news(table: str, seen: int) -> int:
    while events := call(f"{table}/events?after={seen}")["items"]:
        for event in events:
            faces = [roll["face"] for roll in event.get("rolls", [])]
            print(f"[{event['version']}]", event.get("summary", "…"), faces or "")
        seen = events[-1]["version"]
    return seen


table, seen, answer = sit_down(), 0, dict[str, Any]()
while True:
    seen = print_news(table, seen)
    # A command's answer has the next options, and an ambiguous line's has those that fit.
    options = answer.get("options") or call(f"{table}/options")["items"]
    for number, option in enumerate(options, 1):
        preview = option["preview"] or {}
        odds = "" if preview.get("success") is None else f"{preview['success']:.0%}"
        print(f"{number:4}. {option['line']}  {preview.get('text', '')} {odds}".rstrip())
    print("> ", flush=True)
    if not (typed := sys.stdin.readline()):
        break
    if (text := typed.strip()).isdecimal() and 0 < int(text) <= len(options):
        answer = call(f"{table}/commands?options=true", options[int(text) - 1]["command"])
    elif text.startswith(("「", '"')):
        answer = call(f"{table}/commands?options=true", {"type": "note", "text": text})
    elif text.startswith('{"'):
        answer = call(f"{table}/commands?options=true", json.loads(text))
    else:
        answer = call(f"{table}/lines?options=true", {"text": text}) if text else {}
