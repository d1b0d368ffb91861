"""The routes of Yggdrasill."""

from rules.yggdrasill import ae, attacks, care, checks, contests, ending, initiative, odds, rises, skills, states
from rules.yggdrasill.play import PLAY
from rules.yggdrasill.text import LEDGER, MESSAGES

from ..http.rulings import RuleRouter
from .entry import Game
from .examples import yggdrasill as examples

router = RuleRouter("/v1/yggdrasill", "Yggdrasill")

CHECK_DICE = "all initial dice, then the fumble dice, then the critical dice wave by wave"

router.add(
    "/checks",
    checks.roll_check,
    id="yggdrasillRollCheck",
    summary="Roll a check",
    description="A skill check (技能判定) with its criticals, fumbles and AE. The total must exceed the target, "
    f"unless `house_rules.tie_succeeds` is set. Dice: {CHECK_DICE}.",
    examples=examples.CHECKS,
    rolls=True,
)
router.add(
    "/replacements",
    ae.price_replacement,
    id="yggdrasillPriceReplacement",
    summary="Price a replacement AE",
    description="The value and cost of a replacement AE (置き換え系AE). To roll with it, send the same fields as "
    "`replacement` in a check or in a side of a contest.",
    examples=examples.REPLACEMENTS,
)
router.add(
    "/faint-rolls",
    states.check_fainting,
    id="yggdrasillRollFaint",
    summary="See where a blow leaves a character",
    description="Dying, instant death, or a faint roll (気絶判定) if one is due. Dice: the parity die, then in "
    "battle the turns.",
    examples=examples.FAINT_ROLLS,
    rolls=True,
)
router.add(
    "/checks/odds",
    odds.check_odds,
    id="yggdrasillCheckOdds",
    summary="Give the odds of a check",
    description="The exact odds of a check, with every option and switch of the check route.",
    examples=examples.CHECKS,
    work=odds.check_work,
)
router.add(
    "/opposed-checks",
    contests.roll_opposed,
    id="yggdrasillRollOpposedCheck",
    summary="Roll an opposed check",
    description="The higher total wins (対抗ロール). Dice: the actor's check, the opponent's, then a die each, the "
    "actor's first, until a tie is broken.",
    examples=examples.OPPOSED_CHECKS,
    rolls=True,
)
router.add(
    "/derived-checks",
    contests.roll_derived,
    id="yggdrasillRollDerivedCheck",
    summary="Sense strength, or try an ambush",
    description="A derived check (派生判定): 強度感知 or 不意打ち. Any other that a table defines is a plain opposed "
    "check. Dice: as for an opposed check.",
    examples=examples.DERIVED_CHECKS,
    rolls=True,
)
router.add(
    "/difficulties",
    skills.look_up_difficulty,
    id="yggdrasillLookUpDifficulty",
    summary="Look up the difficulty table",
    description="The targets (目標値) for a difficulty code, for the rank that suits a skill, or the whole table.",
    examples=examples.DIFFICULTIES,
)
router.add(
    "/initiatives",
    initiative.roll_initiative,
    id="yggdrasillRollInitiative",
    summary="Order a round",
    description="The order of action (行動順). Dice: for each action value that both sides have, highest first, "
    "a die for the PCs and one for the enemies until they differ.",
    examples=examples.INITIATIVES,
    rolls=True,
)
router.add(
    "/attacks",
    attacks.roll_attack,
    id="yggdrasillRollAttack",
    summary="Roll an attack",
    description="Hit against evade, with smash, decisive hit and the opening for a counter, then damage. "
    "Dice: the hit check, the evade check, tie-breaks (the attacker's first), then on a hit all "
    "damage dice.",
    examples=examples.ATTACKS,
    rolls=True,
)
router.add(
    "/attacks/odds",
    odds.attack_odds,
    id="yggdrasillAttackOdds",
    summary="Give the odds of an attack",
    description="The exact chance to hit and distribution of damage, with the dice that smashes and decisive hits add.",
    examples=examples.ATTACK_ODDS,
    work=odds.attack_work,
)
router.add(
    "/first-aid-checks",
    care.give_first_aid,
    id="yggdrasillRollFirstAid",
    summary="Give first aid",
    description="First aid (応急処置) and its limits. Dice: the check, then the healing.",
    examples=examples.FIRST_AID_CHECKS,
    rolls=True,
)
router.add(
    "/item-uses",
    care.take_item,
    id="yggdrasillUseItem",
    summary="Use a recovery item",
    description="One of the four マグナムタフネス. Dice: 1D6, or 2D6 for ブラック.",
    examples=examples.ITEM_USES,
    rolls=True,
)
router.add(
    "/rests",
    care.take_rest,
    id="yggdrasillRollRest",
    summary="Rest for a scene",
    description="A scene of rest (休憩). Dice: one, for HP, PP and runaway alike.",
    examples=examples.RESTS,
    rolls=True,
)
router.add(
    "/sleeps",
    care.take_sleep,
    id="yggdrasillRollSleep",
    summary="Sleep for a night",
    description="A full sleep (睡眠). Dice: 2D6 for HP and PP, then 2D6 for runaway.",
    examples=examples.SLEEPS,
    rolls=True,
)
router.add(
    "/resuscitations",
    care.resuscitate,
    id="yggdrasillRollResuscitation",
    summary="Try to resuscitate",
    description="One try at resuscitation (蘇生). Dice: the number of tries, unless it is given or the PC is "
    "dead; the check; then on a success 2D6 HP.",
    examples=examples.RESUSCITATIONS,
    rolls=True,
)
router.add(
    "/condition-rolls",
    rises.open_with_condition,
    id="yggdrasillRollCondition",
    summary="Roll a character's condition",
    description="The condition roll (コンディションロール). Dice: 2D6 for maximum HP, then 2D6 for maximum PP and "
    "runaway.",
    examples=examples.CONDITION_ROLLS,
    rolls=True,
)
router.add(
    "/runaway-rises",
    rises.resolve_rise,
    id="yggdrasillRaiseRunaway",
    summary="Raise runaway and make the rolls that fall due",
    description="Activation, factor dice and every runaway roll (暴走ロール) of a rise. A misfire's attack and any "
    "faint roll are left to their own routes. Dice: `rise_dice`; a die for each level of a "
    "regeneration type; then threshold by threshold, its table's die and the dice of its effect.",
    examples=examples.RUNAWAY_RISES,
    rolls=True,
)
router.add(
    "/settlements",
    ending.settle,
    id="yggdrasillSettleScenario",
    summary="Settle the end of a scenario",
    description="One character's factor dice, debt, suppression (抑制ロール), karma, collapse and next start. "
    "Dice: the debt or the suppression, then any aftereffect.",
    examples=examples.SETTLEMENTS,
    rolls=True,
)
router.add(
    "/settlements/odds",
    odds.suppression_odds,
    id="yggdrasillSuppressionOdds",
    summary="Give the odds of suppression",
    description="For each number of factor dice that can be committed, the exact chance of ending below 100%, "
    "with and without 昇華者, and where the next session starts.",
    examples=examples.SETTLEMENT_ODDS,
    work=odds.suppression_work,
)

GAME = Game(
    id="yggdrasill",
    title=router.tag,
    description="鋼鉄のユグドラシル: checks, attacks, recovery, runaway and the end of a scenario.",
    ledger=LEDGER,
    messages=MESSAGES,
    operations=router.operations,
    play=PLAY,
)
