"""A team: a broom, a pilot and a partner, and which of them rolls each judge."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from annotated_types import Interval

from ..core.errors import Invalid
from ..core.model import Amount, DiceCount, Name, Named, Number, model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say, violation
from .house_rules import MAX_RANKS, HouseRules
from .judges import Judge, JudgeResult, Sums, endless_violations, make_judge, prana_violations

MAX_TEAMS = 64

JudgeName = Literal["agility", "dexterity", "perception", "luck", "attack"]
PILOT_ABILITIES: tuple[Literal["dexterity", "perception", "luck"], ...] = ("dexterity", "perception", "luck")
Ranks = Annotated[int, Interval(ge=0, le=MAX_RANKS)]
Weapons = Annotated[
    Literal["both", "close_only", "ranged_only"],
    Named(
        "BroomRaidWeapons", "Whether a partner has weapons of range 0 (射程0) and longer, only range 0, or only longer."
    ),
]


@model
class Broom:
    """A broom (箒)."""

    agility: Number
    """Its agility at full move (全力移動時の敏捷度)."""
    move: Ranks | None = None
    """Its normal move in squares (通常移動力). Needed for a normal move in revisions 1 and 2."""


@model
class Rider:
    critical_values: Sums
    """The sums of 2D6 that are this rider's criticals (Ｃ値)."""
    fumble_values: Sums
    """The sums of 2D6 that are this rider's fumbles (Ｆ値)."""
    release_limit: Amount | None = None
    """The most prana that the rider may put into one judge (解放力); null leaves it unchecked."""


@model
class Pilot(Rider):
    """The rider who steers (パイロット), and who rolls the broom's agility judge."""

    dexterity: Number | None = None
    """Dexterity (器用度). Only a team with `exempt_at_normal_move` may leave out the three abilities."""
    perception: Number | None = None
    """Perception (知覚力)."""
    luck: Number | None = None
    """Luck (幸運度)."""


@model
class Partner(Rider):
    """The rider who shoots (パートナー)."""

    attack: Number
    """Attack (攻撃力)."""
    weapons: Weapons = "both"
    """The ranges that the partner's weapons cover. Anything but `both` weakens support."""


@model
class Bonus:
    """What is declared with one judge."""

    modifier: Number = 0
    """The sum of items, abilities and magic (修正)."""
    prana: DiceCount = 0
    """Prana (プラーナ) from the rider who rolls."""


@model
class Bonuses:
    """What is declared with each judge. A piloting judge takes the bonuses of the abilities that it uses."""

    agility: Bonus = Bonus()
    """For the broom's agility judge (敏捷度ジャッジ)."""
    dexterity: Bonus = Bonus()
    """For the pilot's dexterity judge (器用度ジャッジ)."""
    perception: Bonus = Bonus()
    """For the pilot's perception judge (知覚力ジャッジ)."""
    luck: Bonus = Bonus()
    """For the pilot's luck judge (幸運度ジャッジ)."""
    attack: Bonus = Bonus()
    """For the partner's attack judge (攻撃力ジャッジ)."""


@model
class Sheet:
    """What stays the same about a team from race to race."""

    name: Name
    """The team's name (チーム名)."""
    broom: Broom
    """The broom (箒)."""
    pilot: Pilot
    """The pilot (パイロット)."""
    partner: Partner
    """The partner (パートナー)."""
    exempt_at_normal_move: bool = False
    """The team passes the piloting judge unrolled at normal move (操縦ジャッジ免除), in revisions 1 and 2."""

    def __post_init__(self) -> None:
        for name in PILOT_ABILITIES:
            if self.ability(name) is None and not self.exempt_at_normal_move:
                raise Invalid(f"/pilot/{name}", "broom.input/ability")

    def ability(self, name: JudgeName) -> int | None:
        holder = self.broom if name == "agility" else self.partner if name == "attack" else self.pilot
        return getattr(holder, name)  # type: ignore[no-any-return]


@model
class Boosts:
    """What a team spends on one round, or on one race of revision 3."""

    move_bonus: Ranks = 0
    """How many "move +1" effects (移動力＋１) apply."""
    bonuses: Bonuses = Bonuses()
    """Modifiers and prana, by judge."""


@model
class Team(Boosts, Sheet):
    """A team (チーム): a broom, a pilot and a partner, with what they declare."""


def team_judge(team: Team, names: Sequence[JudgeName], house_rules: HouseRules, target: int | None = None) -> Judge:
    """The judge on one ability, or on the sum of two of the pilot's."""
    rider = team.partner if "attack" in names else team.pilot
    bonuses: list[Bonus] = [getattr(team.bonuses, name) for name in names]
    return Judge(
        ability=sum(team.ability(name) or 0 for name in names),
        critical_values=rider.critical_values,
        fumble_values=rider.fumble_values,
        modifier=sum(bonus.modifier for bonus in bonuses),
        prana=sum(bonus.prana for bonus in bonuses),
        release_limit=rider.release_limit,
        target=target,
        house_rules=house_rules,
    )


def judge_label(team: Sheet, names: Sequence[JudgeName]) -> Phrase:
    return say("broom.term/team_judge", team=team.name, abilities=[say(f"broom.term/{name}") for name in names])


def release_violations(team: Team, names: Sequence[JudgeName]) -> Iterator[Violation]:
    return prana_violations(team_judge(team, names, HouseRules()), judge_label(team, names))


def lacking_abilities(team: Sheet, names: Sequence[JudgeName]) -> Iterator[Violation]:
    if lacking := [say(f"broom.term/{name}") for name in names if team.ability(name) is None]:
        yield violation("broom.leg.exempt/lacking", team=team.name, abilities=lacking)


def judge_violations(team: Team, names: Sequence[JudgeName]) -> Iterator[Violation]:
    yield from lacking_abilities(team, names)
    yield from release_violations(team, names)


def endless_riders(team: Sheet) -> Iterator[Violation]:
    for name, rider in ("pilot", team.pilot), ("partner", team.partner):
        label = say("broom.term/team_judge", team=team.name, abilities=say(f"broom.term/{name}"))
        yield from endless_violations(rider.critical_values, rider.fumble_values, label)


def roll_team_judge(
    team: Team,
    names: Sequence[JudgeName],
    house_rules: HouseRules,
    purpose: str,
    ref: Referee,
    target: int | None = None,
) -> JudgeResult:
    return make_judge(team_judge(team, names, house_rules, target), judge_label(team, names), purpose, ref)
