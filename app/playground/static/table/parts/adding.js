// Adding characters, teams and courses: from a form, from a sheet, or from the sample cast.

import { fill, h, hint } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { randomId } from "../link/calls.js";
import { sampleCast, sendAll } from "../link/samples.js";
import { button, problemView, sendingForm, submitButton, tick } from "./controls.js";
import { openDialog } from "./dialog.js";
import { formOf } from "./forms.js";

/** A course has no stage to be off, and is added in secret instead. */
const keptBack = (command) => ({ ...command, [command.type === "add_course" ? "secret" : "offstage"]: true });

const offstageTick = (choice, label = t("Keep it off stage, unseen by the players", "舞台裏に置く（プレイヤーには見えません）")) =>
  tick(label, choice.offstage, (on) => (choice.offstage = on));

/** A second 猟犬 becomes 猟犬2, so that it can be told from the first and named in a typed line. */
function distinct(table, name) {
  const taken = new Set(table.cast.map((piece) => piece.name));
  let number = 1;
  while (taken.has(number > 1 ? `${name}${number}` : name)) number++;
  return number > 1 ? `${name}${number}` : name;
}

/** The foot of any form that adds something. `prepare()` gives `{data}` with the command, or `{problem}`. */
export function addingForm(table, { prepare, view, offstage = false, close }) {
  const choice = { offstage };
  const id = `c${randomId(4)}`;

  async function send() {
    const { data, problem } = await prepare();
    const answer = problem ? { problem } : await table.send({ ...(choice.offstage ? keptBack(data) : data), id, name: distinct(table, data.name) });
    if (answer.data) close();
    return answer;
  }

  return sendingForm(send, view, [table.isGm && offstageTick(choice), submitButton(t("Add", "追加する"))]);
}

/** A game's form is `{title, command, sections, initial?, finish?}`, or `{title, open}` where it brings its own dialog. */
const openForm = (table, { title, command, sections, initial, finish = (body) => ({ data: body }) }) =>
  openDialog(title, ({ close }) => {
    const { view, body } = formOf(sections(), initial);
    const offstage = command.side === "enemy";
    return addingForm(table, { prepare: () => finish({ ...command, ...body() }), view, offstage, close });
  }, "wide");

function samplePicker(table, commands, close) {
  const present = new Set([...table.cast, ...(table.state.courses ?? [])].map(({ id }) => id));
  const things = commands.filter(({ id, type }) => type.startsWith("add_") && id && !present.has(id));
  if (!things.length) return hint(t("The whole sample cast is at the table.", "サンプルはすべて追加済みです。"));
  const [picked, choice] = [new Set(things), { offstage: false }];
  const isOpposition = ({ side, type }) => side === "enemy" || type === "add_course";
  const kindOf = (thing) => (thing.type === "add_course" ? t("course", "コース") : isOpposition(thing) && t("enemy", "エネミー"));

  async function send() {
    // What adds nobody, such as a status that the cast uses, comes along with them.
    const wanted = commands.filter((command) => picked.has(command) || !(command.id || command.actor));
    const answer = await sendAll(wanted, (command) => table.send(choice.offstage && isOpposition(command) ? keptBack(command) : command));
    if (answer.data) close();
    return answer;
  }

  return sendingForm(send,
    things.map((thing) => tick([thing.name, " ", h("small", {}, kindOf(thing))], true, (on) => (on ? picked.add(thing) : picked.delete(thing)))),
    [offstageTick(choice, t("Keep enemies and courses off stage", "エネミーとコースは舞台裏に置く")), submitButton(t("Add", "追加する"))]);
}

const openSamples = (table) =>
  openDialog(t("Sample cast", "サンプル"), ({ close }) => {
    const box = h("div");
    sampleCast(table.seat.game).then(({ data, problem }) => fill(box, problem ? problemView(problem) : samplePicker(table, data, close)));
    return box;
  });

export function addButtons(table) {
  if (!table.may("add_character")) return null;
  const forms = table.game.forms(table).filter(({ gmOnly }) => table.isGm || !gmOnly);
  const add = (title, open) => button(title, open, { class: "small add", "data-key": `add/${title}` });
  return h("div", { class: "chips" },
    forms.map((form) => add(form.title, () => (form.open ? form.open() : openForm(table, form)))),
    table.isGm && add(t("Sample cast", "サンプル"), () => openSamples(table)));
}
