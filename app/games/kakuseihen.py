"""The routes of Kakuseihen."""

from starlette.requests import Request
from starlette.responses import Response

from rules.kakuseihen.actions import CATALOGUE, Catalogue
from rules.kakuseihen.attacks import roll_attack
from rules.kakuseihen.checks import roll_check
from rules.kakuseihen.damage import roll_damage
from rules.kakuseihen.fate import count_allowance, price_fate
from rules.kakuseihen.initiative import order_initiative
from rules.kakuseihen.odds import attack_odds, attack_work, check_odds
from rules.kakuseihen.play import PLAY
from rules.kakuseihen.reactions import count_evasion
from rules.kakuseihen.statuses import roll_recovery
from rules.kakuseihen.text import LEDGER, MESSAGES
from rules.kakuseihen.turns import validate_turn

from ..http.operations import Operation
from ..http.parsing import adapter
from ..http.replies import json_reply, speaker
from ..http.rulings import RuleRouter
from .entry import Game
from .examples import kakuseihen as examples

router = RuleRouter("/v1/kakuseihen", "Kakuseihen")

router.add(
    "/checks",
    roll_check,
    id="kakuseihenRollCheck",
    summary="Roll a check",
    description="A percentile check (判定) with its modifiers, doubles, automatic success and weapon accidents. "
    "To reroll with fate, send the same body again: a raised value stays raised.\n\n"
    "Dice: two d10, then two more if the weapon wears. An automatic success rolls none.",
    examples=examples.CHECKS,
    rolls=True,
)
router.add(
    "/checks/odds",
    check_odds,
    id="kakuseihenCheckOdds",
    summary="Get the odds of a check",
    description="The exact chances of a check (判定), of a fate reroll saving it, and of a weapon accident. "
    "The distribution's values are the readings.",
    examples=examples.CHECKS,
)
router.add(
    "/damage",
    roll_damage,
    id="kakuseihenRollDamage",
    summary="Roll damage",
    description="Power (威力) with fate and spread, through affinity, a fumbled dodge and defense.\n\n"
    "Dice: d6, each finishing its chain of sixes before the next.",
    examples=examples.DAMAGE,
    rolls=True,
)
router.add(
    "/attacks",
    roll_attack,
    id="kakuseihenRollAttack",
    summary="Resolve an attack",
    description="One attack (攻撃): the check, weapon accidents, each target's reaction, power, affinity and side "
    "effects. A second semi-auto shot or an extra attack is another request, with the weapon as this one left it.\n\n"
    "Dice: the attacker's two d10 and any wear; on a success, two d10 for each reaction in the order of `targets`; "
    "then, if anybody is hit, one set of power dice for all.",
    examples=examples.ATTACKS,
    rolls=True,
)
router.add(
    "/attacks/odds",
    attack_odds,
    id="kakuseihenAttackOdds",
    summary="Get the odds of an attack",
    description="The exact chance that one attack hits one target, its damage, and the chance to take `hp`. "
    "Criticals, defenses, and heavy and power hits each count with their own damage.",
    examples=examples.ATTACK_ODDS,
    work=attack_work,
)
router.add(
    "/turns/validate",
    validate_turn,
    id="kakuseihenValidateTurn",
    summary="Validate a turn",
    description="Whether these actions fit in one turn (手番), with every violation and the modifiers that follow.",
    examples=examples.TURNS,
)
router.add(
    "/initiatives",
    order_initiative,
    id="kakuseihenOrderInitiative",
    summary="Order the initiative",
    description="The order of action (行動順) by movement, with waiting and delaying. Ties keep the order sent.",
    examples=examples.INITIATIVE,
)
router.add(
    "/fate/allowances",
    count_allowance,
    id="kakuseihenCountFateAllowance",
    summary="Count a day's fate",
    description="How many fate points (命運) a character may still spend on an in-game day, scenario fate included.",
    examples=examples.FATE_ALLOWANCES,
)
router.add(
    "/fate/effects",
    price_fate,
    id="kakuseihenCountFateEffects",
    summary="See what fate buys",
    description="The healing, or the power dice, that fate points (命運) buy at an awakening stage.",
    examples=examples.FATE_EFFECTS,
)
router.add(
    "/evasions",
    count_evasion,
    id="kakuseihenCountEvasion",
    summary="Count evasion values",
    description="Melee, ranged and magic evasion (回避) from the rulebook's values.",
    examples=examples.EVASIONS,
)
router.add(
    "/recoveries",
    roll_recovery,
    id="kakuseihenRollRecovery",
    summary="Roll to recover from a status",
    description="A check to remove a bad status (BS), in battle or after it.\n\nDice: two d10.",
    examples=examples.RECOVERIES,
    rolls=True,
)


async def list_actions(request: Request) -> Response:
    voice = speaker(request)
    return json_reply(adapter(Catalogue).dump_json(CATALOGUE, context=voice), voice)


router.operations.append(
    Operation(
        method="GET",
        path=f"{router.prefix}/actions",
        handler=list_actions,
        id="kakuseihenListActions",
        tag=router.tag,
        summary="List actions and timings",
        description="Every action (行動) with its class and any check that it needs, and every timing of skills.",
        answer=Catalogue,
    )
)

GAME = Game(
    id="kakuseihen",
    title=router.tag,
    description="真・女神転生TRPG 覚醒篇, with one table's house rules.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
    play=PLAY,
)
