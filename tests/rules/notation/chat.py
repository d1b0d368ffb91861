"""Rolling a chat line on given faces."""

from rules.core.dice import TableDice
from rules.core.referee import Referee
from rules.notation.rulings import ChatRoll, roll_chat

DX, YGG, SMT, NW = "DoubleCross", "Yggdrasill", "ShinMegamiTenseiKakuseihen", "NightWizard"


def roll(command, faces, system="DiceBot"):
    """The result. Every face must be used."""
    ref = Referee(TableDice(faces))
    result = roll_chat(ChatRoll(command=command, system=system), ref)
    ref.dice.finish()
    return result
