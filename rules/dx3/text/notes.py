"""What an effect's note was read as."""

from ...core.wording import Messages, Text

_NOTES = {
    "says": ("{text}", "{text}"),
    "nothing": ("Nothing is applied.", "適用するものはありません。"),
    "built_in": ("The rules play this effect by its name.", "このエフェクトはルールに組み込まれています。"),
    "melee": ("A melee attack.", "白兵攻撃。"),
    "ranged": ("A ranged attack.", "射撃攻撃。"),
    "dodge": ("A dodge.", "ドッジ。"),
    "guard": ("A guard.", "ガード。"),
    "sets_target": ("The combo's target becomes {target}.", "コンボの対象を{target}に変更。"),
    "sets_range": ("The combo's range becomes {range}.", "コンボの射程を{range}に変更。"),
    "bare_hands": (
        "The bare hands have attack power {attack}, guard {guard} and accuracy {accuracy}.",
        "素手は攻撃力{attack}、ガード値{guard}、命中{accuracy}。",
    ),
    "locks": ("No effect changes its {fields}.", "{fields}は変更不可。"),
    "bars": ("It does not combine with {names}.", "{names}とは組み合わせ不可。"),
    "alone": ("It is used alone.", "組み合わせ不可。"),
    "ignores_armor": ("It ignores armor.", "装甲無視。"),
    "excludes_own_engagement": ("It cannot target the user's own engagement.", "同エンゲージ不可。"),
    "fixed_level": ("Encroachment does not raise its level.", "侵蝕率でレベルアップしない。"),
    "summary.full": ("{name} is read in full.", "{name}の効果をすべて読み取りました。"),
    "summary.partial": ("{name} is read in part.", "{name}の効果を一部読み取りました。"),
    "summary.none": ("Nothing of {name} is read.", "{name}の効果は読み取れませんでした。"),
    "summary.narrative": ("{name} holds no rule.", "{name}は演出のみのエフェクトです。"),
}

MESSAGES: Messages = {f"dx3.note/{key}": Text(*words) for key, words in _NOTES.items()}
