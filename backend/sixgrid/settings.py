"""Settings, read from `SIXGRID_*` environment variables. docs/running.md describes them."""

from ipaddress import ip_network

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('sixgrid', appauthor=False) / 'sixgrid.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SIXGRID_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: HttpUrl | None = None
    client_url: HttpUrl | None = None
    rate_limits: bool = True
    trusted_proxies: str = ""
    access_log: bool = True
    keepalive_seconds: float = Field(default=15, gt=0)

    @property
    def public_path(self) -> str:
        """The path under which a proxy shows the server, such as "/words", or "" for none."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""

    @field_validator("client_url")
    @classmethod
    def _page_only(cls, url: HttpUrl | None) -> HttpUrl | None:
        """It goes into every link that players hand out, with `#/…` after it."""
        if url and (url.username or url.password or (url.query, url.fragment) != (None, None)):
            raise ValueError("Give the page's address without a password, a ? or a #")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses_only(cls, proxies: str) -> str:
        """uvicorn would take a host's name or a typing slip in silence, and never match it."""
        if proxies not in ("", "*"):
            for proxy in proxies.split(","):
                ip_network(proxy.strip())
        return proxies
