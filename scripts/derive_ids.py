"""Derive the table of ids, which is the stub of `make` and `make_vec`, from the installed registries."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator

import gymnasium as gym
from derive_stubs import TABLE
from env_signatures import family_of, parameters, signature, specs
from gymnasium.envs.registration import EnvSpec, get_env_id

# Older releases that are supported still register these, so they take their successors' types.
STILL_IN_OLDER_RELEASES = {"CliffWalking-v1": "CliffWalking-v0", "Taxi-v4": "Taxi-v3"}
# pyrefly takes any `str` for a `Literal` of more than 256 members.
MOST_LITERALS = 250

HEAD = """\
# Derived from Gymnasium's and ALE's registries by `nox -s stubs`. Edit scripts/derive_ids.py, not this file.
# mypy: disable-error-code="overload-overlap, performance-limit"
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, overload

import numpy as np
from gymnasium import Env
from gymnasium.envs.registration import EnvSpec, VectorizeMode
from gymnasium.spaces import Box, MultiDiscrete, Tuple

from ._action_types import (
    DiscreteActionOrItem,
    Float32Array,
    FloatArray,
    FloatArrayOrList,
    FloatArraysOrList,
    IntArray,
    IntArrayOrList,
    IntOrItem,
)
from ._rendering import Mode, RenderingEnv
from ._spaces import Batched, Discrete
from ._typed import TypedEnv, TypedVectorEnv
from ._vector_variants import AtariEnvs, EnvsInWorkers, NativeEnvs

