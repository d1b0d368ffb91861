"""A Double Cross character as the JSON that CCFOLIA makes a token from."""

from typing import Literal

from rules.core.model import model
from rules.core.referee import Referee
from rules.dx3.characters import MAX_LOISES, Character
from rules.dx3.house_rules import HouseRules

from .palette import BONUS_DICE, ENCROACHMENT, TOTAL, Palette, label, one_line, palette_work


@model
class Dx3CcfoliaExport:
    """A character to take to CCFOLIA (ココフォリア)."""

    character: Character
    """The character (キャラクター). Its saved combos make the chat palette."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""
    tier_lines: bool = True
    """Whether each combo's check is also written out in numbers for every tier. False gives a shorter palette."""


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


def token_of(export: Dx3CcfoliaExport, ref: Referee) -> CcfoliaToken:
    character, palette = export.character, Palette(export.character, export.house_rules, export.tier_lines)
    lines, standing = palette.lines(ref), palette.at(character.encroachment)
    ordinary = [lois for lois in character.loises if lois.kind == "normal" and lois.state == "lois"]
    gauges = {
        "HP": (character.max_hp, character.max_hp),
        ENCROACHMENT: (character.encroachment, 0),
        "ロイス": (len(ordinary), max(len(ordinary), MAX_LOISES - len(character.loises) + len(ordinary))),
        BONUS_DICE: (palette.bonus_dice(character.encroachment), 0),
        TOTAL: (0, 0),
    }
    params = {label(ability): value for ability, value in vars(character.abilities).items()}
    params["装甲値"] = standing.armor
    return CcfoliaToken(
        name=one_line(character.name),
        memo="／".join(label(syndrome) for syndrome in (*character.syndromes, character.optional_syndrome) if syndrome),
        initiative=standing.initiative,
        status=tuple(CcfoliaStatus(label=name, value=value, max=most) for name, (value, most) in gauges.items()),
        params=tuple(CcfoliaParam(label=name, value=str(value)) for name, value in params.items()),
        commands="\n".join(lines),
    )


def export_character(export: Dx3CcfoliaExport, ref: Referee) -> CcfoliaClipboard:
    token = token_of(export, ref)
    ref.summarize("ccfolia.summary/export", name=export.character.name, lines=len(token.commands.splitlines()))
    return CcfoliaClipboard(kind="character", data=token)


def export_work(export: Dx3CcfoliaExport) -> int:
    return palette_work(export.character, export.house_rules)
