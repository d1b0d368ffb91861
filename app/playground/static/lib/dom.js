// Elements are built node by node and never from markup, so text always stays text.

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace the children. Focus, and whether a disclosure is open, pass to the new element with the same `data-key`. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  const opened = new Set([...parent.querySelectorAll("details[open]")].map((element) => element.dataset.key));
  parent.replaceChildren(...present(children));
  for (const element of parent.querySelectorAll("[data-key]")) {
    if (opened.has(element.dataset.key)) element.open = true;
    if (element.dataset.key === focused) element.focus({ preventScroll: true });
  }
}

export const card = (title, ...children) => h("section", { class: "card", "aria-label": title }, h("h2", {}, title), children);

export const disclosure = (key, summary, ...children) =>
  h("details", { "data-key": key }, h("summary", { "data-key": `${key}/summary` }, summary), children);

export const hint = (text) => h("p", { class: "hint" }, text);

/** Labelled values, from `[label, value]` pairs. Pairs that are false are left out. */
export const facts = (kind, pairs) =>
  h("dl", { class: kind }, pairs.filter(Boolean).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));

/** A table that scrolls sideways when it must. The first cell of each row is its header. */
export function table(caption, columns, rows) {
  const row = ([first, ...rest]) => h("tr", {}, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell)));
  return h("div", { class: "scroll", role: "group", "aria-label": caption, tabindex: 0 },
    h("table", {},
      h("caption", { class: "unseen" }, caption),
      h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)))),
      h("tbody", {}, rows.map(row))));
}

/** On a phone, a result is often off screen from the button that asked for it. */
export const bringIntoView = (part) => part.closest(".card").scrollIntoView({ block: "nearest" });

/** Say one line to screen readers. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
