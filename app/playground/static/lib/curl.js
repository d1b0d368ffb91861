// The request behind a result, as a command for a POSIX shell.

import { urlOf } from "./api.js";
import { announce, disclosure, h } from "./dom.js";
import { t } from "./language.js";

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** A field or list item to a line. Controls that JSON allows are escaped too, since a terminal would act on them. */
function layOut(body) {
  const value = (item) =>
    Array.isArray(item) && typeof item[0] === "object"
      ? `[\n${item.map((each) => `    ${JSON.stringify(each)}`).join(",\n")}\n  ]`
      : JSON.stringify(item);
  const fields = Object.entries(body).filter(([, item]) => item !== undefined);
  const text = `{\n${fields.map(([name, item]) => `  ${JSON.stringify(name)}: ${value(item)}`).join(",\n")}\n}`;
  return text.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** The body is a quoted here-document: the shell expands nothing in it, and no line of JSON can end it. */
function command(request) {
  const parts = [`curl -sS ${quote(urlOf(request))}`];
  if (request.body !== undefined) {
    parts.push(`-H 'Content-Type: application/json' --data-binary @- <<'JSON'\n${layOut(request.body)}\nJSON`);
  }
  return `${parts.join(" \\\n  ")}\n`;
}

export function curlView(request) {
  const label = `${request.method ?? "GET"} /v1/${request.path}`;
  const text = h("pre", { tabindex: 0, role: "group", "aria-label": label }, command(request));
  const button = h("button", { type: "button", "data-key": `${label}/copy`, onclick: copy }, t("Copy", "コピー"));

  async function copy() {
    try {
      await navigator.clipboard.writeText(text.textContent);
      button.textContent = t("Copied", "コピーしました");
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      getSelection().selectAllChildren(text);
      button.textContent = t("Selected: copy it now", "選択しました。コピーしてください");
    }
    announce(button.textContent);
  }

  return h("div", { class: "curl" }, disclosure(label, ["curl ", h("code", {}, label)], text, button));
}
