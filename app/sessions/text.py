"""The session engine's own wording."""

from rules.core.wording import Messages, Text

MESSAGES: Messages = {
    "summary/note": Text("{text}", "{text}"),
    "summary/dice_spent": Text(
        "A “{command}” command failed after its dice were drawn. They are spent.",
        "「{command}」コマンドはダイスを振った後に失敗しました。そのダイスは消費されました。",
    ),
    "problem/full_share": Text(
        "This seat has used its share of the session. The GM can go on.",
        "この席はセッションの割り当てを使い切りました。GMは続行できます。",
    ),
    "summary/undo": Text("The GM took back event {version}.", "GMがイベント{version}を取り消しました。"),
    "summary/correct": Text("The GM corrected the state. {reason}", "GMが状態を修正しました。{reason}"),
    "summary/correct_paths": Text("The GM corrected {paths}. {reason}", "GMが {paths} を修正しました。{reason}"),
    "input/magnitude": Text("Must be between -{limit} and {limit}.", "-{limit}以上{limit}以下にしてください。"),
    "input/unlike_state": Text(
        "A value may nest {depth} deep, with keys of up to {length} characters.",
        "値の入れ子は{depth}段まで、キーは{length}文字までです。",
    ),
    "input/no_stored_value": Text(
        "The state stores nothing at {path}. Correct the values that a derived one comes from.",
        "{path} に保存された値はありません。算出される値は、元になる値を修正してください。",
    ),
    "input/in_state": Text("At {path} of the state: {text}", "状態の {path}: {text}"),
    "input/causes": Text("{causes}", "{causes}"),
    "input/not_a_player": Text(
        "No player or GM has the seat “{id}”.", "「{id}」というプレイヤーまたはGMの席はありません。"
    ),
    "problem/send_first": Text("{cause} Send “{commands}” first.", "{cause}先に {commands} を送ってください。"),
    "problem/not_pending": Text(
        "That decision is not pending. Either it is settled, or “{commands}” must be sent first.",
        "その選択は保留中ではありません。すでに解決済みか、先に {commands} を送る必要があります。",
    ),
    "problem/send_one_first": Text(
        "{cause} Send one of these first: {commands}.", "{cause}先に次のいずれかを送ってください: {commands}。"
    ),
    "problem/no_token": Text(
        "A valid token is needed. Send a seat's as “Authorization: Bearer …”. Opening a session gives the GM's, as gm_token.",
        "有効なトークンが必要です。席のトークンを「Authorization: Bearer …」で送ってください。GMのトークンは、セッションを開いたときの gm_token です。",
    ),
    "problem/stale_version": Text("The session is at version {version}.", "現在のバージョンは{version}です。"),
    "problem/undo_latest": Text("The latest is {version}.", "取り消せる最新のコマンドは{version}です。"),
    "problem/undo_nothing": Text("No command is left to undo.", "取り消せるコマンドがありません。"),
    "problem/supplied_dice": Text(
        "This session's supplied_dice is “{setting}”.", "このセッションの supplied_dice は「{setting}」です。"
    ),
    "problem/hidden_dice": Text(
        "This command rolls dice that this seat may not see. Send it without dice.",
        "このコマンドは、この席に見えないダイスを振ります。dice を付けずに送ってください。",
    ),
    "problem/full_events": Text("A session holds {limit:,} events.", "1セッションのイベントは{limit:,}件までです。"),
    "problem/full_state": Text("The state may take {limit:,} bytes.", "状態の大きさは{limit:,}バイトまでです。"),
    "problem/full_event": Text("One event may take {limit:,} bytes.", "1イベントの大きさは{limit:,}バイトまでです。"),
    "problem/full_log": Text("The log may take {limit:,} bytes.", "ログの大きさは{limit:,}バイトまでです。"),
    "problem/full_invitations": Text(
        "A session has at most {limit} open invitations.", "1セッションの有効な招待は{limit}件までです。"
    ),
    "problem/invitation": Text(
        "The invitation is unknown, used up or past its time. Ask the GM for a new one.",
        "この招待は無効か、使用済みか、期限切れです。GMに新しい招待を頼んでください。",
    ),
    "problem/full_seats": Text("A session has at most {limit} seats.", "1セッションの席は{limit}席までです。"),
    "problem/no_room": Text("The server's disk is full.", "サーバーのディスクに空きがありません。"),
    "problem/read_only": Text("The database is read-only.", "データベースが読み取り専用です。"),
    "export/json": Text(
        "The file is cut short, or is not JSON in UTF-8.", "ファイルが途中で切れているか、UTF-8のJSONではありません。"
    ),
    "export/foreign": Text(
        "The file is not an export of a Saitei session.", "Saiteiのセッションのエクスポートではありません。"
    ),
    "export/newer": Text(
        "The export has format {found}, and this release reads up to {known}.",
        "エクスポートの形式は{found}ですが、このリリースが読めるのは{known}までです。",
    ),
    "export/game": Text("The export is of {found}, not of {game}.", "{game}ではなく{found}のエクスポートです。"),
    "export/oversized": Text(
        "A part of the file is larger than any export's.", "ファイルの一部が、エクスポートとしてありえない大きさです。"
    ),
    "export/field": Text("At {pointer}: {text}", "{pointer}: {text}"),
    "export/gap": Text(
        "Event {version} is missing or out of place.", "イベント{version}が欠けているか、位置が違います。"
    ),
    "export/seats": Text("The seats need distinct ids and a GM.", "席のIDが重複しているか、GMの席がありません。"),
    "export/epochs": Text(
        "The dice epochs are out of order, or a seed does not match its commitment.",
        "ダイスのエポックの順序が違うか、シードがコミットメントと一致しません。",
    ),
    "export/checksum": Text(
        "The checksum does not match: the file was changed after it was exported.",
        "チェックサムが一致しません。エクスポート後にファイルが変更されています。",
    ),
}
