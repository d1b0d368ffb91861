"""The operator's settings, read from `SAITEI_*` variables."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from .postgres_url import PostgresUrl


def _embedded_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('saitei', appauthor=False) / 'saitei.db'}")


class Settings(BaseSettings):
    """Each field is described in docs/operations.md."""

    model_config = SettingsConfigDict(env_prefix="SAITEI_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: SecretStr = Field(default_factory=_embedded_database)
    database_pool_size: PositiveInt = 16
    database_wait_seconds: PositiveFloat = 3
    create_key: SecretStr | None = None
    cors_origins: str = "*"
    sessions_per_minute: NonNegativeInt = 60
    heavy_per_minute: NonNegativeInt = 600
    heavy_processes: PositiveInt = 1
    heavy_queue: PositiveInt = 16
    max_streams: PositiveInt = 2_000
    stream_poll_seconds: PositiveFloat = 3
    session_lifetime_days: Annotated[int, Field(ge=0, le=36_500)] = 0
    metrics_folder: Path | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    admin_name: str = ""
    admin_url: str = ""
    admin_email: str = ""

    @field_validator("database_url")
    @classmethod
    def _supported(cls, url: SecretStr) -> SecretStr:
        # A secret that is read from a file often ends in a newline.
        text = url.get_secret_value().strip()
        if text.startswith(("postgresql://", "postgres://")):
            PostgresUrl(text)
        elif not text.startswith("sqlite:///"):
            raise ValueError("must start with postgresql://, postgres:// or sqlite:///")
        return SecretStr(text)
