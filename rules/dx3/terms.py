"""The game's vocabulary: syndromes, timings, skills, targets, ranges and names."""

from functools import lru_cache
from typing import Annotated, Literal
from unicodedata import normalize

from annotated_types import Interval, Len

from ..core.errors import Invalid
from ..core.model import MAX_NUMBER, Amount, Checked, Named, Number, model
from ..core.wording import Argument, say
from .text.terms import MESSAGES as _WORDS

Syndrome = Annotated[
    Literal[
        "angel_halo", "balor", "black_dog", "bram_stoker", "chimaera", "exile", "hanuman", "morpheus", "neumann",
        "orcus", "salamandra", "solaris", "ouroboros", "azathoth", "mistilteinn", "gleipnir",
    ],
    Named("Dx3Syndrome", "A syndrome (シンドローム)."),
]  # fmt: skip
Timing = Annotated[
    Literal["setup", "initiative", "minor", "major", "reaction", "auto", "cleanup", "constant"],
    Named("Dx3Timing", "When an effect is declared (タイミング)."),
]
AttackKind = Annotated[Literal["melee", "ranged"], Named("Dx3AttackKind", "A melee (白兵) or ranged (射撃) attack.")]
ReactionKind = Annotated[Literal["dodge", "guard"], Named("Dx3ReactionKind", "A dodge (ドッジ) or a guard (ガード).")]
Ability = Annotated[Literal["body", "sense", "mind", "social"], Named("Dx3Ability", "An ability (能力値).")]
Side = Annotated[Literal["pc", "enemy"], Named("Dx3Side", "A player character or an enemy (エネミー).")]
Difficulty = Annotated[
    Literal["automatic", "opposed"] | Number,
    Named("Dx3Difficulty", "Automatic success (自動成功), an opposed check (対決), or the total to meet (難易度)."),
]


@model
class Count:
    """A number of targets (n体)."""

    count: Annotated[int, Interval(ge=1, le=MAX_NUMBER)]
    """How many at most."""


@model
class Meters:
    """A range in metres."""

    meters: Amount
    """How far at most."""


TargetWord = Literal["self", "single", "area", "area_selective", "scene", "scene_selective"]
RangeWord = Literal["close", "weapon", "sight"]
Target = Annotated[TargetWord | Count, Named("Dx3Target", "Whom a combo affects (対象).")]
Range = Annotated[RangeWord | Meters, Named("Dx3Range", "How far a combo reaches (射程).")]
WeaponRange = Annotated[Literal["close", "sight"] | Meters, Named("Dx3WeaponRange", "How far a weapon reaches (射程).")]

ABILITY_SKILLS = {
    "body": ("melee", "dodge", "ride"),
    "sense": ("ranged", "perception", "art"),
    "mind": ("rc", "will", "knowledge"),
    "social": ("negotiation", "procure", "info"),
}
ABILITY_OF = {skill: ability for ability, skills in ABILITY_SKILLS.items() for skill in skills}
SPECIALIZED = ("ride", "art", "knowledge", "info")


@lru_cache(maxsize=1024)
def _skill(text: str, also: tuple[str, ...] = ()) -> str:
    family, colon, specialty = (part.strip() for part in normalize("NFKC", text).partition(":"))
    family = family.lower()
    if family in SPECIALIZED and specialty:
        if len(skill := f"{family}:{specialty}") > 100:
            raise Invalid("", "input/too_long", limit=100)
        return skill
    if colon or not (family in ABILITY_OF or family in also):
        raise Invalid("", "dx3.input/skill", options=[*ABILITY_OF, *also], specialized=SPECIALIZED)
    return family


Skill = Annotated[str, Len(1, 100), Checked(_skill)]
SkillOrAbility = Annotated[str, Len(1, 100), Checked(lambda text: _skill(text, (*ABILITY_SKILLS,)))]
EffectSkill = Annotated[str, Len(1, 100), Checked(lambda text: _skill(text, (*ABILITY_SKILLS, "syndrome")))]


def family_of(skill: str) -> str:
    """`info` for `info:UGN`."""
    return skill.partition(":")[0]


_AUTOMATIC_NAMES = {"ワーディング": "warding", "リザレクト": "resurrect", "コンセントレイト": "concentrate"}


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What makes two names the same: width, case, spaces, 《》 and the language of an automatic effect do not count."""
    stem, colon, rest = "".join(normalize("NFKC", name).casefold().split()).strip("《》").partition(":")
    return _AUTOMATIC_NAMES.get(stem, stem) + colon + rest


def concentrate_name(syndrome: str) -> str:
    """As a Japanese table writes it."""
    return shown_name(f"コンセントレイト:{syndrome}")


def shown_name(name: str) -> str:
    worded = _WORDS.get(f"name/{name}")
    return worded.ja if worded else name


def stem_of(name: str) -> str:
    """`concentrate` for `コンセントレイト:キュマイラ`."""
    return name_key(name).partition(":")[0]


@lru_cache(maxsize=1024, typed=True)
def word(value: str | int | Count | Meters | None) -> Argument:
    """A value of the game's own, ready to be put into either language."""
    if isinstance(value, str):
        family, _, specialty = value.partition(":")
        term = say(f"dx3.term/{family}")
        return say("dx3.term/specialty", skill=term, specialty=specialty) if specialty else term
    if isinstance(value, Count):
        return say("dx3.term/count", count=value.count)
    if isinstance(value, Meters):
        return say("dx3.term/meters", meters=value.meters)
    if isinstance(value, bool):
        return say("dx3.term/yes" if value else "dx3.term/no")
    return say("dx3.term/none") if value is None else value


def field_word(field: str, value: str | int | Count | Meters | None) -> Argument:
    """A combo field's value. `dodge` is 回避 as a skill and ドッジ as a reaction."""
    return word("dodging" if value == "dodge" and field == "reaction_kind" else value)
