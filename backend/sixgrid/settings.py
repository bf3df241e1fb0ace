"""Settings, read from `SIXGRID_*` environment variables. docs/running.md describes them."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from ipaddress import ip_network

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_PREFIX = "SIXGRID_"
_LIKENESS = 0.72
"""How alike two names must be, from 0 to 1. DATABASE_PATH is a near miss, and API_URL is not."""


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('sixgrid', appauthor=False) / 'sixgrid.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: HttpUrl | None = None
    client_url: HttpUrl | None = None
    rate_limits: bool = True
    trusted_proxies: str = ""
    access_log: bool = True
    metrics: bool = False
    keepalive_seconds: float = Field(default=15, gt=0)

    @property
    def public_path(self) -> str:
        """The path under which a proxy shows the server, such as "/words", or "" for none."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""

    @field_validator("client_url")
    @classmethod
    def _check_client_url(cls, url: HttpUrl | None) -> HttpUrl | None:
        """This URL begins every link that players share, and `#/…` is added to its end."""
        if url and (url.username or url.password or (url.query, url.fragment) != (None, None)):
            raise ValueError("Give the page's address without a password, a ? or a #")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _check_trusted_proxies(cls, proxies: str) -> str:
        """uvicorn would silently accept a host name or a typo, and then never match it."""
        if proxies not in ("", "*"):
            for proxy in proxies.split(","):
                ip_network(proxy.strip())
        return proxies


def misspelt_settings(environment: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each variable whose name is nearly that of an unset setting, with the setting's name.

    Other names that begin with SIXGRID_ are allowed, since scripts and Kubernetes set their own.
    """
    given = {name.upper() for name, value in environment.items() if value}
    fields = [field.upper() for field in Settings.model_fields]
    unset = [field for field in fields if _PREFIX + field not in given]
    for name in sorted(given - {_PREFIX + field for field in fields}):
        prefix, _, rest = name.replace("SIX_GRID", "SIXGRID").partition("_")
        if get_close_matches(f"{prefix}_", [_PREFIX], cutoff=0.85):
            rest = re.sub("^DB(?=_|$)", "DATABASE", rest)
            for field in get_close_matches(rest, unset, n=1, cutoff=_LIKENESS):
                yield name, _PREFIX + field
