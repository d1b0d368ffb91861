// Swagger UI, given one operation at a time and without its JSON schemas: resolving those is what takes it seconds.

let current;
/** The session that was last opened from this page. It is kept in memory only. */
let session;

function render(domNode, whole, parts, options = {}) {
  const authorized = current?.authSelectors.authorized().toJS();
  const { openapi, info, components } = whole;
  const servers = [{ url: new URL(".", location).href.slice(0, -1) }];
  current = SwaggerUIBundle({
    domNode,
    spec: { openapi, info, servers, paths: {}, components: { securitySchemes: components.securitySchemes }, ...parts },
    docExpansion: "full",
    defaultModelsExpandDepth: -1,
    tryItOutEnabled: true,
    validatorUrl: null,
    responseInterceptor: takeSeat,
    ...options,
  });
  if (authorized) current.authActions.authorize(authorized);
}

/** Use a new session's id and token on the routes that follow. */
function takeSeat(response) {
  const { id, gm_token: token } = response.body ?? {};
  if (token) {
    session = { id, routes: `${response.url.match(/\/v1\/[^/]+\/sessions/)[0]}/` };
    current.preauthorizeApiKey("seatToken", token);
  }
  return response;
}

/** A small schema with its references written out. */
function inlined(node, schemas) {
  if (node === null || typeof node !== "object") return node;
  if (Array.isArray(node)) return node.map((item) => inlined(item, schemas));
  const { $ref, ...rest } = node;
  const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, inlined(value, schemas)]));
  return $ref ? { ...inlined(schemas[$ref.split("/").at(-1)], schemas), ...own } : own;
}

const mapped = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export function showOperation(domNode, whole, { path, method, operation }) {
  const { schemas } = whole.components;
  const filled = (parameter) =>
    parameter.name === "id" && session && path.startsWith(session.routes) ? { ...parameter, example: session.id } : parameter;
  const body = (media, type) => (type === "application/json" ? { ...media, schema: { type: "object" } } : inlined(media, schemas));
  const light = {
    ...operation,
    parameters: inlined(operation.parameters, schemas).map(filled),
    requestBody: operation.requestBody && { ...operation.requestBody, content: mapped(operation.requestBody.content, body) },
    responses: mapped(operation.responses, ({ description }) => ({ description })),
  };
  // Swagger UI waits for the end of an answer, and a stream has none.
  const options = operation.responses[200]?.content?.["text/event-stream"] ? { supportedSubmitMethods: [] } : {};
  render(domNode, whole, { info: { title: "", version: "" }, paths: { [path]: { [method]: light } } }, options);
}

export function showIntroduction(domNode, whole) {
  domNode.classList.add("introduction");
  render(domNode, whole, {});
}
