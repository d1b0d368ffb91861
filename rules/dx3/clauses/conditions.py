"""If: what must be true of a clause's recipient, or of whoever is on the other side of its action."""

from typing import Annotated, Literal, Self, get_args

from annotated_types import Len, MaxLen

from ...core.errors import Invalid
from ...core.model import Name, Named, Tagged, model, replace
from ...core.wording import Argument, Phrase
from ..formulas import Formula
from ..terms import ABILITY_OF, EffectSkill, Syndrome, family_of, name_key, stem_of, word
from .amounts import Figure, at
from .kinds import EffectKind, label_word, name_word
from .parties import Party, Situation
from .words import joined, phrase

BARE_HANDS = "bare_hands"
_SYNDROMES = get_args(get_args(Syndrome)[0])

Status = Annotated[
    Literal["pressure", "rigor", "taint", "daze", "berserk", "hatred"],
    Named("Dx3Status", "A bad status (バッドステータス): 重圧, 硬直, 邪毒, 放心, 暴走 or 憎悪."),
]
Doing = Annotated[
    Literal[
        "major", "reaction", "auto", "attack", "melee_attack", "ranged_attack", "single_target", "area",
        "dodge", "guard", "cover", "impulse", "effects",
    ],
    Named(
        "Dx3Doing",
        "What a character is doing. Several are true at once: a sword blow is `major`, `attack`, `melee_attack` and "
        "`single_target`. `area` is an attack on 範囲, `impulse` an impulse check (衝動判定), and `effects` anything "
        "done with effects.",
    ),
]  # fmt: skip
Standing = Annotated[
    Literal[
        "user", "overed", "acted", "moved", "unhurt", "engaged", "flight", "stealth", "in_battle", "first_round",
        "targeting_user", "ally", "lois", "servant", "summoned", "downed",
    ],
    Named(
        "Dx3Standing",
        "How a character stands. `user` is the effect's own user, `moved` is in this round, `unhurt` is at its "
        "maximum HP, and `engaged` is in one engagement with the other side. `targeting_user` is that its action "
        "has the user among its targets. An `ally` is on the user's side, a `lois` has the name of one of the user's "
        "Loises or Tituses, and a `servant` is the user's, while `summoned` is anybody's.",
    ),
]  # fmt: skip
_TOWARDS_THE_USER = frozenset({"user", "targeting_user", "ally", "lois", "servant"})


def _named(wanted: tuple[str, ...], present: frozenset[str]) -> bool:
    """`オリジン` covers `オリジン:アニマル`."""
    keys = {key for name in present for key in (name_key(name), stem_of(name))}
    return any(name_key(name) in keys for name in wanted)


@model
class Test:
    """What every condition has."""

    of: Literal["recipient", "opponent"] = "recipient"
    """Whom it is about: the clause's recipient, or whoever is on the other side of the recipient's action."""
    negated: bool = False
    """Whether it must be false."""
    on_trigger: bool = False
    """For what stays in force from a later `when`: test it once, at that moment, and not each time that it applies."""

    @property
    def is_relative(self) -> bool:
        """Whether it depends on who the effect's user is."""
        return False

    def settled(self, level: int) -> Self:
        return self

    def true_of(self, party: Party) -> bool:
        raise NotImplementedError

    def about(self) -> Argument:
        raise NotImplementedError

    def holds(self, situation: Situation) -> bool:
        return self.true_of(situation.opponent if self.of == "opponent" else situation.own) != self.negated

    def says(self) -> Phrase:
        return phrase(f"{'unless' if self.negated else 'if'}.{self.of}", fact=self.about())


@model
class IfDoing(Test):
    """The kind of action, such as a melee attack or a dodge."""

    type: Literal["doing"]
    any_of: Annotated[tuple[Doing, ...], Len(1, 16)]
    """One of these is enough."""

    def true_of(self, party: Party) -> bool:
        return not party.doing.isdisjoint(self.any_of)

    def about(self) -> Argument:
        return phrase("doing", what=joined([phrase(f"doing.{kind}") for kind in self.any_of], "or"))


@model
class IfSkill(Test):
    """The skill of the check (技能), or its ability (能力値)."""

    type: Literal["skill"]
    any_of: Annotated[tuple[EffectSkill, ...], Len(1, 12)]
    """Skills such as `melee` or `info:UGN`, or abilities such as `body`."""

    def true_of(self, party: Party) -> bool:
        if party.skill is None:
            return False
        family = family_of(party.skill)
        return any(
            skill.casefold() in (party.skill.casefold(), family, ABILITY_OF.get(family)) for skill in self.any_of
        )

    def about(self) -> Argument:
        return phrase("skill", what=joined([word(skill) for skill in self.any_of], "or"))


