// Making one move: its slots, its odds as they change, and the button that sends it.

import { disclosure, fill, h } from "../../lib/dom.js";
import { clearMarks, numbers } from "../../lib/fields.js";
import { t } from "../../lib/language.js";
import { labelled, problemView, sendingForm, submitButton, tick } from "./controls.js";
import { openDialog, tellRefusal } from "./dialog.js";
import { previewView } from "./preview.js";
import { slotView } from "./slots.js";

const FIRST_SLOTS = 3;
const TYPING_PAUSE_MS = 120;

/** A move with nothing to choose and nothing to roll is made at once. */
export const needsComposing = (option) => option.slots.length > 0 || Boolean(option.preview);

export async function choose(table, option) {
  if (!needsComposing(option)) return tellRefusal(await table.send(option.command));
  const actor = table.piece(option.actor)?.name;
  openDialog(actor ? `${actor}${t(": ", "：")}${option.label}` : option.label, (dialog) => composer(table, option, dialog));
}

function ownDice(table, command) {
  const { supplied_dice: who } = table.session;
  if (!(who === "players" || (who === "gm" && table.isGm))) return null;
  const oninput = ({ target }) => {
    const faces = numbers().parse(target.value);
    command.dice = faces.length ? { faces } : null;
  };
  return labelled(t("Your own dice, in order (blank: the server rolls)", "手元のダイスの出目（空欄ならサーバーが振ります）"),
    h("input", { type: "text", autocomplete: "off", placeholder: "3 6 4", oninput }));
}

function composer(table, option, { close, signal }) {
  const command = structuredClone(option.command);
  const forecast = h("div", { class: "verdict", "aria-live": "polite" }, previewView(option.preview));
  const go = submitButton(option.label);
  let [asked, timer, seenAt] = [0, null, table.optionsAt];

  async function validate(turn) {
    const { data, problem } = await table.call("/commands/validate", { body: { ...command, dice: null } });
    if (turn !== asked) return;
    clearMarks(form);
    forecast.classList.remove("stale");
    fill(forecast, data?.legal ? previewView(data.preview) : problemView(problem ?? data, form));
  }

  function changed() {
    clearTimeout(timer);
    forecast.classList.add("stale");
    timer = setTimeout(validate, TYPING_PAUSE_MS, ++asked);
  }

  async function send() {
    clearTimeout(timer);
    asked++;
    const answer = await table.send(command);
    if (answer.data) close();
    else fill(forecast);
    return answer;
  }

  // Somebody else may move while this is open.
  table.onChange(() => {
    if (table.sending || table.optionsAt <= seenAt) return;
    seenAt = table.optionsAt;
    if (table.options.some(({ id }) => id === option.id)) changed();
    else close();
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));

  const isCommon = (slot, index) => slot.role || index < FIRST_SLOTS;
  const control = (slot) => slotView(slot, command, changed);
  const form = sendingForm(send,
    h("div", { class: "stack" },
      option.slots.filter(isCommon).map(control),
      disclosure("more", t("More options", "その他の指定"),
        h("div", { class: "stack" },
          option.slots.filter((slot, index) => !isCommon(slot, index)).map(control),
          tick(t("In secret", "シークレットで行う"), command.secret, (on) => ((command.secret = on), changed())),
          ownDice(table, command)))),
    [forecast, go]);
  go.autofocus = true;
  return form;
}
