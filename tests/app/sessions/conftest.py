import pytest

from tests.support.servers import in_process
from tests.support.sessions import Table


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes empty databases of each kind, so that the same tests run on both."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'saitei.db'}"


@pytest.fixture(scope="session")
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def client(database):
    # A busy machine must not read as a database that is away.
    with in_process(database, database_wait_seconds=30) as client:
        yield client


@pytest.fixture
def table(client):
    return Table(client, "broom-raid", ["ann", "bob"])
