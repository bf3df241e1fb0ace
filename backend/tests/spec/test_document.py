"""The spec is complete, agrees with itself, and is the one that is committed."""

import json
import re
from pathlib import Path

import pytest

from sixgrid.api.spec.notes import meanings

from .reading import examples_of, faults, follow, media_of

ROOT = Path(__file__).parents[3]
CODES = meanings()


def responses(operations):
    for name, operation in operations.items():
        for status, response in operation.fields["responses"].items():
            yield name, status, response


def holders_of_examples(spec, operations):
    """Each header, parameter, request body and response body, with a name for it."""
    yield from spec["components"]["headers"].items()
    for name, (_, _, fields) in operations.items():
        for parameter in fields.get("parameters", ()):
            yield f"{name} {parameter['name']}", parameter
        for label, part in {"body": fields.get("requestBody", {}), **fields["responses"]}.items():
            if media := media_of(part):
                yield f"{name} {label}", media


def test_the_committed_spec_has_not_drifted(spec):
    committed = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
    same = committed == spec  # Apart, because pytest's diff of the two takes minutes.
    assert same, "Run `make openapi`."


def test_every_operation_has_a_short_id_a_summary_and_a_described_tag(spec, operations):
    assert len(operations) == sum(map(len, spec["paths"].values())), "two share an id"
    tags = {tag["name"] for tag in spec["tags"] if tag["description"]}
    for name, (_, _, fields) in operations.items():
        assert re.fullmatch("[a-z][A-Za-z]{2,19}", name)
        assert 0 < len(fields["summary"]) <= 40, name
        assert fields["description"], name
        assert set(fields["tags"]) & tags, name


def test_every_schema_field_and_parameter_has_a_description(spec, operations):
    parts = dict(spec["components"]["headers"])
    for name, schema in spec["components"]["schemas"].items():
        parts[name] = schema
        parts |= {f"{name}.{key}": field for key, field in schema.get("properties", {}).items()}
    for name, operation in operations.items():
        parts |= {f"{name} {each['name']}": each for each in operation.fields.get("parameters", ())}
    assert [name for name, part in parts.items() if not part.get("description")] == []


def test_every_parameter_and_body_has_examples_that_fit_its_schema(spec, operations):
    for name, holder in holders_of_examples(spec, operations):
        examples = examples_of(spec, holder)
        assert examples, name
        for example in examples:
            assert faults(spec, holder["schema"], example) == [], name


def test_a_fault_deep_in_an_example_would_be_noticed(spec, operations):
    media = media_of(operations["swap"].fields["responses"]["200"])
    broken = {**examples_of(spec, media)[0], "board": [[{"letter": "A", "value": "1"}]]}
    assert faults(spec, media["schema"], broken) == [
        "$.board: [[{'letter': 'A', 'value': '1'}]] is not valid under any of the given schemas"
    ]


def test_every_error_lists_its_codes_with_an_example_of_each(spec, operations):
    listed = set()
    for name, status, response in responses(operations):
        if status >= "400":
            shown = [(e["status"], e["code"]) for e in examples_of(spec, media_of(response))]
            assert shown == [(int(status), code) for code in response["x-codes"]], name
            listed.update(response["x-codes"])
    anywhere = CODES.keys() - listed
    assert anywhere == {"method_not_allowed", "headers_too_large", "internal_error", "skipped"}
    assert all(f"`{code}`" in spec["info"]["description"] for code in anywhere)


def test_known_codes_are_listed_and_a_later_releases_code_still_fits(spec):
    schemas = spec["components"]["schemas"]
    assert schemas["ErrorCode"]["enum"] == list(CODES)
    for name in ("Problem", "MoveError"):
        code = schemas[name]["properties"]["code"]
        assert follow(spec, code["oneOf"][0]) == schemas["ErrorCode"]
        assert faults(spec, code, "game_over") == faults(spec, code, "unheard_of") == []
        assert faults(spec, code, 409)


@pytest.mark.parametrize(
    ("schema", "field", "some"),
    [
        ("WordSwapMove", "move", {"swap", "resign", "timeout", "close"}),
        ("GallimaufryMove", "move", {"place", "resign", "close"}),
        ("PackWarning", "code", {"grid", "too_few"}),
        ("RoundResult", "status", {"playing", "paused", "won", "not_begun"}),
    ],
)
def test_other_known_values_are_listed_and_stay_open(spec, schema, field, some):
    field = spec["components"]["schemas"][schema]["properties"][field]
    assert some <= set(follow(spec, field["oneOf"][0])["enum"])
    assert faults(spec, field, "unheard_of") == []


def test_a_logs_input_has_the_fields_of_the_games_moves(spec):
    for name, fields in (
        ("WordSwap", {"a", "b"}),
        ("Gallimaufry", {"word", "slot", "cell", "text"}),
    ):
        logged = spec["components"]["schemas"][f"{name}Move"]["properties"]["input"]
        assert logged["properties"].keys() == fields
        assert faults(spec, logged, {}) == faults(spec, logged, {"of_a_later_move": 1}) == []


def test_only_fixed_lists_cannot_be_refused(operations):
    refusable = {name for name, status, _ in responses(operations) if status.startswith("4")}
    assert operations.keys() - refusable == {"listLanguages"}


def test_errors_that_pass_say_how_long_to_wait(operations):
    for name, status, response in responses(operations):
        assert ("Retry-After" in response.get("headers", {})) == (status in ("429", "503")), name


def test_an_operation_has_no_security_exactly_when_it_cannot_answer_401(operations):
    for name, (_, _, fields) in operations.items():
        assert (fields["security"] == []) == ("401" not in fields["responses"]), name


def test_a_link_names_parameters_that_exist_and_values_that_the_answer_has(spec, operations):
    for name, _, response in responses(operations):
        for link in response.get("links", {}).values():
            target = operations[link["operationId"]].fields
            known = {each["name"] for each in target.get("parameters", ())}
            assert link.get("parameters", {}).keys() <= known, name
            for pointer in re.findall(r'"\$response\.body#/([^"]+)"', json.dumps(link)):
                value = examples_of(spec, media_of(response))[0]
                for step in pointer.split("/"):
                    value = value[int(step) if step.isdecimal() else step]


def test_a_link_leads_to_every_operation_that_takes_an_id(operations):
    linked = {
        link["operationId"]
        for _, _, response in responses(operations)
        for link in response.get("links", {}).values()
    }
    assert {name for name, each in operations.items() if "{id}" in each.path} <= linked


def test_a_stream_names_the_schema_of_its_events(spec, operations):
    for title in ("Gallimaufry", "WordSwap"):
        media = media_of(operations[f"follow{title}"].fields["responses"]["200"])
        schema = media["schema"]["contentSchema"]
        state = follow(spec, schema["items"])["properties"]["data"]
        assert state["$ref"].endswith(f"/{title}State")
        found = re.findall(r"data: (.*)\nid: (.*)\n\n", examples_of(spec, media)[0])
        events = [{"id": version, "data": json.loads(data)} for data, version in found]
        assert len(events) == 2
        assert faults(spec, schema, events) == []


def test_the_manual_has_the_specs_limits_and_every_code_and_operation(spec, operations):
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    limits = spec["info"]["description"].partition("## Limits")[2].strip().partition("\n\n")[0]
    rows = [" ".join(row.split()) for row in limits.splitlines()[2:]]
    assert rows
    assert [row for row in rows if row not in " ".join(manual.split())] == []
    assert [code for code in CODES if f"`{code}`" not in manual] == []
    for name in operations:
        assert f"`{re.sub('Gallimaufry|WordSwap', '{Game}', name)}`" in manual
