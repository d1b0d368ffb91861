"""Fragments that are understood, and leave a session nothing to do."""

from dataclasses import replace

from .draft import Draft, require
from .grammar import DOES, NAMES, Match, fragment
from .kinds import TIMINGS
from .sizes import AMOUNT, NAME

# These are settled when the sheet is made, are so anyway, or are for the players to respect.
_ON_LEARNING = "(?:(?:このエフェクト[をの])?取得(?:(?:した|する)(?:場合|時)|時|すると|することで)[に、]?)"
_REMARKS = (
    f"前提(?:条件)?[:は]?{NAMES}(?:の取得|の?(?:[0-9]{{1,2}}(?:レベル|LV)|LV[0-9]{{1,2}})(?:以上)?)?",
    f"(?:このエフェクト[のを])?取得(?:する(?:ため)?)?には{NAMES}(?:の取得)?(?:が必要(?:になる|である)?|を取得して(?:いなければならない|いる必要がある))",
    f"{NAMES}を取得してい(?:なければ取得できない|る(?:場合|キャラクター)のみ取得できる)",
    f"{NAME}の前提条件を満た(?:す|し、その効果を適用できる)",
    f"(?:{NAME}|他のエフェクト)の効果と(?:重複|累積)する",
    "対象が望まない場合、(?:この)?効果は(?:適用されない|ない)|対象の同意がある場合のみ使用できる",
    f"[^、]{{2,12}}専用アイテム(?:の中)?(?:から|を)(?:{AMOUNT}個|を?ひとつ)(?:まで)?を?(?:選択し[、て])?(?:取得し、)?(?:常備化|取得){DOES}",
    "侵蝕[値率]は(?:合計し、|通常(?:どお|通)りに?)(?:上昇する|上昇させる)",
    f"^このエフェクトは(?:[^、0-9]{{2,16}}のみ取得できる|{NAMES}と同時に取得できない|経験点(?:で|によって)は?(?:LV|レベル)アップ(?:でき|し)ない)",
    "GMが許可すれば、プリプレイで選択し直せる",
    rf"{_ON_LEARNING}?(?:あなたの)?侵蝕率基本値[をがには]?\+\(?[0-9]{{1,2}}\)?[%点]?{DOES}",
    rf"{_ON_LEARNING}{NAME}の侵蝕値[にをが]\+[0-9]{DOES}",
    rf"(?:キャラクター作成時と[^、]{{1,30}}時、)?(?:常備化|財産)(?:ポイント|P|点)[をにがは]?\+{AMOUNT}点?{DOES}",
    f"取得時にあなた[のが]取得しているシンドローム(?:をひとつ|からひとつを)選択し、{NAME}のように記述してシンドロームごとに別エフェクトとして扱う",
    "選択したシンドロームのエフェクトとして扱う",
    "^(?:たとえば|例えば)、?[^0-9]+(?:など|などだ|などである)$",
    "[^0-9、]{2,30}ことに注意(?:する)?$",
    "(?:[^、0-9]{1,24}(?:については|に関しては|は))?P\\.?[0-9]{1,3}[もを]?参照(?:する|の)?",
    "(?:対象が非オーヴァードの場合、|非オーヴァード(?:の対象|のキャラクター)?は|対象は)オーヴァード(?:として|に)覚醒する(?:可能性|こと|場合)がある",
    "(?:判定が発生する場合、)?(?:判定は)?(?:それぞれ)?(?:別[途個々]に?|個別に)(?:処理する|行う)",
    "難易度:自動成功の(?:ような、?判定を行わないもの|判定)には使用できない",
    "(?:LVの上限|最大LV|上限LV)を[超越]え(?:られる|る)",
    "(?:同じ(?:対象|キャラクター)に(?:対して)?は?)?(?:(?:この)?効果は)?(?:重複|累積)(?:しない|できない)",
    "あなた[をは]対象にも?(?:できる|含められる|選択できる)|あなたにも?使用できる",
    "攻撃を行うエフェクトと(?:のみ)?組み合わせ(?:て(?:のみ)?使用(?:する|できる)|られる)",
    "(?:この装甲値は)?(?:他の|装備している)?防具(?:の装甲値|のもの)?(?:と(?:重複|累積)する|に加算(?:する|される))",
    "(?:エフェクトの)?使用回数[はが](?:増加しない|増えない|変化しない|変わらない)",
    "(?:このエフェクトによる|この)?(?:行動値へ?の)?(?:修正|効果)?は?他のエフェクト(?:の効果)?(?:に|より)優先(?:する|される)",
    "(?:(?:(?:この(?:エフェクトの)?)?効果|このエフェクト)[をは](?:対象[がは])?)?拒否(?:するか選べる|できる)|この効果を受けるか(?:どうか)?は対象が(?:決定|選択)(?:する|できる)",
    "(?:効果に)?同意(?:する|した|している)(?:対象|キャラクター)に?のみ(?:使用|対象に)できる|対象の同意が必要(?:になる|である)?|対象が(?:同意しない|拒否した)場合、(?:使用できない|効果はない)",
    "(?:いつでも|任意の時[にで])使用(?:できる|する)",
    "判定を行っている最中に?で?も使用できる",
)


@fragment("|".join(f"(?:{remark})" for remark in _REMARKS))
def _remark(draft: Draft, found: Match) -> None:
    require("財産" not in found[0] or draft.timed("constant"))
    draft.unconditional()
    draft.frame = replace(draft.frame, spent=True)


_TIMING = f"({'|'.join(TIMINGS)})(?:プロセス|アクション)?"


@fragment(f"他のタイミング:{_TIMING}のエフェクトと組み合わせられる|{_TIMING}[でに]使用(?:する|できる)")
def _at_its_own_timing(draft: Draft, found: Match) -> None:
    require(draft.timed(TIMINGS[found[1] or found[2]]))
    draft.unconditional()


@fragment(f"{_TIMING}[でに](?=(?:戦闘|全力)移動)")
def _moves_at_its_own_timing(draft: Draft, found: Match) -> None:
    require(draft.timed(TIMINGS[found[1]]) and not draft.frame.span)


@fragment("^(?:シーン(?:に登場している|内の))?(?:任意の)?(?:キャラクター|対象)を(?:ひとり)?(?:対象に|選択)する$")
def _as_its_own_target(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target" and draft.row.target)


@fragment("(?:(?:あなた(?:への|に対する))?攻撃に対する)?リアクションとして使用(?:する|できる)")
def _as_its_row_says(draft: Draft, found: Match) -> None:
    require(draft.timed("reaction"))
    draft.unconditional()


@fragment(
    "(?:すべての)?(?:〈(?:情報:?|調達)〉の代わりに(?:使用して)?)?(?:〈[^〉]{2}〉で)?(?:情報収集|購入)判定(?:できる|を行う)"
)
def _as_its_own_check(draft: Draft, found: Match) -> None:
    """Any check can be made with an effect's own skill, and the GM says what it is for."""
    require(draft.timed("major") and draft.row.skills and not draft.frame.scope)
    draft.unconditional()
