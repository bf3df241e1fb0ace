"""Settings, read from `SIXGRID_*` environment variables. docs/running.md describes them."""

from platformdirs import user_data_path
from pydantic import Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('sixgrid', appauthor=False) / 'sixgrid.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SIXGRID_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: HttpUrl | None = None
    rate_limits: bool = True
    trusted_proxies: str = ""
    access_log: bool = True
    keepalive_seconds: float = Field(default=15, gt=0)
