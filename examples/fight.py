"""A short Yggdrasill fight between a player and a GM's hidden enemy, printed as the player sees it.

python examples/fight.py [http://127.0.0.1:8000]
"""

import argparse
import sys
import uuid
from dataclasses import dataclass
from typing import Any

import httpx

Json = dict[str, Any]

SESSIONS = "/v1/yggdrasill/sessions"
LAST_ROUND = 5
AKIRA = {
    "max_hp": 24,
    "max_pp": 20,
    "action_value": 9,
    "accuracy": 9,
    "evasion": 8,
    "power_attack": {"d6": 2, "flat": 6},
}
HOUND = {"max_hp": 30, "max_pp": 6, "action_value": 7, "accuracy": 8, "evasion": 6, "power_attack": {"d6": 2}}


def answer_of(response: httpx.Response) -> Json:
    answer: Json = response.json()
    if response.is_error:
        sys.exit(f"{answer['code']}: {answer['detail']}")
    return answer


@dataclass
class Seat:
    """A session, as the holder of one token sees it."""

    http: httpx.Client
    session: str
    token: str

    def call(self, method: str, path: str = "", body: Json | None = None, **headers: str) -> Json:
        headers["Authorization"] = f"Bearer {self.token}"
        return answer_of(self.http.request(method, f"{SESSIONS}/{self.session}{path}", json=body, headers=headers))

    def send(self, type: str, **fields: Any) -> Json:
        """Send a command. The key makes it safe to send again when the answer is lost."""
        command, key = {"type": type, **fields}, {"Idempotency-Key": str(uuid.uuid4())}
        try:
            return self.call("POST", "/commands", command, **key)
        except httpx.TransportError:
            return self.call("POST", "/commands", command, **key)


def set_up(http: httpx.Client) -> tuple[Seat, Seat]:
    opened = answer_of(http.post(SESSIONS, json={"name": "The flooded subway"}))
    gm = Seat(http, opened["id"], opened["gm_token"])
    seat = gm.call("POST", "/seats", {"name": "Player 1", "role": "player"})
    gm.send("add_character", id="akira", name="Akira", sheet=AKIRA)
    gm.send("add_character", id="hound", name="Iron hound", side="enemy", sheet=HOUND)
    gm.send("assign", actor="akira", seat=seat["id"])
    return gm, Seat(http, opened["id"], seat["token"])


def decide(seat: Seat, decision: Json, round: int) -> None:
    """Attack on each turn, and pass on reactions, counters and bursts."""
    actor, commands = decision["actor"], decision["commands"]
    if "attack" in commands:
        target = "hound" if actor == "akira" else "akira"
        boosts = 1 if actor == "akira" and round == 1 else 0
        seat.send("attack", decision=decision["id"], actor=actor, target=target, boosts=boosts)
    else:
        # The GM's own decisions, `roll_initiative` and `end_round`, have only one answer.
        seat.send("decline" if "decline" in commands else commands[0], decision=decision["id"])


def fight(gm: Seat, player: Seat) -> None:
    """The server says whose decision is next, so this loop needs no rules of its own."""
    gm.send("start_battle")
    while (state := gm.call("GET")["state"])["battle"]:
        if state["round"] > LAST_ROUND or any(one["status"] != "alive" for one in state["characters"]):
            gm.send("end_battle")
        else:
            decision = state["awaiting"][0]
            decide(player if decision["actor"] == "akira" else gm, decision, state["round"])


def show(title: str, seat: Seat) -> None:
    print(f"\n{title}")
    for one in seat.call("GET")["state"]["characters"]:
        hp = f"{one['gauges']['hp']}/{one['gauges']['max_hp']}" if one["gauges"] else "hidden"
        print(f"  {one['name']}: {one['status']}, HP {hp}")


def print_log(seat: Seat) -> None:
    after = 0
    while after is not None:
        page = seat.call("GET", f"/events?after={after}")
        for event in page["items"]:
            # Somebody else's secret event has no summary and no dice.
            faces = [roll["face"] for roll in event.get("rolls", [])]
            print(f"{event['version']:3} {event.get('summary', '(secret)')} {faces or ''}".rstrip())
        after = page["next_after"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a short Yggdrasill fight on a Saitei server.")
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000", help="the server (default: %(default)s)")
    url = parser.parse_args().url
    try:
        with httpx.Client(base_url=url) as http:
            gm, player = set_up(http)
            fight(gm, player)
            print_log(player)
            show("The player sees", player)
            show("The GM sees", gm)
            gm.call("POST", "/close")
    except httpx.TransportError as error:
        sys.exit(f"No answer from {url}: {error}")


if __name__ == "__main__":
    main()
