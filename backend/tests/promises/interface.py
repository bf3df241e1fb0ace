"""Everything that a program may rely on, as one tree that `comparison.breaks` can read."""

import importlib
import importlib.util
import json
from pathlib import Path

import httpx
from platformdirs import user_data_path
from prometheus_client.parser import text_string_to_metric_families

from sixgrid.cli import app
from sixgrid.client import Client
from sixgrid.settings import Settings

from . import command_line, http_api, python_api

RELEASES = Path(__file__).parent / "releases"

# Modules that are offered whole, and single names. Both lists only grow.
MODULES = [
    "sixgrid.bots",
    "sixgrid.client",
    "sixgrid.client.models",
    "sixgrid.games.gallimaufry",
    "sixgrid.games.wordswap",
    "sixgrid.gym",
    "sixgrid.sim",
]
NAMES = {
    "sixgrid.api.app": ["create_app"],
    "sixgrid.client.models": ["Cell"],
    "sixgrid.games.rules": ["Ending", "Refusal"],
    "sixgrid.words.blocklist": ["is_offensive"],
    "sixgrid.words.packs": ["PackError", "Report", "Skipped", "read_pack"],
}
RUNNABLE = ["sixgrid", "sixgrid.words.check"]
PAGES = ["/", "/docs", "/healthz", "/metrics", "/openapi.json"]


def describe(url):
    """The interface of the importable `sixgrid`, whose server runs at `url`."""
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        pages = {path: http.get(path) for path in PAGES}
    parts = {
        **http_api.describe(pages["/openapi.json"].json()),
        **{f"GET {path}": _page(answer) for path, answer in pages.items()},
        **dict(_metrics(pages["/metrics"].text)),
        **dict(_settings()),
        **command_line.describe(app),
        **{f"python -m {name}": {} for name in RUNNABLE if _runs(name)},
        **dict(_imports()),
    }
    return json.loads(json.dumps({"parts": parts}))


def _page(answer):
    return {"status": answer.status_code, "type": answer.headers["Content-Type"].partition(";")[0]}


def _metrics(text):
    for family in text_string_to_metric_families(text):
        if family.name.startswith("sixgrid_") and not family.name.endswith("_created"):
            labels = [sample.labels for sample in family.samples]
            facts = {"type": family.type, "labels": sorted(set().union(*labels))}
            if buckets := {each["le"] for each in labels if "le" in each}:
                facts["buckets"] = sorted(buckets, key=float)
            yield f"metric {family.name}", facts


def _settings():
    schemas = Settings.model_json_schema()["properties"]
    for name, field in Settings.model_fields.items():
        facts = http_api.as_input(schemas[name], field.is_required())
        if not field.is_required():
            default = field.get_default(call_default_factory=True)
            facts["default"] = str(default).replace(str(user_data_path()), "<user data>")
        yield f"{Settings.model_config['env_prefix']}{name.upper()}", facts


def _runs(name):
    spec = importlib.util.find_spec(name)
    if spec and spec.submodule_search_locations:
        return importlib.util.find_spec(f"{name}.__main__") is not None
    return spec and '__name__ == "__main__"' in Path(spec.origin).read_text(encoding="utf-8")


def _imports():
    for path in [*MODULES, *NAMES]:
        module = importlib.import_module(path)
        whole = python_api.exports(module) if path in MODULES else []
        for name in [*whole, *NAMES.get(path, ())]:
            if hasattr(module, name):
                yield f"{path}.{name}", python_api.describe(getattr(module, name))
    yield "sixgrid.settings.Settings", {"parts": {f".{name}": {} for name in Settings.model_fields}}
    with Client() as client:
        for game in ("gallimaufry", "wordswap"):
            methods = python_api.members(type(getattr(client, game)))
            yield f"sixgrid.client.Client().{game}", {"parts": methods}
