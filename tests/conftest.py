import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres
from tests.support.servers import Server, in_process
from tests.support.tools import missing

pytest_plugins = ["tests.support.rule_reach"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The whole service in this process, on a database of its own and without rate limits."""
    url = f"sqlite:///{tmp_path_factory.mktemp('client') / 'saitei.db'}"
    with in_process(url) as client:
        yield client


@pytest.fixture
def server(tmp_path):
    """A real `saitei serve` on SQLite, under caps on memory and time."""
    with Server(f"sqlite:///{tmp_path / 'saitei.db'}") as server, server.watchdog.deadline():
        yield server


@pytest.fixture(scope="session")
def postgres():
    """A private cluster, where its programs are installed."""
    if not Postgres.programs():
        missing("PostgreSQL's initdb and pg_ctl")
    with Postgres() as cluster:
        yield cluster
