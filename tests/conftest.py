import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from app.main import create_app
from app.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The whole service in this process, on a database of its own and without rate limits."""
    url = f"sqlite:///{tmp_path_factory.mktemp('client') / 'saitei.db'}"
    with TestClient(create_app(Settings(database_url=url, sessions_per_minute=0, heavy_per_minute=0))) as client:
        yield client
