"""The `__all__` of a package that gathers its modules' names with star imports. The stubs spell it out."""

from types import ModuleType


def gathered(namespace: dict[str, object]) -> list[str]:
    """Return the names that the package's own modules export, of those in its namespace."""
    modules = [value for value in namespace.values() if isinstance(value, ModuleType)]
    own = [module for module in modules if module.__name__.startswith(f"{namespace['__name__']}.")]
    return sorted({name for module in own for name in getattr(module, "__all__", ())} & namespace.keys())
