"""The text of a module with an env's types. Names from the env reach it only as literals or as plain identifiers."""

import keyword
import re
from collections import Counter, defaultdict
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import numpy as np
from gymnasium import Space, spaces

from ..gym._declared import declared_types
from ..gym._identify import ARRAY_SPACES, AnyEnv

# What the module's own text needs, so that no key or class may be called so.
_RESERVED = {
    "Any", "DiscreteAction", "Env", "GraphInstance", "TypeAlias", "TypedDict", "TypedEnv", "as_env", "dict", "int",
    "TYPE_CHECKING", "TypedVectorEnv", "np", "str", "tuple", "bool", "bytes", "float", "frozenset", "list", "set",
    *spaces.__all__,
}  # fmt: skip
# With the arguments that each has when it stands bare.
_CONTAINERS: dict[object, tuple[object, ...]] = {
    dict: (Any, Any), frozenset: (Any,), list: (Any,), set: (Any,), tuple: (Any, ...)
}  # fmt: skip
_DEFINED = ("Observation", "Action", "VectorObservation", "VectorAction", "ObservationSpace", "ActionSpace")
FIRST_LINE = "An env's types, from `rl-typing types`."
# Short enough that formatters leave a line alone, whatever stands before it.
_LONGEST = 40
# The default line length of ruff and black.
_NARROWEST_FORMAT = 88


def types_module(env: AnyEnv) -> str:
    """Return a module with the types of an env's values, and with aliases of `TypedEnv` and `TypedVectorEnv`."""
    module = _Module()
    stem = _camel(env.spec.name if env.spec else type(env.unwrapped).__name__).removesuffix("Env")
    stem = stem if stem[:1].isalpha() else f"My{stem}"
    alias, vector_alias = module.new_name(f"{stem}Env"), module.new_name(f"{stem}VectorEnv")
    for prefix in ("", "Vector"):
        for kind, space in (("Observation", env.observation_space), ("Action", env.action_space)):
            text = module.type_of(space, prefix + kind, is_action=kind == "Action", stacked=bool(prefix))
            if text != prefix + kind:
                module.define_alias(prefix + kind, text)
    # Gymnasium types a composite space's sample loosely, and `step` would then refuse it.
    if isinstance(env.action_space, (spaces.Dict, spaces.Tuple, spaces.OneOf)):
        action_space = f"{module.use('gymnasium.spaces', 'Space')}[Action]"
    else:
        action_space = module.class_of(env.action_space, "ActionSpace")
    both_spaces = [module.class_of(env.observation_space, "ObservationSpace"), action_space]
    # torch types `action.item()` as perhaps a float.
    action = "Action | float" if isinstance(env.action_space, spaces.Discrete) else "Action"
    single, vector = (module.use("rl_typing.gym", name) for name in ("TypedEnv", "TypedVectorEnv"))
    module.define_alias(alias, single + _subscript(["Observation", action, *both_spaces]))
    module.define_alias(vector_alias, vector + _subscript(["VectorObservation", "VectorAction", *both_spaces]))
    return (
        f'"""{FIRST_LINE}\n\n'
        f"To get an env of this type, checked: `as_env(env, {alias})`.\n"
        f'For a vector env: `as_vector_env(envs, {vector_alias})`.\n"""\n\n{module.text()}'
    )


