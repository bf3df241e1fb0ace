"""The HTTP API's part of the interface, read from its OpenAPI document."""

from .comparison import LOWER_LIMITS, UPPER_LIMITS


def describe(spec):
    """Each operation, and each schema as a request, as an answer or as both."""
    operations = {
        f"{method.upper()} {path}": operation
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
    }
    parts = {name: _operation(operation) for name, operation in operations.items()}
    schemas = spec["components"]["schemas"]
    sent = [[each.get("requestBody"), each.get("parameters")] for each in operations.values()]
    received = [each["responses"] for each in operations.values()]
    for name in sorted(_schemas_in(sent, schemas)):
        parts[f"request {name}"] = as_input(schemas[name])
    for name in sorted(_schemas_in(received, schemas)):
        parts[f"answer {name}"] = _as_output(schemas[name])
    return parts


def as_input(schema, required=False):
    """What a JSON schema takes, and what it demands."""
    facts = {"accepts": _types(schema)}
    for each in _alternatives(schema):
        facts |= {
            key: each[key]
            for key in sorted({"pattern", *UPPER_LIMITS, *LOWER_LIMITS})
            if key in each
        }
    if choices := _values(schema):
        facts["choices"] = choices
    if schema.get("default") is not None:
        facts["default"] = schema["default"]
    if required:
        facts["required"] = True
    return facts | _fields(schema, as_input)


def _as_output(schema, always=False):
    facts = {"gives": _types(schema)}
    if values := _values(schema):
        facts["values"] = values
    if always:
        facts["always"] = True
    return facts | _fields(schema, _as_output)


def _operation(operation):
    parts = {
        f"{each['in']} {each['name']}": as_input(each["schema"], each.get("required"))
        for each in operation.get("parameters", [])
    }
    if body := operation.get("requestBody"):
        parts["body"] = {"parts": _content(body, as_input)}
        if body.get("required"):
            parts["body"]["required"] = True
    parts |= {status: _response(each) for status, each in operation["responses"].items()}
    return {
        "operationId": operation["operationId"],
        # Generated clients name their modules after the first tag.
        "tag": operation["tags"][0],
        "security": [" ".join(way) or "none" for way in operation.get("security") or [{}]],
        "parts": parts,
    }


def _response(response):
    parts = _content(response, _as_output)
    parts |= {f"header {name}": {} for name in response.get("headers", {})}
    for name, link in response.get("links", {}).items():
        parts[f"link {name}"] = {
            key.removeprefix("x-"): link[key] for key in link if key != "description"
        }
    codes = {"codes": response["x-codes"]} if "x-codes" in response else {}
    return codes | {"parts": parts}


def _content(message, describe_schema):
    return {
        media_type: describe_schema(each.get("schema", {}))
        for media_type, each in message.get("content", {}).items()
    }


def _fields(schema, describe_field):
    required = schema.get("required", [])
    parts = {
        name: describe_field(field, name in required)
        for name, field in schema.get("properties", {}).items()
    }
    return {"parts": parts} if parts else {}


def _types(schema):
    """Each shape that a value can have, such as "null" or "array of Cell"."""
    if any("not" in each for each in schema.get("oneOf", ())):  # Known strings, or any other.
        return ["string"]
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if "contentSchema" in schema:  # It travels as text, whatever a generator may decode it to.
        return [f"string of {each}" for each in _types(schema["contentSchema"])]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return [name for option in options for name in _types(option)]
    name = " ".join(filter(None, (schema.get("type", "any"), schema.get("format"))))
    if inner := _inner(schema):
        return [f"{name} of {each}" for each in _types(inner)]
    return [name]


def _inner(schema):
    found = (schema.get(key) for key in ("items", "additionalProperties", "contentSchema"))
    return next((each for each in found if isinstance(each, dict)), None)


def _alternatives(schema):
    """The schema, and the unnamed ones inside it that describe the same value or its items."""
    yield schema
    for each in filter(None, [*schema.get("anyOf", []), *schema.get("oneOf", []), _inner(schema)]):
        yield from _alternatives(each)


def _values(schema):
    return [
        value
        for each in _alternatives(schema)
        for value in ([each["const"]] if "const" in each else each.get("enum", []))
    ]


def _schemas_in(value, schemas):
    """The names of the schemas that `value` refers to, at any depth."""
    found, waiting = set(), [value]
    while waiting:
        match waiting.pop():
            case {"$ref": str(reference)} if reference.startswith("#/components/schemas/"):
                if (name := reference.rpartition("/")[2]) not in found:
                    found.add(name)
                    waiting.append(schemas[name])
            case dict(each):
                waiting += each.values()
            case list(each):
                waiting += each
    return found
