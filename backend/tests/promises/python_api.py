"""The Python names' part of the interface."""

import dataclasses
import dis
import inspect
import typing
from functools import cached_property
from inspect import Parameter

from pydantic import BaseModel

_CALLED_BY_SYNTAX = {"__call__", "__enter__", "__exit__", "__iter__", "__len__", "__getitem__"}


def describe(value):
    if typing.get_origin(value):
        return {"values": _alias(value)}
    if inspect.isclass(value):
        return _class(value)
    if callable(value):
        return _function(value)
    return {}


def members(cls):
    """What an instance offers. A field, a property and an attribute count as the same."""
    found = {}
    for owner in reversed(cls.__mro__):
        if owner.__module__.partition(".")[0] != cls.__module__.partition(".")[0]:
            continue
        found |= {name: {"kind": "attribute"} for name in _attributes(owner)}
        for name, value in vars(owner).items():
            if isinstance(value, property | cached_property):
                found[name] = {"kind": "attribute"}
            elif inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
                found[name] = _function(getattr(owner, name), skip=inspect.isfunction(value))
    return {
        f".{name}": part
        for name, part in found.items()
        if not name.startswith("_") or name in _CALLED_BY_SYNTAX
    }


def _class(cls):
    facts = {"kind": "class", "parts": members(cls)}
    # The client's models are read by programs, and built only by the client.
    if not issubclass(cls, BaseModel):
        facts["parts"]["()"] = _function(cls)
    if issubclass(cls, BaseException):
        facts["bases"] = [base.__name__ for base in cls.__mro__[1:-2]]
    if issubclass(cls, tuple):
        facts["unpacks"] = list(cls._fields)
    return facts


def _attributes(cls):
    if issubclass(cls, BaseModel):
        yield from cls.model_fields
    elif dataclasses.is_dataclass(cls):
        yield from (field.name for field in dataclasses.fields(cls))
    yield from getattr(cls, "_fields", ())
    if inspect.isfunction(initialiser := vars(cls).get("__init__")):
        steps = dis.get_instructions(initialiser)
        yield from (step.argval for step in steps if step.opname == "STORE_ATTR")


def _function(function, skip=0):
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    parts = dict(_parameter(place, each) for place, each in enumerate(parameters, 1))
    kind = "coroutine" if inspect.iscoroutinefunction(function) else "function"
    return {"kind": kind, "parts": parts}


def _parameter(place, parameter):
    if parameter.kind is Parameter.VAR_POSITIONAL:
        return "*", {}
    if parameter.kind is Parameter.VAR_KEYWORD:
        return "**", {}
    facts = {} if parameter.kind is Parameter.KEYWORD_ONLY else {"place": place}
    if parameter.kind is not Parameter.POSITIONAL_ONLY:
        facts["keyword"] = True
    if (default := parameter.default) is Parameter.empty:
        facts["required"] = True
    else:
        facts["default"] = getattr(default, "__name__", None) or repr(default)
    return parameter.name, facts


def _alias(alias):
    """The members of a union or a literal, by name."""
    if not (arguments := alias if isinstance(alias, list) else typing.get_args(alias)):
        return [getattr(alias, "__name__", None) or repr(alias)]
    return list(dict.fromkeys(name for each in arguments for name in _alias(each)))
