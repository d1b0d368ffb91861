"""Messages that only stored events use."""

from ...core.wording import Messages, Text

MESSAGES: Messages = {
    "broom.move.modifiers/before": Text(
        "{team}: before the move is decided, squares change by {conditions:+} for conditions and {bonus:+} for the move bonus.",
        "{team}: 移動値を決める前に、状況で{conditions:+}Sq、移動力ボーナスで{bonus:+}Sq。",
    ),
    "broom.summary/race": Text("Finish: {placings}", "レース結果: {placings}"),
    "broom.term/distance": Text("{team} at {distance}", "{team} {distance}"),
    "broom.summary/adjust": Text(
        "{team}: pilot {pilot_hp} HP and {pilot_prana} prana, partner {partner_hp} HP and {partner_prana} prana",
        "{team}: パイロット HP{pilot_hp}・プラーナ{pilot_prana}、パートナー HP{partner_hp}・プラーナ{partner_prana}",
    ),
    "broom.judge.prana/left": Text(
        "{team}: the pilot has {pilot} prana left, and the partner {partner}.",
        "{team}: 残りプラーナはパイロット{pilot}点、パートナー{partner}点。",
    ),
}
