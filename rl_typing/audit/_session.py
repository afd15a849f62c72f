"""Starting the watchers as their libraries load, and making the report."""

import linecache
import re
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any

from ._record import Record
from ._report import Finding, Report
from .rules import rule_names, rules_for
from .rules._rule import Rule

# Each library, and the module and the function that watch it.
_WATCHERS = {
    "gymnasium": ("_envs", "watch_gymnasium"),
    "stable_baselines3": ("_envs", "watch_baselines"),
    "jax": ("_infos", "teach_jax"),
    "torch": ("_torch", "watch_torch"),
}


@contextmanager
def watching(ignore: Iterable[str], record: Record | None = None) -> Generator[Report, None, None]:
    """Watch the block. However that ends, undo every patch and fill in the report."""
    ignored, record, report = rule_names(ignore), record or Record(), Report()
    if any(isinstance(finder, _AfterImport) for finder in sys.meta_path):
        raise RuntimeError("an audit is already running: use `with audited():` or `rl-typing audit`, and only one")
    rules = rules_for(record, ignored)
    try:
        with ExitStack() as undo:

            def start(library: str) -> None:
                module, function = _WATCHERS[library]
                getattr(import_module(f"{__package__}.{module}"), function)(record, undo)

            for library in [name for name in _WATCHERS if sys.modules.get(name)]:
                start(library)
            sys.meta_path.insert(0, finder := _AfterImport(start))
            undo.callback(sys.meta_path.remove, finder)
            yield report
    finally:
        _fill(report, record, rules)
        report.not_applied |= dict.fromkeys(ignored, "ignored")


def _fill(report: Report, record: Record, rules: list[Rule]) -> None:
    report.steps, report.updates = record.steps, record.updates
    for rule in rules:
        found = [Finding(rule.name, *site, message) for site, message in dict(rule.findings()).items()]
        report.findings += [finding for finding in found if not _silenced(finding)]
        if found or (rule.had_its_chance() and not record.failure):
            report.applied.append(rule.name)
        else:
            no_torch = rule.needs_torch and not record.uses_torch
            report.not_applied[rule.name] = record.failure or ("no torch network was called" if no_torch else rule.lack)
    report.findings.sort(key=lambda finding: (finding.file, finding.line))


def _silenced(finding: Finding) -> bool:
    lists = re.findall(r"#\s*rl[-_]typing:\s*ignore\s*\[(.*?)\]", linecache.getline(finding.file, finding.line).lower())
    return finding.rule in re.findall(r"[a-z-]+", " ".join(lists).replace("_", "-"))


class _AfterImport:
    """Starts a watcher once the script has imported its library, as scripts set variables such as threads first."""

    def __init__(self, start: Callable[[str], None]) -> None:
        self.start = start

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in _WATCHERS:
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, others), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_watch(module: object) -> None:
                del spec.loader.exec_module
                execute(module)
                if self in sys.meta_path:
                    self.start(name)

            spec.loader.exec_module = execute_and_watch
        return spec
