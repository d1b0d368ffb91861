// Completion for the chat line, from the lines of this seat's options.

const MOST_SHOWN = 6;

/** Width, case and the two kana do not matter. */
const folded = (text) =>
  text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

/** Each completion is `{line, label, note}`. */
export function completions(table, typed) {
  const wanted = folded(typed.trim());
  if (!wanted) return [];
  const [, head, start] = typed.match(/^(.*[@＠])([^@＠\s]*)$/) ?? [];
  const named = ({ name }) => ({ line: head + name, label: name });
  const move = ({ line, label, actor, preview }) => ({
    line,
    // A move that shares its name is typed by its id, which is nothing to show.
    label: line.startsWith("#") ? [table.piece(actor)?.name, label].filter(Boolean).join(": ") : line,
    note: preview?.text,
  });
  const found = head
    ? table.cast.filter(({ name, offstage }) => !offstage && folded(name).includes(folded(start))).map(named)
    : table.options.map(move).filter(({ label }) => folded(label).includes(wanted));
  return found.filter(({ line }) => line !== typed).slice(0, MOST_SHOWN);
}
