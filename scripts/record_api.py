"""Add the installed package's new names and arguments to tests/data/released_api.json. Never removes or alters one."""

import inspect
import json
import re
from importlib import import_module
from importlib.util import find_spec

from checkers import ROOT
from modules import libraries_of, public_modules
from typing_extensions import get_protocol_members, is_protocol, is_typeddict

RECORD = ROOT / "tests" / "data" / "released_api.json"


def _parameters(owner: str, function: object) -> set[str]:
    assert callable(function)
    parameters = inspect.signature(function).parameters.values()
    facts = set()
    for position, parameter in enumerate(parameters):
        if parameter.kind is not parameter.KEYWORD_ONLY:
            name = "" if parameter.kind is parameter.POSITIONAL_ONLY else f" ({parameter.name})"
            facts.add(f"{owner} takes position {position}{name}")
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            facts.add(f"{owner} takes keyword {parameter.name}")
        if parameter.default is not parameter.empty:
            facts.add(f"{owner} defaults {parameter.name} to {parameter.default!r}")
    return facts | {f"{owner} requires {sum(p.default is p.empty for p in parameters)} arguments"}


def _facts(owner: str, value: object) -> set[str]:
    facts = {f"{owner} exists"}
    parameters = getattr(value, "__parameters__", ())
    facts |= {f"{owner} takes type parameter {position}" for position in range(len(parameters))}
    if not getattr(value, "__module__", "").startswith("rl_typing"):
        return facts  # A library's own function or class, whose arguments are that library's to keep.
    if inspect.isfunction(value):
        facts |= _parameters(owner, value)
    elif isinstance(value, type) and is_protocol(value):
        # One fact for the whole set, since a new member breaks the classes that met the protocol.
        members = sorted(get_protocol_members(value))
        facts.add(f"{owner} has exactly {', '.join(members)}")
        for member in members:
            if inspect.isfunction(method := getattr(value, member)):
                facts |= _parameters(f"{owner}.{member}", method)
    elif isinstance(value, type) and is_typeddict(value):
        facts |= {f"{owner} has key {key}" for key in value.__annotations__}
        facts.add(f"{owner} requires {', '.join(sorted(vars(value)['__required_keys__']))}")
    elif isinstance(value, type):
        facts |= _parameters(owner, value)
    return facts


def _absent_modules() -> tuple[str, ...]:
    return tuple(name for name, path in public_modules().items() if not all(map(find_spec, libraries_of(path))))


def current_facts() -> set[str]:
    """Return what programs may rely on, one sentence each. A compatible change only adds to them."""
    package = import_module("rl_typing")
    facts = {f"rl_typing.{name} exists" for name in package.__all__ if hasattr(package, name)}
    for module in map(import_module, public_modules().keys() - {"rl_typing", *_absent_modules()}):
        for name in module.__all__:
            facts |= _facts(f"{module.__name__}.{name}", getattr(module, name))
    return facts


def _recorded() -> set[str]:
    return set(json.loads(RECORD.read_text(encoding="utf-8")))


def released_facts() -> set[str]:
    """Return the facts of every release so far, but for the subpackages whose library is not installed."""
    absent = tuple(f"{name}." for name in _absent_modules())
    facts = {fact for fact in _recorded() if not fact.startswith(absent)}
    return {fact for fact in facts if not _relaxed(fact, facts)}


def _relaxed(fact: str, facts: set[str]) -> bool:
    """Tell whether a later release requires fewer arguments, which breaks no call."""
    match = re.fullmatch(r"(.* requires )(\d+) arguments", fact)
    return match is not None and any(f"{match[1]}{fewer} arguments" in facts for fewer in range(int(match[2])))


if __name__ == "__main__":
    RECORD.write_text(json.dumps(sorted(_recorded() | current_facts()), indent=0) + "\n", encoding="utf-8")
