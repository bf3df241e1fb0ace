"""The command line's part of the interface."""

from enum import Enum

from typer.main import get_command


def describe(app):
    """Each command of a Typer app, with its options and arguments."""
    return dict(_commands("sixgrid", get_command(app)))


def _commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each.param_type_name == "option"]
    # An argument is known by its place, and an option by its long flag.
    parts = {f"argument {place}": _parameter(each) for place, each in enumerate(arguments, 1)}
    for option in options:
        flags = [*option.opts, *option.secondary_opts]
        long = next((flag for flag in flags if flag.startswith("--")), flags[0])
        parts[long] = {"flags": flags, **_parameter(option)}
    yield name, {"parts": parts}
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", subcommand)


def _parameter(parameter):
    kind, default = parameter.type_descriptor.annotation, parameter.default
    is_choice = isinstance(kind, type) and issubclass(kind, Enum)
    facts = {
        "type": "choice" if is_choice else kind.__name__,
        "default": default.value if isinstance(default, Enum) else default,
        "required": parameter.required or None,
        "repeats": parameter.multiple or parameter.nargs == -1 or None,
        "choices": [each.value for each in kind] if is_choice else None,
        "minimum": parameter.min,
        "maximum": parameter.max,
    }
    kept = {fact: value for fact, value in facts.items() if value is not None}
    return kept if parameter.required else {"default": None} | kept
