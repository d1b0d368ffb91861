// The list of routes, and one of them at a time. `#dx3ResolveCombo` opens the operation with that id.

import { h } from "../../playground/lib/dom.js";
import { showFields } from "./fields.js";
import { showIntroduction, showOperation } from "./swagger.js";

const main = document.querySelector("main");
const search = document.querySelector("input");
const plain = (text) => text.normalize("NFKC").toLowerCase();

async function load() {
  const answer = await fetch("openapi.json");
  if (!answer.ok) throw new Error(`status ${answer.status}`);
  return answer.json();
}

function routesOf(whole) {
  return Object.entries(whole.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => {
      const { operationId: id, summary, tags } = operation;
      const commands = Object.keys(operation.requestBody?.content["application/json"]?.examples ?? {});
      const words = plain([method, path, summary, id, ...tags, ...(path.endsWith("/commands") ? commands : [])].join(" "));
      return { id, path, method, operation, words };
    }));
}

// Links in Swagger UI's own form, `#/tag/id`, work too.
const chosen = (routes) => routes.find(({ id }) => id === location.hash.split(/[#/]/).at(-1));

const link = ({ id, method, path, operation }) =>
  h("a", { href: `#${id}`, "aria-current": location.hash === `#${id}` && "page" }, operation.summary, h("small", {}, `${method.toUpperCase()} ${path}`));

/** A group is filled when it is opened, so the page's cost does not grow with the API. */
function group(tag, routes, open) {
  const details = h("details", { open }, h("summary", { title: tag.description }, tag.name));
  const fill = () => details.open && details.children.length === 1 && details.append(...routes.map(link));
  details.addEventListener("toggle", fill);
  fill();
  return details;
}

function list(whole, routes) {
  const wanted = plain(search.value).split(/\s+/).filter(Boolean);
  const found = routes.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const groups = whole.tags.map((tag) => [tag, found.filter(({ operation }) => operation.tags.includes(tag.name))]);
  const current = chosen(routes)?.operation.tags[0] ?? whole.tags[0].name;
  document.getElementById("found").textContent = wanted.length ? `${found.length} of ${routes.length} routes` : "";
  document.getElementById("routes").replaceChildren(
    ...groups.filter(([, members]) => members.length).map(([tag, members]) => group(tag, members, wanted.length > 0 || tag.name === current)));
}

function show(whole, routes) {
  const route = chosen(routes);
  const viewer = h("div", { class: "viewer" });
  main.replaceChildren(viewer, route ? showFields(whole, route.operation) : "");
  if (route) showOperation(viewer, whole, route);
  else showIntroduction(viewer, whole);
  document.title = route ? `${route.operation.summary} · Saitei API` : "Saitei API";
  for (const one of document.querySelectorAll("#routes a")) one.ariaCurrent = one.hash === location.hash ? "page" : null;
  scrollTo(0, 0);
}

function start(whole) {
  const routes = routesOf(whole);
  let typing;
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(list, 150, whole, routes);
  });
  addEventListener("hashchange", () => show(whole, routes));
  list(whole, routes);
  show(whole, routes);
}

document.head.append(h("link", { rel: "icon", href: "playground/icon.svg" }));
search.before(h("a", { href: "#", class: "home" }, "Saitei API"));
const viewerLoaded = new Promise((onload, onerror) =>
  document.head.append(h("script", { src: "static-offline-docs/swagger-ui-bundle.js", onload, onerror })));
Promise.all([load(), viewerLoaded]).then(
  ([whole]) => start(whole),
  (error) => main.replaceChildren(h("p", { role: "alert" }, `The docs did not load (${error.message ?? "Swagger UI"}). Reload the page.`)));