@model
class IfSyndrome(Test):
    """The action has an effect of a syndrome (〜のエフェクトを組み合わせた)."""

    type: Literal["syndrome"]
    any_of: Annotated[tuple[Syndrome, ...], Len(1, 16)]
    """One of these is enough."""

    def true_of(self, party: Party) -> bool:
        return not party.syndromes.isdisjoint(self.any_of)

    def about(self) -> Argument:
        return phrase("syndrome", what=joined([word(syndrome) for syndrome in self.any_of], "or"))


@model
class IfCombined(Test):
    """The action has a named effect (《〜》と組み合わせて, 《〜》と同時に)."""

    type: Literal["combined"]
    any_of: Annotated[tuple[Name, ...], Len(1, 8)]
    """Effects' names. A name also covers that name followed by a colon and anything."""

    def true_of(self, party: Party) -> bool:
        return _named(self.any_of, party.effects | party.labels)

    def about(self) -> Argument:
        return phrase("combined", what=joined([phrase("name", name=name) for name in self.any_of], "or"))


@model
class IfKind(Test):
    """The action has an effect of a kind (「難易度：自動成功」のエフェクト)."""

    type: Literal["kind"]
    any_of: Annotated[tuple[EffectKind, ...], Len(1, 8)]
    """One of these is enough."""

    def true_of(self, party: Party) -> bool:
        return not party.labels.isdisjoint(self.any_of)

    def about(self) -> Argument:
        return phrase("kind", what=joined([label_word(kind) for kind in self.any_of], "or"))


@model
class IfUnder(Test):
    """A named effect is in force on the character (《〜》の効果中)."""

    type: Literal["under"]
    any_of: Annotated[tuple[Name, ...], Len(1, 8)]
    """Effects' names, traits or syndromes. A name also covers that name followed by a colon and anything."""

    def true_of(self, party: Party) -> bool:
        return _named(self.any_of, party.under)

    def about(self) -> Argument:
        return phrase("under", what=joined([name_word(name) for name in self.any_of], "or"))


@model
class IfWeapon(Test):
    """The weapon in use (〜による攻撃)."""

    type: Literal["weapon"]
    any_of: Annotated[tuple[Name, ...], Len(1, 8)]
    """`bare_hands` (素手), a weapon's name or trait, or the name, trait or syndrome of the effect that made it."""

    def true_of(self, party: Party) -> bool:
        return _named(self.any_of, party.weapon)

    def about(self) -> Argument:
        names = [word(name) if name == BARE_HANDS else name_word(name) for name in self.any_of]
        return phrase("weapon", what=joined(names, "or"))


@model
class IfStatus(Test):
    """A bad status (バッドステータスを受けている間)."""

    type: Literal["status"]
    any_of: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """Empty is any bad status."""

    def true_of(self, party: Party) -> bool:
        return not party.statuses.isdisjoint(self.any_of) if self.any_of else bool(party.statuses)

    def about(self) -> Argument:
        return phrase("status", what=joined([phrase(f"status.{status}") for status in self.any_of or ("any",)], "or"))


@model
class IfStanding(Test):
    """How the character stands, such as unacted (未行動) or in stealth (隠密状態)."""

    type: Literal["standing"]
    any_of: Annotated[tuple[Standing, ...], Len(1, 10)]
    """One of these is enough."""

    @property
    def is_relative(self) -> bool:
        return not _TOWARDS_THE_USER.isdisjoint(self.any_of)

    def true_of(self, party: Party) -> bool:
        return not party.standing.isdisjoint(self.any_of)

    def about(self) -> Argument:
        return joined([phrase(f"standing.{standing}") for standing in self.any_of], "or")


