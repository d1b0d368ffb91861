"""A character's chat palette: one chat message on each line, in Japanese as tables write them."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.errors import Invalid
from rules.core.referee import Referee
from rules.core.wording import Speaker, say
from rules.dx3.attacks import damage_dice
from rules.dx3.characters import Character, SavedCombo, named
from rules.dx3.checks import Pool
from rules.dx3.combos.merge import cost_words
from rules.dx3.combos.model import ComboCost
from rules.dx3.effects import read_cost
from rules.dx3.encroachment import bonus_at
from rules.dx3.house_rules import HouseRules
from rules.dx3.rehearsal import Rehearsal, Rehearsed
from rules.dx3.terms import ABILITY_OF, SPECIALIZED, family_of, name_key, shown_name, word
from rules.dx3.text import MESSAGES

from ..tiers import change_points
from . import text

ENCROACHMENT, BONUS_DICE, TOTAL = "侵蝕率", "侵蝕ダイス", "達成値"

JAPANESE = Speaker({**MESSAGES, **text.MESSAGES}, "ja")
# A VTT fills in {braces}, Udonarium full-width ones too, and CCFOLIA reads a trailing @word as a change of face.
_INERT = str.maketrans("{}｛｝@", "〔〕〔〕＠")

# Where each tier starts, and its command if it has one.
Tiers = Sequence[tuple[int, str | None]]


def one_line(name: str) -> str:
    letters = (" " if unicodedata.category(letter) == "Cc" or letter in "\ufffe\uffff" else letter for letter in name)
    return " ".join("".join(letters).split())


def inert(name: str) -> str:
    return one_line(name).translate(_INERT)


def _quoted(name: str) -> str:
    """A name never starts a line or touches a command, so it cannot be read as one."""
    return f"【{inert(shown_name(name))}】"


def label(term: str) -> str:
    return JAPANESE(say("ccfolia.term/label", term=word(term)))


def _spans(tiers: Tiers) -> list[tuple[str, str]]:
    """Each run of tiers that share a command: the command, and the encroachment that the run covers."""
    changes = [tier for index, tier in enumerate(tiers) if not index or tier[1] != tiers[index - 1][1]]
    ends = [*(f"{start - 1}%" for start, _ in changes[1:]), ""]
    return [
        (command, f"{start}～{end}" if end else f"{start}%～")
        for (start, command), end in zip(changes, ends, strict=True)
        if command
    ]


def _fixed(check: Pool) -> str:
    return f"{check.pool}DX{check.critical_value}{check.modifier:+}" if check.pool > 0 else "自動失敗"


def _following(dice: str, check: Pool) -> str:
    return f"({dice}+{{{BONUS_DICE}}})DX{check.critical_value}{check.modifier:+}"


def _damage(use: Rehearsed) -> str:
    extra = use.combo.damage_dice
    count = f"({{{TOTAL}}}/10{1 + extra:+})" if use.check else damage_dice(0, extra)
    return f"{count}D10{use.combo.attack:+}"


@dataclass(frozen=True)
class Palette:
    character: Character
    house_rules: HouseRules
    tier_lines: bool
    """Whether each combo's check is also written out for every tier."""

    def lines(self, ref: Referee) -> list[str]:
        lines = [*([] if self.character.fixed_encroachment else [f":{ENCROACHMENT}+1D10"]), *self._checks()]
        for index, saved in enumerate(self.character.combos):
            lines += self._combo(saved, f"/character/combos/{index}", ref)
        return lines

    def at(self, encroachment: int) -> Rehearsal:
        return Rehearsal(self.character, encroachment, self.house_rules)

    def bonus_dice(self, encroachment: int) -> int:
        return bonus_at(encroachment, self.character.origin, self.house_rules).dice

    def _checks(self) -> Iterator[str]:
        character = self.character
        plain = [skill for skill in ABILITY_OF if skill not in SPECIALIZED]
        rehearsals = [(start, self.at(start)) for start in change_points(character, self.house_rules)]
        for skill in dict.fromkeys([*plain, *(known.skill for known in character.skills)]):
            ability, tiers = label(ABILITY_OF[family_of(skill)]), []
            for start, rehearsal in rehearsals:
                check = rehearsal.check(skill)
                more = check.pool - character.ability_for(skill) - self.bonus_dice(start)
                tiers.append((start, _following(f"{{{ability}}}{more:+}".removesuffix("+0"), check)))
            spans = _spans(tiers)
            for command, span in spans:
                yield f"{command} {_quoted(label(skill))}" + (f" {span}" if len(spans) > 1 else "")

    def _uses(self, saved: SavedCombo, pointer: str, ref: Referee) -> list[list[tuple[int, Rehearsed]]]:
        """For each skill on offer, the combo at the start of each tier in which its effects may be used."""
        first = self.at(0)
        lowest = max(effect.min_encroachment for effect in first.effects_of(saved, pointer))
        if saved.weapon:
            named(self.character.weapons, saved.weapon, f"{pointer}/weapon")
        starts = [
            lowest,
            *(start for start in change_points(self.character, self.house_rules, saved) if start > lowest),
        ]
        skills, explained = first.skills_of(saved), Referee()
        try:
            self.at(max(lowest, self.character.encroachment)).use(saved, skills[0], explained)
            uses = [[(start, self.at(start).use(saved, skill, Referee())) for start in starts] for skill in skills]
        except Invalid as error:
            at = pointer + "/".join(error.pointer.split("/")[:3])
            raise Invalid(at, error.phrase.key, **error.phrase.args) from None
        for step in explained.steps:
            if step.phrase.rule == "dx3.combo.sheet_figures" and not step.phrase.key.endswith("/field"):
                ref.step("dx3.combo.sheet_figures/exported", name=saved.name, why=step.phrase)
        return uses

    def _combo(self, saved: SavedCombo, pointer: str, ref: Referee) -> Iterator[str]:
        uses, name = self._uses(saved, pointer, ref), _quoted(saved.name)
        _, first = uses[0][0]
        if first.violations:
            for broken in first.violations:
                ref.step("dx3.use.apply/not_exported", name=saved.name, why=broken.text)
            return
        yield from self._preparations(saved)
        yield f"コンボ{name}" + "＋".join(map(_quoted, saved.effects))
        for tiers in uses:
            yield from self._check_lines(name, tiers)
        damages = (_spans([(start, _damage(use)) for start, use in tiers]) for tiers in uses if first.attacks)
        for command, span in dict.fromkeys(line for spans in damages for line in spans):
            yield f"{command} {name}ダメージ {span}"
        yield from self._pay(first.combo.cost)

    def _check_lines(self, name: str, tiers: Sequence[tuple[int, Rehearsed]]) -> Iterator[str]:
        checks = [(start, use.check) for start, use in tiers if use.check]
        skill = _quoted(label(tiers[0][1].combo.skill or "none"))
        if not checks:
            return
        following = [(start, _following(str(check.pool - self.bonus_dice(start)), check)) for start, check in checks]
        for command, span in _spans(following):
            yield f"{command} {name}判定{skill} {span}"
        for command, span in _spans([(start, _fixed(check)) for start, check in checks]) if self.tier_lines else ():
            yield f"{command} {name}{skill} {span}"

    def _preparations(self, saved: SavedCombo) -> Iterator[str]:
        """The other actions that the sheet's figures count on, so that their costs are not forgotten."""
        listed = {name_key(name) for name in (saved.figures.includes if saved.figures else ())}
        listed -= {name_key(name) for name in saved.effects}
        for effect in self.character.effects:
            if name_key(effect.name) in listed and "constant" not in effect.timings:
                yield f"併用{_quoted(effect.name)}（{label(effect.timings[0])}）"
                yield from self._pay(ComboCost(**vars(read_cost(effect.cost))))

    def _pay(self, cost: ComboCost) -> Iterator[str]:
        if (cost.fixed or cost.d10) and not self.character.fixed_encroachment:
            yield f":{ENCROACHMENT}+{cost_words(cost)}"


def palette_work(character: Character, house_rules: HouseRules) -> int:
    rehearsal, held = Rehearsal(character, 0, house_rules), len(character.effects)
    work = len(change_points(character, house_rules)) * (8 + len(character.skills)) * (1_000 + 300 * held)
    for index, saved in enumerate(character.combos):
        rehearsal.effects_of(saved, f"/character/combos/{index}")
        actions = 1 + min(held, len(saved.figures.includes) if saved.figures else 0)
        each = actions * (10_000 + 600 * held) + 2_000 * len(saved.effects)
        work += each * len(change_points(character, house_rules, saved)) * len(rehearsal.skills_of(saved))
    return work
