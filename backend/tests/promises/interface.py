"""Everything that a program may rely on, as one tree that `comparison.breaks` can read."""

import importlib
import importlib.util
import json
from functools import partial
from pathlib import Path

import gymnasium
import httpx
from gymnasium.envs.registration import load_env_creator
from platformdirs import user_data_path
from prometheus_client.parser import text_string_to_metric_families

import sixgrid.gym  # noqa: F401 (it registers the environments)
from sixgrid.cli import app
from sixgrid.client import Client
from sixgrid.settings import Settings

from . import command_line, http_api, python_api

RELEASE = Path(__file__).with_name("release.json")

# The Python names that the user docs show. A class is held with its public members.
NAMES = {
    "sixgrid.bots": ["Move", "Scorer", "Strategy", "Swap", "Turn", "greedy", "planner", "random"],
    "sixgrid.client": ["ApiError", "Cell", "Client", "Play", "Refused", "WordSwapGame"],
    "sixgrid.client.models": ["Cell", "Refused", "WordSwapGame"],
    "sixgrid.sim": ["Gallimaufry", "Refusal", "WordSwap"],
    "sixgrid.words.blocklist": ["is_offensive"],
    "sixgrid.words.packs": ["PackError", "read_pack"],
}
# Programs call these classes. The others they only receive, so their constructors may change.
CONSTRUCTED = {"Cell", "Client", "Play", "Scorer"}
# The docs give these names, but not their parameters.
BARE_NAMES = {"sixgrid.api.app": ["create_app"]}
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
    for path, names in (NAMES | BARE_NAMES).items():
        module = importlib.import_module(path)
        for name in filter(partial(hasattr, module), names):
            facts = python_api.describe(getattr(module, name)) if path in NAMES else {}
            if name not in CONSTRUCTED:
                facts.get("parts", {}).pop("()", None)
            yield f"{path}.{name}", facts
    with Client() as client:
        for name in ("contests", "gallimaufry", "groups", "ladder", "wordswap"):
            methods = python_api.members(type(getattr(client, name)))
            yield f"sixgrid.client.Client().{name}", {"parts": methods}
    for name, environment in gymnasium.registry.items():
        if environment.namespace == "sixgrid":
            yield (
                f"environment {name}",
                python_api.describe(load_env_creator(environment.entry_point)),
            )