class This_version_of_the_env_is_retired__use_its_newest: ...
class ALEs_own_vector_env_takes_no_render_mode__add_vectorization_mode_sync: ...
class This_env_id_has_the_wrong_letter_case: ...
class This_render_mode_is_misspelt__write_human_or_rgb_array: ...
"""
DOCSTRINGS = {
    "make": """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """,
    "make_vec": """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """,
}
VECTOR_KWARGS = "vector_kwargs: dict[str, Any] | None = None"
ANY_MODE = f"num_envs: int = 1, vectorization_mode: VectorizeMode | str | None = None, {VECTOR_KWARGS}"
NATIVE = f"num_envs: int = 1, vectorization_mode: None = None, {VECTOR_KWARGS}"
EACH_ENV_APART = (
    'num_envs: int = 1, vectorization_mode: Literal["sync", "async", VectorizeMode.SYNC, VectorizeMode.ASYNC] = ..., '
    + VECTOR_KWARGS
)
# By keyword alone, as a required parameter cannot follow `num_envs`.
IN_WORKERS = f'num_envs: int = 1, *, vectorization_mode: Literal["async", VectorizeMode.ASYNC], {VECTOR_KWARGS}'
SINGLE = "max_episode_steps: int | None = None, disable_env_checker: bool | None = None"
# The class that each way to call gives, in the order in which they are tried.
CLASSES = {
    SINGLE: "TypedEnv",
    IN_WORKERS: "EnvsInWorkers",
    NATIVE: "NativeEnvs",
    ANY_MODE: "TypedVectorEnv",
    EACH_ENV_APART: "TypedVectorEnv",
}
NO_ATARI_RENDERING = "ALEs_own_vector_env_takes_no_render_mode__add_vectorization_mode_sync"
OPEN_VECTOR = "[Any, Any, Any, Any, Batched, Batched]"
WRAPPERS = "wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None"


def known_ids() -> set[str]:
    """Return the ids that have a precise type."""
    return {spec.id for spec in specs()} | set(STILL_IN_OLDER_RELEASES.values())


def retired_ids() -> set[str]:
    """Return the versions of each env that come before its newest and that no supported release registers."""
    # The Atari games outside the namespace never had versions 1 to 3.
    named = [spec for spec in specs() if spec.namespace or "ale_py" not in str(spec.entry_point)]
    older = {
        get_env_id(spec.namespace, spec.name, version)
        for spec in named
        for version in ([4] if spec.namespace else range(spec.version or 0))
    }
    return older - known_ids() - gym.registry.keys()


def miscased_ids() -> set[str]:
    """Return each id as people type it without its capitals, or with one too many."""
    spellings: set[str] = set()
    for spec in specs():
        names = {spec.name.lower(), spec.name.capitalize(), spec.name.replace("NoFrameskip", "NoFrameSkip")}
        if "ale_py" not in str(spec.entry_point):
            names |= {spec.name.upper(), spec.name[0].lower() + spec.name[1:], spec.name.replace("2d", "2D")}
            spellings.add(spec.id.replace("-v", "-V"))
        elif spec.version == 0:
            continue
        spellings |= {get_env_id(spec.namespace, name, spec.version) for name in names}
    return spellings - known_ids()


def misspelt_render_modes() -> set[str]:
    """Return the common modes with one slip, or in another case, or with another separator."""
    slips: set[str] = set()
    for mode in ("human", "rgb_array"):
        for at in range(len(mode)):
            before, letter, after = mode[:at], mode[at], mode[at + 1 :]
            slips |= {before + after, before + letter * 2 + after, before + after[:1] + letter + after[1:]}
        slips |= {mode.upper(), mode.capitalize(), f"{mode}s", mode.replace("_", "-"), mode.replace("_", " ")}
    return (slips | {"RGB_array", "rgbArray"}) - {"human", "rgb_array"}


class Table:
    """The text of the overloads, and of the lists of names that they share."""

    def __init__(self) -> None:
        self.literals: dict[tuple[str, ...], str] = {}
        self.overloads: list[str] = []

    def literal(self, names: Iterable[str], label: str) -> str:
        """Return the annotation for these names. Tooltips show the label of a long list, numbered if it is taken."""
        members = tuple(sorted(names))
        if len(members) <= 3:
            return f"Literal[{', '.join(map(repr, members))}]"
        taken = sum(name.rstrip("0123456789") == label for name in self.literals.values())
        return self.literals.setdefault(members, f"{label}{taken + 1 if taken else ''}")

    def add(self, function: str, ids: set[str] | None, rest: str, result: str, mode: str | None = None) -> None:
        mode = mode or (SINGLE if function == "make" else ANY_MODE)
        rest = rest.replace("*, ", "") if "*" in mode else rest
        ordered = sorted(ids or ())
        starts = range(0, len(ordered), MOST_LITERALS)
        chunks = [self.literal(ordered[at : at + MOST_LITERALS], _label(ordered)) for at in starts]
        for annotation in chunks or ["str | EnvSpec"]:
            self.declare(function, f"id: {annotation}, {mode}, {rest}", result)

    def declare(self, function: str, parameters: str, result: str) -> None:
        self.overloads.append(
            f'@overload\ndef {function}({parameters}) -> {result}:\n    """{DOCSTRINGS[function]}"""\n'
        )

    def text(self) -> str:
        aliases = [f"{name}: TypeAlias = Literal{_wrapped(names)}\n" for names, name in self.literals.items()]
        return "\n".join([HEAD, "# fmt: off", *aliases, "# fmt: on", "", *self.overloads])


def _label(ids: list[str]) -> str:
    families = {family_of(spec) for spec in specs() if spec.id in ids}
    if not families:
        return "RetiredIds" if set(ids) <= retired_ids() else "MiscasedIds"
    return f"{families.pop()}Ids" if len(families) == 1 else "KnownIds"


def _wrapped(names: tuple[str, ...]) -> str:
    lines = [""]
    for name in names:
        if len(lines[-1]) + len(name) > 112:
            lines.append("")
        lines[-1] += f' "{name}",'
    return "[\n" + "".join(f"   {line}\n" for line in lines) + "]"


def _calls(vector: bool) -> Iterator[tuple[EnvSpec, str, dict[str, object]]]:
    """Yield each env with each choice of keywords that decides its type, and the modes that the choice covers."""
    for spec in specs():
        sync: dict[str, object] = {"vectorization_mode": "sync"}
        modes: list[tuple[str, dict[str, object]]] = [(SINGLE, {})]
        if vector:
            by_default = [(NATIVE, {}), (EACH_ENV_APART, sync)] if spec.vector_entry_point else [(ANY_MODE, sync)]
            modes = [(IN_WORKERS, sync), *by_default]
        flags: list[dict[str, object]] = [{}]
        if "continuous" in parameters(spec.entry_point):
            flags += [{"continuous": True}, {"continuous": False}]
        for flag in flags:
            yield from ((spec, mode, {**chosen, **flag}) for mode, chosen in modes)


def _native_atari_ids() -> set[str]:
    return {spec.id for spec in specs() if "ale_py" in str(spec.vector_entry_point)}


def _add_precise(table: Table, function: str) -> None:
    vector = function == "make_vec"
    ids: dict[tuple[str, str, str, str], set[str]] = defaultdict(set)
    keywords: dict[tuple[str, str, str, str], set[str]] = defaultdict(set)
    for spec, mode, chosen in _calls(vector):
        found = signature(spec, vector, **chosen)
        flag = f"continuous: Literal[{chosen['continuous']}], " if "continuous" in chosen else ""
        # Each family apart, so that a tooltip shows no other family's keywords. An overload for each env would be slow.
        group = (flag, mode, found.arguments, family_of(spec))
        ids[group] |= {spec.id, STILL_IN_OLDER_RELEASES.get(spec.id, spec.id)}
        keywords[group] |= found.keywords
    for group in sorted(ids, key=lambda group: (group[0], list(CLASSES).index(group[1]), group[2:])):
        flag, mode, arguments, _ = group
        others = sorted(keywords[group] | ({"max_episode_steps", "disable_env_checker"} if vector else set()))
        rest = "".join(f", {name}: object = ..." for name in others)
        result, render_mode = CLASSES[mode], "str | None = None"
        if mode == NATIVE and ids[group] <= _native_atari_ids():
            result, render_mode = "AtariEnvs", "None = None"
        if not vector:
            table.add(
                function, ids[group], f"*, {flag}render_mode: Mode{rest}", f"RenderingEnv[{arguments}, Mode] | Any"
            )
        table.add(
            function, ids[group], f"*, {flag}render_mode: {render_mode}{rest}", f"{result}[{arguments}] | Any", mode
        )


def table_text() -> str:
    """Return the file."""
    table = Table()
    functions = (("make", "TypedEnv", ""), ("make_vec", f"TypedVectorEnv{OPEN_VECTOR}", f"{WRAPPERS}, "))
    for function, loose, extra in functions:
        # Only `**options` can supply this keyword. It would also supply a misspelt mode, or `continuous=True`.
        unpacked = "id: str | EnvSpec, *args: Any, unpacked_options: object, **kwargs: Any"
        table.declare(function, unpacked, f"{loose} | Any")
        misspelt = "This_render_mode_is_misspelt__write_human_or_rgb_array"
        # Another author's env may well have a mode named "rgb", but not one named "rgb_aray".
        guesses = table.literal({"array", "image", "none", "None", "rgb", "RGB", "video"}, "GuessedRenderModes")
        slips = table.literal(misspelt_render_modes(), "MisspeltRenderModes")
        for ids, modes in ((None, slips), (known_ids(), guesses)):
            table.add(function, ids, f"{extra}*, render_mode: {modes}, **kwargs: Any", misspelt)
        if function == "make_vec":
            table.add(function, _native_atari_ids(), "*, render_mode: str, **kwargs: Any", NO_ATARI_RENDERING, NATIVE)
        _add_precise(table, function)
        rest = f"{extra}**kwargs: Any"
        table.add(function, retired_ids(), rest, "This_version_of_the_env_is_retired__use_its_newest")
        table.add(function, miscased_ids(), rest, "This_env_id_has_the_wrong_letter_case")
        if function == "make_vec":
            unset = f"{extra}render_mode: None = None, **kwargs: Any"
            table.add(function, None, unset, f"EnvsInWorkers{OPEN_VECTOR} | Any", IN_WORKERS)
        else:
            table.add(
                function, None, "*, render_mode: Mode, **kwargs: Any", "RenderingEnv[Any, Any, Any, Any, Mode] | Any"
            )
        # `None` goes first, so that the next catches `"rgb_aray" if record else None` alone.
        table.add(function, None, f"{extra}*, render_mode: None = None, **kwargs: Any", f"{loose} | Any")
        table.add(function, None, f"{extra}*, render_mode: {slips} | None, **kwargs: Any", misspelt)
        table.add(function, None, rest, f"{loose} | Any")
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TABLE)]
    return subprocess.run(command, input=table.text(), check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


if __name__ == "__main__":
    TABLE.write_text(table_text(), encoding="utf-8", newline="\n")
