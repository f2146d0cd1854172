"""What programs may rely on, as names that each have a list of facts.

A later release may add names and facts. The one exception is a fact that starts with "needs":
it may go, but none may come, since an old program would not give what is newly needed.
"""

import dataclasses
import inspect
import tomllib
from pathlib import Path

import click

import edgeuq
from edgeuq.cli import main


def breaks(recorded, now):
    """Each way in which a program written against `recorded` could fail `now`."""
    for name, facts in recorded.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        for fact in sorted(set(facts) ^ set(now[name])):
            if fact.startswith("needs") == (fact not in facts):
                yield f"{name}: {'lost' if fact in facts else 'now'} `{fact}`"


def python_surface():
    surface = {"edgeuq.__version__": []}
    for name in edgeuq.__all__:
        value, name = getattr(edgeuq, name), f"edgeuq.{name}"
        if not inspect.isclass(value):
            surface[name] = _arguments(value)
        elif issubclass(value, BaseException):
            surface[name] = [f"is a {base.__name__}" for base in value.__mro__[1:-2]]
        else:
            # The other classes come from `load` and from a model, and no program builds them.
            plain = dataclasses.is_dataclass(value)
            surface[name] = _arguments(value) if plain else []
            fields = [field.name for field in dataclasses.fields(value)] if plain else []
            for member in (m for m in (*fields, *dir(value)) if not m.startswith("_")):
                found = getattr(value, member, None)
                surface[f"{name}.{member}"] = _arguments(found) if callable(found) else ["is read"]
    return surface


def _arguments(function):
    facts = ["is called"]
    for place, (name, argument) in enumerate(inspect.signature(function).parameters.items()):
        if argument.kind != argument.KEYWORD_ONLY:
            facts.append(f"takes {name} at {place}")
        if argument.kind != argument.POSITIONAL_ONLY:
            facts.append(f"takes {name} by name")
        needed = argument.default is argument.empty
        facts.append(f"needs {name}" if needed else f"{name} defaults to {argument.default!r}")
    return facts


def command_surface(command=main, name="edgeuq", parent=None):
    context = click.Context(command, parent, **command.context_settings)
    surface = {name: []}
    for place, argument in enumerate(p for p in command.params if isinstance(p, click.Argument)):
        surface[name].append(f"takes argument {place}")
        surface[name] += [f"{fact} as argument {place}" for fact in _values(argument)]
    for option in (p for p in command.get_params(context) if isinstance(p, click.Option)):
        facts = _values(option) + ([] if option.is_flag else ["takes a value"])
        if option.is_flag or isinstance(option.flag_value, str):
            facts.append("may stand alone")
        if option.envvar:
            facts.append(f"reads {option.envvar}")
        for flag in (*option.opts, *option.secondary_opts):
            surface[f"{name} {flag}"] = facts
        surface[name] += [f"needs {option.opts[0]}"] * option.required
    for part in command.list_commands(context) if isinstance(command, click.Group) else ():
        surface |= command_surface(command.get_command(context, part), f"{name} {part}", context)
    return surface


def _values(parameter):
    facts = [f"takes {choice}" for choice in getattr(parameter.type, "choices", ())]
    if facts and isinstance(parameter.default, str):
        facts.append(f"defaults to {parameter.default}")
    if parameter.multiple or parameter.nargs == -1:
        facts.append("takes several")
    return facts + ["needs a value"] * parameter.required


def package_surface():
    project = tomllib.loads((Path(edgeuq.__file__).parents[1] / "pyproject.toml").read_text())
    extras, scripts = (project["project"][key] for key in ("optional-dependencies", "scripts"))
    return {"extras": sorted(extras), "scripts": sorted(scripts)}


def json_surface(outputs):
    """The paths of the keys in each output. The items of a list count as one."""
    return {name: sorted(set(_keys(output))) for name, output in outputs.items()}


def _keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(item, f"{path}.{key}")