@model
class IfAtLeast(Test):
    """One of the character's numbers has reached a threshold."""

    type: Literal["at_least"]
    figure: Figure
    """Which number. Those of an item or of a named effect cannot be asked about."""
    value: Formula
    """The threshold."""
    over_other: bool = False
    """Whether it must be that much more than the other side's."""

    def __post_init__(self) -> None:
        if self.figure in (
            "level",
            "cost",
            "skill",
            "weapon_attack",
            "weapon_guard",
            "bare_hands_attack",
            "chosen_armor",
        ):
            raise Invalid("/figure", "dx3.clause/bad.figure")

    def settled(self, level: int) -> Self:
        return self if isinstance(self.value, int) else replace(self, value=at(self.value, level))

    def true_of(self, party: Party) -> bool:
        return party.figures.get(self.figure, 0) >= at(self.value, 1)

    def holds(self, situation: Situation) -> bool:
        if not self.over_other:
            return Test.holds(self, situation)
        lead = situation.own.figures.get(self.figure, 0) - situation.opponent.figures.get(self.figure, 0)
        return ((-lead if self.of == "opponent" else lead) >= at(self.value, 1)) != self.negated

    def about(self) -> Argument:
        key = "threshold.over" if self.over_other else "threshold"
        return phrase(key, figure=phrase(f"figure.{self.figure}"), value=self.value)


@model
class IfTrait(Test):
    """What the character is, such as a troop (トループ)."""

    type: Literal["trait"]
    any_of: Annotated[tuple[Name, ...], Len(1, 8)]
    """Its sheet's `traits`, its syndromes, or labels among its conditions."""

    def true_of(self, party: Party) -> bool:
        return _named(self.any_of, party.traits)

    def about(self) -> Argument:
        names = [word(name) if name in _SYNDROMES else phrase("trait", name=name) for name in self.any_of]
        return joined(names, "or")


@model
class IfEquipped(Test):
    """The character has an item, whether or not it is using it (〜を装備している間)."""

    type: Literal["equipped"]
    any_of: Annotated[tuple[Name, ...], Len(1, 8)]
    """The names or traits of weapons or armor that are not destroyed."""

    def true_of(self, party: Party) -> bool:
        return _named(self.any_of, party.equipment)

    def about(self) -> Argument:
        return phrase("equipped", what=joined([phrase("name", name=name) for name in self.any_of], "or"))


@model
class IfChosen(Test):
    """The action uses what the user named on declaring this effect (選択した〜)."""

    type: Literal["chosen"]
    kind: Literal["weapon", "skill", "ability", "effect"]
    """What the user names."""

    def true_of(self, party: Party) -> bool:
        return False

    def naming(self, name: str) -> "IfWeapon | IfSkill | IfCombined":
        """The condition that it becomes once the user has chosen."""
        if self.kind == "weapon":
            return IfWeapon(type="weapon", any_of=(name,), of=self.of, negated=self.negated)
        if self.kind == "effect":
            return IfCombined(type="combined", any_of=(name,), of=self.of, negated=self.negated)
        return IfSkill(type="skill", any_of=(name,), of=self.of, negated=self.negated)

    def about(self) -> Argument:
        return phrase(f"chosen.{self.kind}")


Fact = Annotated[
    IfUnder | IfStatus | IfStanding | IfAtLeast | IfTrait | IfEquipped,
    Tagged(),
    Named("Dx3Fact", "A condition on how a character is, whatever it is doing."),
]


@model
class IfEither(Test):
    """One of several facts about one character (〜か〜)."""

    type: Literal["either"]
    facts: Annotated[tuple[Fact, ...], Len(2, 4)]
    """One of these is enough. They leave `of` to this condition."""

    def __post_init__(self) -> None:
        if any(fact.of != "recipient" or fact.on_trigger or getattr(fact, "over_other", False) for fact in self.facts):
            raise Invalid("/facts", "dx3.clause/bad.either")

    @property
    def is_relative(self) -> bool:
        return any(fact.is_relative for fact in self.facts)

    def settled(self, level: int) -> Self:
        facts = tuple(fact.settled(level) for fact in self.facts)
        return self if facts == self.facts else replace(self, facts=facts)

    def true_of(self, party: Party) -> bool:
        return any(fact.true_of(party) != fact.negated for fact in self.facts)

    def about(self) -> Argument:
        return joined([phrase("not", fact=f.about()) if f.negated else f.about() for f in self.facts], "or")


Condition = Annotated[
    IfDoing | IfSkill | IfSyndrome | IfCombined | IfKind | IfWeapon | IfChosen
    | IfUnder | IfStatus | IfStanding | IfAtLeast | IfTrait | IfEquipped | IfEither,
    Tagged(),
    Named("Dx3Condition", "Something that must be true for a clause to apply."),
]  # fmt: skip
