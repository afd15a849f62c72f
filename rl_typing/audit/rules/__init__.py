"""The rules. Each public module here holds one, and is found without being listed."""

from abc import ABCMeta
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ..._support.messages import short_repr
from ._rule import Rule

__all__ = ["Rule", "all_rules", "rule_names"]


@cache
def all_rules() -> dict[str, type[Rule]]:
    """Return each rule by its name, in alphabetical order."""
    modules = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__) if each.name[0] != "_"]
    classes = (value for module in modules for value in vars(module).values() if type(value) is ABCMeta)
    rules = {cls.name: cls for cls in classes if issubclass(cls, Rule) and "name" in vars(cls)}
    return dict(sorted(rules.items()))


def rule_names(given: Iterable[str]) -> list[str]:
    """Return the rules that are named, in any letter case and perhaps with commas between, or raise an error."""
    texts = [given] if isinstance(given, str) else map(str, given)
    names = [name.strip().lower().replace("_", "-") for text in texts for name in text.split(",")]
    if unknown := [name for name in names if name not in all_rules()]:
        raise ValueError(f"there is no rule {short_repr(unknown[0])}: the rules are {', '.join(all_rules())}")
    return names
