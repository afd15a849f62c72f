# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, misc, no-redef, overload-overlap, override"
"""The info dicts of Gymnasium 1. At run time they are plain dicts."""

from typing import Any, ClassVar, Literal, overload

from typing_extensions import TypedDict

from .._optional import NumpyArray, NumpyBoolVector

__all__ = ["Info", "Infos"]

class Gymnasium1_renamed_final_observation_to_final_obs: ...
class In_Gymnasium1_final_info_is_a_dict_of_arrays_not_a_list_of_dicts: ...

class EpisodeStatistics(dict[Any, Any]):
    @overload
    def __getitem__(self, key: Literal["r", "t"], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal["l"], /) -> int: ...

class VectorWrapperStatistics(dict[Any, Any]):
    def __getitem__(self, key: Literal["r", "l", "t"], /) -> NumpyArray: ...

class VectorEpisodeStatistics(VectorWrapperStatistics):
    def __getitem__(self, key: Literal["r", "l", "t", "_r", "_l", "_t"], /) -> NumpyArray: ...

class EpisodeStatistics(TypedDict, closed=True):
    r: float
    l: int
    t: float

class VectorWrapperStatistics(TypedDict, closed=True):
    r: NumpyArray
    l: NumpyArray
    t: NumpyArray

class VectorEpisodeStatistics(TypedDict, closed=True):
    r: NumpyArray
    l: NumpyArray
    t: NumpyArray
    _r: NumpyBoolVector
    _l: NumpyBoolVector
    _t: NumpyBoolVector

class Info(dict[str, Any]):
    """One env's `info`: a plain dict, in which `info["episode"]` has the keys `"r"`, `"l"` and `"t"`.

    That entry is there only at an episode's end, under `RecordEpisodeStatistics`. Any other key passes.
    """

    @overload
    def __getitem__(self, key: Literal["episode"], /) -> EpisodeStatistics: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

class Infos(dict[str, Any]):
    """A vector env's `infos`: one dict of arrays, not a list of dicts. `infos["_key"]` says which envs have `key`.

    `"final_obs"` and `"final_info"` come only with `AutoresetMode.SAME_STEP`. Any other key passes, except
    Gymnasium 0.29's `"final_observation"`: where an env still has it, write `infos.get("final_observation")`.
    Mask `infos["episode"]["r"]` with `infos["_episode"]`: `"_r"` is there only if each env keeps the statistics.
    """

    @overload
    def __getitem__(self: VectorWrapperInfos, key: Literal["episode"], /) -> VectorWrapperStatistics: ...
    @overload
    def __getitem__(self, key: Literal["episode"], /) -> VectorEpisodeStatistics: ...
    @overload
    def __getitem__(self, key: Literal["final_obs"], /) -> NumpyArray: ...
    @overload
    def __getitem__(self, key: Literal["final_info"], /) -> FinalInfos: ...
    @overload
    def __getitem__(self, key: Literal["_episode", "_final_obs", "_final_info"], /) -> NumpyBoolVector: ...
    @overload
    def __getitem__(
        self, key: Literal["final_observation", "_final_observation"], /
    ) -> Gymnasium1_renamed_final_observation_to_final_obs: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

class FinalInfos(Infos):
    """The infos of the steps that ended episodes. To go through its keys, write `.keys()` or `.items()`."""

    __iter__: ClassVar[In_Gymnasium1_final_info_is_a_dict_of_arrays_not_a_list_of_dicts]

class VectorWrapperInfos(Infos): ...
