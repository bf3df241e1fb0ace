"""Following references in the spec, and holding values to its schemas."""

from functools import reduce

from jsonschema import Draft202012Validator as Validator


def follow(spec, node):
    if "$ref" not in node:
        return node
    return reduce(dict.__getitem__, node["$ref"].split("/")[1:], spec)


def examples_of(spec, holder):
    """The examples of a parameter, a header or a media type."""
    named = [follow(spec, each)["value"] for each in holder.get("examples", {}).values()]
    if "example" in holder:
        return [holder["example"]]
    return named or holder["schema"].get("examples", [])


def media_of(part):
    """The one media type of a request or a response, or None if it has no body."""
    return next(iter(part.get("content", {}).values()), None)


def faults(spec, schema, value):
    rooted = {**schema, "components": spec["components"]}
    validator = Validator(rooted, format_checker=Validator.FORMAT_CHECKER)
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]
