"""A pytest plugin: every rule of the ledgers needs a test that names its id and reaches it.

A test names a rule with a string in its own code or parameters, never in a comment or docstring. It reaches the rule
if a step or violation with that id is made while it runs. The whole suite is checked, or with `--rules dx3` a part.
"""

import ast
import inspect
import re
import textwrap
from functools import cache, wraps

import pytest

from app.games import GAMES
from rules.core.referee import Referee
from rules.core.wording import Violation

_ID = re.compile(r"[a-z0-9_]+(?:\.[a-z0-9_]+)+")
_reached = set()


def pytest_addoption(parser):
    parser.addoption("--rules", help="require a test that reaches each rule whose id starts with this")


@cache
def _strings_in(function):
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings]
    return " ".join(node.value for node in constants if isinstance(node.value, str))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    made, step = set(), Referee.step

    @wraps(step)
    def noted_step(ref, key, /, **args):
        made.add(key.partition("/")[0])
        step(ref, key, **args)

    def noted(construct):
        @wraps(construct)
        def noted_violation(self, **fields):
            made.add(fields["rule"])
            construct(self, **fields)

        return noted_violation

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Referee, "step", noted_step)
        for kind in (Violation, *Violation.__subclasses__()):
            patch.setattr(kind, "__init__", noted(kind.__init__))
        yield
    if made:
        parameters = item.callspec.params if hasattr(item, "callspec") else ""
        named = _ID.findall(f"{_strings_in(item.function)} {parameters}")
        item.user_properties.append(("rules", sorted(made.intersection(named))))


def pytest_runtest_logreport(report):
    _reached.update(dict(report.user_properties).get("rules", ()))


def pytest_sessionfinish(session):
    config = session.config
    whole = config.args_source != config.ArgsSource.ARGS and not (config.option.keyword or config.option.collectonly)
    prefix = config.option.rules or ("" if whole and not session.testsfailed else None)
    if prefix is None or hasattr(config, "workerinput"):
        return
    ids = [rule.id for game in GAMES.values() for rule in game.ledger if rule.id.startswith(prefix)]
    if unreached := [id for id in ids if id not in _reached]:
        config.get_terminal_writer().line(f"\nNo test names and reaches: {' '.join(unreached)}", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
