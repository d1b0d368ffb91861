"""What stock viewers cost on the whole document: the measurement that chose the one behind `/docs`.

pip install --no-deps --target FOLDER flask-openapi-scalar flask-openapi-rapidoc flask-openapi-elements
python -m benchmarks.viewers FOLDER
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from tests.support.servers import Server

from .browsing import Tab, chromium

OPERATION, PATH, TAG = "dx3SendCommand", "/v1/dx3/sessions/{id}/commands", "Double Cross sessions"
_SWAGGER = (
    '<link rel="stylesheet" href="/static-offline-docs/swagger-ui.css"><div id="here"></div>'
    '<script src="/static-offline-docs/swagger-ui-bundle.js"></script><script>SwaggerUIBundle({url: "/openapi.json", '
    'dom_id: "#here", deepLinking: true, tryItOutEnabled: true, defaultModelsExpandDepth: -1, validatorUrl: null})</script>'
)
_SCALAR = (
    '<div id="here"></div><script src="/scalar.standalone.js"></script><script>Scalar.createApiReference("#here", '
    '{url: "/openapi.json", withDefaultFonts: false, telemetry: false, hideModels: true, agent: {disabled: true}})</script>'
)
_RAPIDOC = (
    '<script type="module" src="/rapidoc-min.js"></script>'
    '<rapi-doc spec-url="/openapi.json" render-style="focused" load-fonts="false"></rapi-doc>'
)
_ELEMENTS = (
    '<link rel="stylesheet" href="/styles.min.css"><script src="/web-components.min.js"></script>'
    '<elements-api apiDescriptionUrl="/openapi.json" router="hash" layout="sidebar"></elements-api>'
)
# Each one's page, and the fragment that opens the operation in it.
VIEWERS = {
    "Swagger UI": (_SWAGGER, f"/{TAG}/{OPERATION}"),
    "Scalar": (_SCALAR, f"tag/{TAG.lower().replace(' ', '-')}/POST{PATH}"),
    "RapiDoc": (_RAPIDOC, f"post-{PATH.replace('{', '-').replace('}', '-')}"),
    "Stoplight Elements": (_ELEMENTS, f"/operations/{OPERATION}"),
}


def _seconds(browser: Browser, server: str, files: dict[str, bytes], address: str) -> float:
    """To load the page with the operation open."""
    tab = Tab(browser, server, files)

    def load() -> None:
        tab.page.goto(address)
        tab.page.get_by_text("Applies one command whole").first.wait_for()

    with tab.page:
        return tab.cost(load)


def main(folder: Path) -> None:
    files = {f"/{file.name}": file.read_bytes() for file in folder.glob("*/templates/*/*/*.*s")}
    with TemporaryDirectory() as data, Server(f"sqlite:///{data}/saitei.db") as server, chromium() as browser:
        for name, (page, fragment) in VIEWERS.items():
            files["/viewer.html"] = f"<!doctype html>{page}".encode()
            print(f"{name}: {_seconds(browser, server.url, files, f'/viewer.html#{fragment}'):.1f} s", flush=True)
        print(f"/docs: {_seconds(browser, server.url, files, f'/docs#{OPERATION}'):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
