// An operation's schemas as a tree. A branch is built when it is opened, so depth and recursion cost nothing.

import { h } from "../../playground/lib/dom.js";

const LIMITS = {
  minimum: "at least", maximum: "at most", minLength: "shortest", maxLength: "longest",
  minItems: "fewest items", maxItems: "most items", maxProperties: "most keys", pattern: "pattern",
};

const prose = (text) => text && h("p", {}, text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part)));
const nameOf = (schema) => schema.$ref?.split("/").at(-1);
const membersOf = (schema) => schema.anyOf ?? schema.oneOf ?? [];
const valuesOf = (schema) => (typeof schema.additionalProperties === "object" ? schema.additionalProperties : undefined);
/** The schemas within one that has no name of its own. */
const within = (schema) => [...membersOf(schema), ...(schema.prefixItems ?? []), schema.items, valuesOf(schema)].filter(Boolean);
const flattened = (schema) => [schema, ...within(schema).flatMap(flattened)];

function typeOf(schema) {
  if (schema.$ref) return nameOf(schema);
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (membersOf(schema).length) return membersOf(schema).map(typeOf).join(" | ");
  if (schema.type === "array") return `[${within(schema).map(typeOf).join(", ")}]`;
  if (valuesOf(schema)) return `{key: ${typeOf(valuesOf(schema))}}`;
  return [schema.type ?? "any"].flat().join(" | ");
}

function limitsOf(schema) {
  const limits = flattened(schema).flatMap((part) => Object.keys(LIMITS).filter((key) => key in part).map((key) => `${LIMITS[key]} ${part[key]}`));
  const all = [...("default" in schema ? [`default ${JSON.stringify(schema.default)}`] : []), ...limits];
  return all.length > 0 && h("small", {}, all.join(" · "));
}

function branch(label, name, schemas, open = false) {
  const details = h("details", { open }, h("summary", {}, label));
  const fill = () => details.open && details.children.length === 1 && details.append(contents(schemas[name], schemas));
  details.addEventListener("toggle", fill);
  fill();
  return details;
}

const branches = (schema, schemas, open) => flattened(schema).map(nameOf).filter(Boolean).map((name) => branch(name, name, schemas, open));

function contents(schema, schemas) {
  const tagged = Object.entries(schema.discriminator?.mapping ?? {});
  const field = ([key, value]) =>
    h("li", {},
      h("b", {}, key), " ", h("code", {}, typeOf(value)), schema.required?.includes(key) && h("em", {}, " required"),
      prose(value.description), limitsOf(value), branches(value, schemas));
  const body = () => {
    if (tagged.length) return tagged.map(([type, $ref]) => branch(type, nameOf({ $ref }), schemas));
    if (schema.properties) return h("ul", {}, Object.entries(schema.properties).map(field));
    return [h("code", {}, typeOf(schema)), limitsOf(schema), branches(schema, schemas)];
  };
  return h("div", {}, prose(schema.description), body());
}

export function showFields(whole, { requestBody, responses }) {
  const { schemas } = whole.components;
  const answers = Object.entries(responses);
  const part = (title, holders, open) => {
    const media = holders.flatMap((holder) => Object.entries(holder?.content ?? {}));
    const one = ([type, { schema = {} }]) => [h("small", {}, type), schema.$ref ? branches(schema, schemas, open) : contents(schema, schemas)];
    const headers = holders.flatMap((holder) => Object.entries(holder?.headers ?? {}));
    return media.length > 0 && [
      h("h2", {}, title),
      [...new Map(headers)].map(([name, { description }]) => prose(`Header \`${name}\`: ${description}`)),
      [...new Map(media)].map(one),
    ];
  };
  const withStatus = (test) => answers.filter(([status]) => test(Number(status))).map(([, answer]) => answer);
  return h("aside", { "aria-label": "Fields" },
    part("Body", [requestBody], true),
    part("Answer", withStatus((status) => status < 400), !requestBody),
    part("Errors", withStatus((status) => status >= 400), false));
}
