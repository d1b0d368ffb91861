"""Fragments that are understood, and leave a session nothing to do."""

from dataclasses import replace

from .draft import Draft, require
from .grammar import NAME, NAMES, THIS, Match, fragment
from .sizes import AMOUNT

# These are settled when the sheet is made, are so anyway, or are for the players to respect.
_REMARKS = (
    f"前提(?:条件)?:?{NAMES}",
    f"(?:このエフェクトの)?取得には{NAMES}が必要(?:とな?る|である)?",
    f"(?:あなたは)?[^、]{{2,12}}専用アイテムから(?:{AMOUNT}個|ひとつ)を?選択し、常備化(?:できる|する)",
    "GMが許可すれば、プリプレイで選択し直せる",
    "(?:対象が非オーヴァードの場合、|非オーヴァード(?:の対象)?は)オーヴァード(?:として|に)覚醒する可能性がある",
    "(?:判定が発生する場合、)?(?:判定は)?(?:それぞれ)?別[途個]に処理すること",
    "(?:(?:このエフェクトを)?取得した場合、?|取得時に?)?(?:あなたの)?(?:侵蝕率基本値|基本侵蝕[率値]?|侵蝕基本値|基礎侵蝕[率値]?)"
    r"[をがに]?\+[0-9]{1,2}%?(?:すること|する|される)?",
    f"(?:このエフェクトを)?取得した場合、{NAME}の侵蝕値[にを]\\+[0-9]する",
    f"(?:キャラクター作成時、およびアフタープレイにおける常備化ポイントの計算の際、)?常備化(?:ポイント|P|点)[をに]?\\+{AMOUNT}(?:する)?",
    f"取得時にあなたの取得しているシンドロームからひとつを選び、{NAME}のように記述して、シンドロームごとに別エフェクトとして扱う",
    "このエフェクトは選択したシンドロームのエフェクトとして扱う(?:こと)?",
    "難易度:自動成功のような、判定を行わないものには使用できない",
    "(?:詳細は|詳しくは)?P[0-9]{1,3}[もを]参照(?:すること)?",
    "(?:この効果で)?(?:LVの上限|レベルの上限|最大レベル|最大LV)を[超越]え(?:てもよい|られる|ることができる)",
    f"{THIS}重複しない",
    f"{THIS}あなた[をは]対象に(?:も)?できる",
    "攻撃を行うエフェクトと組み合わせて使用する",
    "この装甲値は(?:他の|装備している)?防具(?:の装甲値)?と重複する",
    "(?:この効果で)?(?:エフェクトの)?使用回数は(?:増加しない|増えない|変化しない)",
    "全力移動の(?:移動)?距離も(?:変化する|変更される)ことに注意(?:すること)?",
    "(?:このエフェクトによる)?行動値への?修正は他のエフェクトに優先する|このエフェクトによる行動値の修正は他のエフェクトに優先する",
    "(?:(?:対象は)?この(?:エフェクトの)?効果[をは](?:対象が)?|対象は)?拒否(?:して(?:も)?よい|するか選べる|可能|できる|可)",
    "効果に同意(?:する|した)対象にしか使用できない|対象の同意が必要(?:とな?る|である)?",
    f"{THIS}{NAME}の前提条件を満たす",
    rf"財産ポイント[をに]\+{AMOUNT}(?:する)?",
    f"{THIS}いつでも(?:使用|宣言)(?:できる|可能|可)",
    f"{THIS}対象が判定を行っている最中にも使用できる",
)


@fragment("|".join(f"(?:{remark})" for remark in _REMARKS))
def _remark(draft: Draft, found: Match) -> None:
    draft.unconditional()
    draft.frame = replace(draft.frame, spent=True)


@fragment(
    "他のタイミング:(セットアップ|イニシアチブ|マイナー)(?:プロセス|アクション)のエフェクトと組み合わせ(?:可能|られる)"
)
def _as_any_effect(draft: Draft, found: Match) -> None:
    require(draft.timed({"セットアップ": "setup", "イニシアチブ": "initiative", "マイナー": "minor"}[found[1]]))


@fragment("(?:攻撃に対する)?リアクションとして使用(?:する|できる)")
def _as_its_row_says(draft: Draft, found: Match) -> None:
    require(draft.timed("reaction"))
    draft.unconditional()
