"""Finding things on the playground as a user would."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def field(scope, label):
    return scope.get_by_label(label, exact=True)


def shows(scope, figures):
    for label, value in figures.items():
        expect(scope.locator(f'dt:text-is("{label}") + dd')).to_have_text(value)


def effect(page, name):
    return page.locator(".effect", has_text=name).get_by_role("checkbox")


def idle(page):
    expect(page.locator("[aria-busy]")).to_have_count(0)
