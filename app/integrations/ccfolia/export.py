"""A Double Cross character as the JSON that CCFOLIA makes a token from."""

from typing import Literal

from rules.core.model import model
from rules.core.referee import Referee
from rules.dx3.characters import MAX_LOISES, Character
from rules.dx3.encroachment import Encroachment, bonus_at
from rules.dx3.house_rules import HouseRules

from ..tiers import tier_starts
from .palette import BONUS_DICE, ENCROACHMENT, TOTAL, check_lines, combo_lines, label, one_line


@model
class Dx3CcfoliaExport:
    """A character to take to CCFOLIA (ココフォリア)."""

    character: Character
    """The character (キャラクター). Its saved combos make the chat palette."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class CcfoliaStatus:
    """A gauge (ステータス)."""

    label: str
    """Its name."""
    value: int
    """Its value."""
    max: int
    """Its maximum; 0 is none."""


@model
class CcfoliaParam:
    """A fixed value (パラメータ)."""

    label: str
    """Its name."""
    value: str
    """Its value, as text."""


@model
class CcfoliaToken:
    """A token (駒)."""

    name: str
    """The character's name, on one line."""
    memo: str
    """The memo (メモ): its syndromes."""
    initiative: int
    """Its initiative (イニシアティブ)."""
    status: tuple[CcfoliaStatus, ...]
    """Its gauges (ステータス)."""
    params: tuple[CcfoliaParam, ...]
    """Its abilities and armor (パラメータ)."""
    commands: str
    """The chat palette (チャットパレット), one message on each line."""


@model
class CcfoliaClipboard:
    """What to put on the clipboard as JSON, and paste into a room."""

    kind: Literal["character"]
    """Always `character`."""
    data: CcfoliaToken
    """The token."""


def _encroachment(export: Dx3CcfoliaExport) -> Encroachment:
    return Encroachment(origin=export.character.origin, house_rules=export.house_rules)


def export_character(export: Dx3CcfoliaExport, ref: Referee) -> CcfoliaClipboard:
    character = export.character
    lines = list(check_lines(character))
    for index in range(len(character.combos)):
        lines += combo_lines(character, index, _encroachment(export), ref)
    ordinary = [lois for lois in character.loises if lois.kind == "normal" and lois.state == "lois"]
    gauges = {
        "HP": (character.max_hp, character.max_hp),
        ENCROACHMENT: (character.encroachment, 0),
        "ロイス": (len(ordinary), max(len(ordinary), MAX_LOISES - len(character.loises) + len(ordinary))),
        BONUS_DICE: (bonus_at(character.encroachment, character.origin, export.house_rules).dice, 0),
        TOTAL: (0, 0),
    }
    params = {label(ability): value for ability, value in vars(character.abilities).items()}
    params["装甲値"] = sum(piece.armor for piece in character.armor)
    ref.summarize("ccfolia.summary/export", name=character.name, lines=len(lines))
    token = CcfoliaToken(
        name=one_line(character.name),
        memo="／".join(label(syndrome) for syndrome in (*character.syndromes, character.optional_syndrome) if syndrome),
        initiative=character.initiative,
        status=tuple(CcfoliaStatus(label=name, value=value, max=most) for name, (value, most) in gauges.items()),
        params=tuple(CcfoliaParam(label=name, value=str(value)) for name, value in params.items()),
        commands="\n".join(lines),
    )
    return CcfoliaClipboard(kind="character", data=token)


def export_work(export: Dx3CcfoliaExport) -> int:
    merges = sum(10_000 + 2_000 * len(combo.effects) for combo in export.character.combos)
    return merges * len(tier_starts(_encroachment(export)))
