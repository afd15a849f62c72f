"""Reading the autoreset mode that a vector env declares, without importing Gymnasium."""

import re
from collections.abc import Iterable

_MODES = ("nextstep", "samestep", "disabled")


def mode_name(mode: object) -> str | None:
    """Return `"nextstep"`, `"samestep"` or `"disabled"` for an `AutoresetMode` or any spelling of one."""
    text = getattr(mode, "value", mode)
    name = re.sub(r"[\s_-]", "", text.lower()) if isinstance(text, str) else None
    return name if name in _MODES else None


def declared_mode(wrappers: Iterable[object], inner: object) -> str | None:
    """Return the name of the mode of a vector env under these wrappers, or `None` if it declares none."""
    own = [(vars(wrapper).get("_metadata") or {}).get("autoreset_mode") for wrapper in wrappers]
    # The attribute comes before the metadata, which older releases share among all envs of a class.
    declared = [*own, getattr(inner, "autoreset_mode", None), getattr(inner, "metadata", {}).get("autoreset_mode")]
    return next(filter(None, map(mode_name, declared)), None)