class _Module:
    def __init__(self) -> None:
        self.imports: dict[str, set[str]] = defaultdict(set)
        self.names = {*_DEFINED, *_RESERVED}
        self.uses: Counter[str] = Counter()
        self.definitions: list[str] = []

    def use(self, module: str, name: str) -> str:
        self.imports[module].add(name)
        return name

    def new_name(self, wanted: str) -> str:
        name = wanted
        while name in self.names:
            self.uses[wanted] += 1
            name = f"{wanted}{self.uses[wanted] + 1}"
        self.names.add(name)
        return name

    def define_alias(self, name: str, text: str) -> str:
        line = f"{name}: {self.use('typing', 'TypeAlias')} = {text}"
        # Formatters would break a long line differently at each width.
        unbroken = "\n" not in line and len(line) > _NARROWEST_FORMAT
        self.definitions.append(f"{line}  # fmt: skip\n" if unbroken else f"{line}\n")
        return name

    def scalar(self, space: Space[Any]) -> str:
        name = np.dtype(space.dtype).name
        return f"{self.use('numpy', 'np')}.{'bool_' if name == 'bool' else name}"

    def class_of(self, space: Space[Any], alias: str) -> str:
        """Return the nearest of Gymnasium's own classes. If that takes an argument, it is called `alias`."""
        cls = next(cls for cls in type(space).__mro__ if getattr(spaces, cls.__name__, None) is cls)
        name = self.use("gymnasium.spaces", cls.__name__)
        if not getattr(cls, "__parameters__", ()):
            return name
        numeric = cls in (spaces.Box, spaces.Discrete, spaces.MultiDiscrete) and space.dtype != np.bool_
        argument = self.scalar(space) if numeric else self.use("typing", "Any")
        self.definitions.append(
            f"if {self.use('typing', 'TYPE_CHECKING')}:\n"
            f"    {alias}: {self.use('typing', 'TypeAlias')} = {name}[{argument}]\n"
            f"else:  # Older releases of Gymnasium take no argument.\n    {alias} = {name}\n"
        )
        return alias

    def type_of(self, space: Space[Any], name: str, is_action: bool, stacked: bool = False) -> str:
        """Return the type of a space's values, or of a stack of them. What needs a definition is called `name`."""

        def part(inner: Space[Any], suffix: object, stacked: bool = stacked) -> str:
            inner_name = self.new_name(f"{name}{_camel(str(suffix))[:20] or 'Part'}")
            return self.type_of(inner, inner_name, is_action, stacked)

        def named_if_long(text: str) -> str:
            return self.define_alias(name, text) if "\n" in text else text

        if isinstance(space, ARRAY_SPACES) or (stacked and isinstance(space, spaces.Discrete)):
            axes = ", ".join(["int"] * (len(space.shape or ()) + stacked))
            array = f"np.ndarray[tuple[{axes or '()'}], np.dtype[{self.scalar(space)}]]"
            # With no axes, only a space of floats samples an array.
            return array if axes or np.dtype(space.dtype).kind == "f" else f"{array} | {self.scalar(space)}"
        if stacked and not isinstance(space, (spaces.Dict, spaces.Tuple)):
            return named_if_long(f"tuple{_subscript([part(space, 'Item', stacked=False), '...'])}")
        if isinstance(space, spaces.Discrete):
            return self.use("rl_typing", "DiscreteAction") if is_action else f"int | {self.scalar(space)}"
        if isinstance(space, spaces.Text):
            return "str"
        if isinstance(space, spaces.Graph):
            return self.use("gymnasium.spaces", "GraphInstance")
        if isinstance(space, spaces.Tuple):
            return named_if_long(f"tuple{_subscript([part(inner, at) for at, inner in enumerate(space.spaces)])}")
        if isinstance(space, spaces.Sequence):
            if space.stack:
                return self.type_of(space.feature_space, name, is_action, stacked=True)
            return named_if_long(f"tuple{_subscript([part(space.feature_space, 'Item'), '...'])}")
        if isinstance(space, spaces.OneOf):
            members = dict.fromkeys(part(inner, at) for at, inner in enumerate(space.spaces))
            choices = [self.define_alias(self.new_name(f"{name}Choice"), member) for member in members]
            index = f"int | {self.use('numpy', 'np')}.int64"
            return named_if_long(f"tuple{_subscript([index, ' | '.join(choices)])}")
        if isinstance(space, spaces.Dict):
            # pyright refuses an empty key.
            if all(isinstance(key, str) and key for key in space.spaces):
                # A member of a `(str, Enum)` equals its value, but prints as its name.
                keyed = {str.__str__(key): inner for key, inner in space.spaces.items()}
                return self.define_typed_dict(name, {key: part(inner, key) for key, inner in keyed.items()})
            return f"dict[{self.use('typing', 'Any')}, Any]"
        return self.spelt(declared_types(type(space), Space)[0])

    def spelt(self, hint: Any) -> str:
        """Return what a space of the author's own declares. Their classes are `Any`, as their module imports this."""
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spelt, arguments)))
        if hint is ... or hint in (None, NoneType):
            return "..." if hint is ... else "None"
        if origin in (bool, bytes, float, int, str):
            return str(origin.__name__)
        if origin in _CONTAINERS:
            parts = [*map(self.spelt, arguments or _CONTAINERS[origin])]
            return f"{origin.__name__}[{', '.join(parts)}]"
        if origin is np.ndarray:
            return f"{self.use('numpy', 'np')}.ndarray[{self.use('typing', 'Any')}, Any]"
        return self.use("typing", "Any")

    def define_typed_dict(self, name: str, fields: dict[str, str]) -> str:
        self.use("typing", "TypedDict")
        if all(self.is_plain(key) for key in fields):
            body = "".join(f"    {key}: {text}\n" for key, text in fields.items()) or "    pass\n"
            self.definitions.append(f"\n\nclass {name}(TypedDict):\n{body}\n\n")
        else:
            body = "".join(f"        {_literal(key)}: {text},\n" for key, text in fields.items())
            # ruff may ask for a class, in which these keys would not stay what they are.
            comment = "  # noqa: UP013, RUF100" if all(key.isidentifier() for key in fields) else ""
            self.definitions.append(f'{name} = TypedDict({comment}\n    "{name}",\n    {{\n{body}    }},\n)\n')
        return name

    def is_plain(self, key: str) -> bool:
        # Python normalises other letters and mangles `__x`, and ruff refuses `l`, `I` and `O`.
        simple = (
            re.fullmatch("[A-Za-z][A-Za-z0-9_]*", key) and not keyword.iskeyword(key) and key not in ("l", "I", "O")
        )
        return bool(simple) and key not in self.names

    def text(self) -> str:
        def lines(*modules: str) -> str:
            return "".join(_import_line(module, self.imports[module]) for module in modules if self.imports[module])

        # rl_typing is a third party to most projects and not to all, and the split suits both.
        others, ours = lines("numpy", "gymnasium.spaces"), lines("rl_typing", "rl_typing.gym")
        head = f"{lines('typing')}\n{others}\n# isort: split\n{ours}"
        return re.sub(r"\n{4,}", "\n\n\n", f"{head}\n{''.join(self.definitions)}")


def _import_line(module: str, names: set[str]) -> str:
    return (
        "import numpy as np\n"
        if module == "numpy"
        else f"from {module} import {', '.join(sorted(names, key=lambda name: (not name.isupper(), name.lower())))}\n"
    )


def _subscript(parts: list[str]) -> str:
    text = ", ".join(parts) or "()"
    return f"[{text}]" if len(text) <= _LONGEST else "[\n" + "".join(f"    {part},\n" for part in parts) + "]"


def _camel(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", text))


def _literal(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + text.encode("unicode_escape").decode("ascii").replace(quote, f"\\{quote}") + quote
