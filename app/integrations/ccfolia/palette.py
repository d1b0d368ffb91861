"""A character's chat palette: one chat message on each line, in Japanese as CCFOLIA's tables write them."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.errors import Invalid
from rules.core.referee import Referee
from rules.core.wording import Speaker, say
from rules.dx3.attacks import combo_pool, damage_dice
from rules.dx3.builds import with_automatic
from rules.dx3.characters import Character, SavedCombo, named
from rules.dx3.combos.merge import cost_words
from rules.dx3.combos.model import ComboResult, Declaration
from rules.dx3.combos.resolve import resolve_combo
from rules.dx3.effects import Effect
from rules.dx3.encroachment import Encroachment
from rules.dx3.terms import ABILITY_OF, SPECIALIZED, family_of, word
from rules.dx3.text import MESSAGES

from ..tiers import tier_starts
from . import text

ENCROACHMENT, BONUS_DICE, TOTAL = "侵蝕率", "侵蝕ダイス", "達成値"

_JAPANESE = Speaker({**MESSAGES, **text.MESSAGES}, "ja")
# CCFOLIA fills in {braces}, and reads a trailing @word as a change of face.
_INERT = str.maketrans("{}@", "｛｝＠")


def one_line(name: str) -> str:
    return " ".join("".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name).split())


def _quoted(name: str) -> str:
    """A name never starts a line or touches a command, so it cannot be read as one."""
    return f"【{one_line(name).translate(_INERT)}】"


def label(term: str) -> str:
    return _JAPANESE(say("ccfolia.term/label", term=word(term)))


def check_lines(character: Character) -> Iterator[str]:
    yield f":{ENCROACHMENT}+1D10"
    plain = [skill for skill in ABILITY_OF if skill not in SPECIALIZED]
    for skill in dict.fromkeys([*plain, *(known.skill for known in character.skills)]):
        ability = label(ABILITY_OF[family_of(skill)])
        yield f"({{{ability}}}+{{{BONUS_DICE}}})DX10{character.skill_level(skill):+} {_quoted(label(skill))}"


def _effects(character: Character, saved: SavedCombo, pointer: str) -> tuple[Effect, ...]:
    held = character.effects
    if character.side == "pc":
        held = with_automatic(held, character.build().concentrate)
    return tuple(named(held, name, f"{pointer}/effects/{index}") for index, name in enumerate(saved.effects))


def _tiers(character: Character, index: int, who: Encroachment) -> Iterator[tuple[int, ComboResult]]:
    """The ruling on a saved combo at the start of each tier in which its effects may be used."""
    saved, pointer = character.combos[index], f"/character/combos/{index}"
    effects = _effects(character, saved, pointer)
    weapon = named(character.weapons, saved.weapon, f"{pointer}/weapon") if saved.weapon else None
    declaration = Declaration(**vars(who), effects=effects, weapon=weapon, choices=saved.choices)
    lowest = max(effect.min_encroachment for effect in effects)
    for start in (lowest, *(start for start in tier_starts(who) if start > lowest)):
        try:
            yield start, resolve_combo(replace(declaration, encroachment=start), Referee())
        except Invalid as error:
            raise Invalid(
                pointer + "/".join(error.pointer.split("/")[:3]), error.phrase.key, **error.phrase.args
            ) from None


def _commands(character: Character, ruling: ComboResult, armed: bool) -> dict[str, str]:
    """What to roll at one tier, by what it is for."""
    combo, commands = ruling.combo, {}
    if combo is None:
        return {}
    offered = [str(skill) for choice in ruling.open_choices if choice.field == "skill" for skill in choice.options]
    checked = combo.difficulty != "automatic"
    for skill in ([combo.skill] if combo.skill else offered) if checked else ():
        worn = sum(piece.dodge for piece in character.armor) if skill == "dodge" else 0
        dice = combo_pool(combo, character.ability_for(skill), character.skill_level(skill) + worn)
        rolled = f"{dice.pool}DX{dice.critical_value}{dice.modifier:+}" if dice.pool > 0 else "自動失敗"
        commands[_quoted(label(skill))] = rolled
    if combo.attack_kind or (armed and combo.timing == "major"):
        dice_count = f"({{{TOTAL}}}/10{1 + combo.damage_dice:+})" if checked else damage_dice(0, combo.damage_dice)
        commands["ダメージ"] = f"{dice_count}D10{combo.attack:+}"
    return commands


def _spans(tiers: Sequence[tuple[int, str | None]]) -> Iterator[tuple[str, str]]:
    """Each run of tiers that share a command: the command, and the encroachment that the run covers."""
    changes = [tier for index, tier in enumerate(tiers) if not index or tier[1] != tiers[index - 1][1]]
    for (start, command), end in zip(changes, [*(f"{start - 1}%" for start, _ in changes[1:]), ""], strict=True):
        if command:
            yield command, f"{start}～{end}" if end else f"{start}%～"


def combo_lines(character: Character, index: int, who: Encroachment, ref: Referee) -> Iterator[str]:
    saved, tiers = character.combos[index], list(_tiers(character, index, who))
    name, first = _quoted(saved.name), tiers[0][1]
    if first.combo is None:
        for broken in first.violations:
            ref.step("dx3.use.apply/not_exported", name=saved.name, why=broken.text)
        return
    yield f"コンボ{name}" + "＋".join(map(_quoted, saved.effects))
    commands = [(start, _commands(character, ruling, saved.weapon is not None)) for start, ruling in tiers]
    for purpose in commands[0][1]:
        for command, span in _spans([(start, rolls.get(purpose)) for start, rolls in commands]):
            yield f"{command} {name}{purpose} {span}"
    if first.combo.cost.fixed or first.combo.cost.d10:
        yield f":{ENCROACHMENT}+{cost_words(first.combo.cost)}"
