"""One audit: starting the watchers as their libraries load, and making the report."""

import linecache
import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from typing import Any

from .._support.numbers import as_positive_int
from ._dispatch import Dispatcher
from ._report import Finding, Report
from ._run import NotYet, Run
from ._watch import Context
from ._watch.imports import after_imports
from ._watch.plain import PlainEnvs
from ._watch.time_limits import shorten
from .rules import Rule, all_rules, rule_names

# Each library, and the module under `_watch/` that watches it.
_WATCHERS = {
    "gymnasium": "gymnasium",
    "gym": "gymnasium",
    "stable_baselines3": "baselines",
    "pettingzoo": "pettingzoo",
    "torch": "pytorch",
    "torch._dynamo": "compiler",
}
NO_ENV = "no env of Gymnasium, Gym, PettingZoo or Stable-Baselines3 was stepped in this process"
NAME_THE_CLASS = "If the env is a plain class, name it with --env"


class Session:
    """A block that is watched. However it ends, every patch is undone and the report is filled in.

    `env` names a class with no Gym base. `chose_time_limit` says that the user did not ask for the time limit.
    """

    def __init__(
        self,
        ignore: Iterable[str],
        require: Iterable[str],
        time_limit: int | None,
        env: str | type | None = None,
        chose_time_limit: bool = False,
    ) -> None:
        self.ignored, self.required = rule_names(ignore), rule_names(require)
        if both := [name for name in self.required if name in self.ignored]:
            raise ValueError(f"the rule {both[0]} is both required and ignored: leave out one of the two")
        self.run = Run(None if time_limit is None else as_positive_int(time_limit, "time_limit"), chose_time_limit)
        self.dispatcher, self.report = Dispatcher(), Report()
        self.context = Context(self.run, self.dispatcher, ExitStack())
        self.plain_envs = None if env is None else PlainEnvs(self.context, env)
        self.rules = [rule(self.run) for name, rule in all_rules().items() if name not in self.ignored]
        for rule in self.rules:
            self.dispatcher.add(rule, f"the rule {rule.name}")
        # Why the run does not count as a pass even without findings.
        self.unmet_requirements: list[str] = []
        self.objections: list[str] = []

    def __enter__(self) -> "Session":
        with ExitStack() as undo:
            undo.push(self.context.undo)
            self.context.activate()
            if self.run.time_limit:
                shorten(self.run.time_limit, self.context.undo)
            after_imports({library: partial(self._watch, library) for library in _WATCHERS}, self.context.undo)
            if self.plain_envs:
                self.plain_envs.start()
            undo.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        with self.dispatcher.lock:
            self.context.undo.close()
            self.conclude()

    def follow(self, before_step: Callable[[], None], after_update: Callable[[], None]) -> None:
        """Have these called at every step and every update, and not only at those that are looked into."""
        guard = self.dispatcher.guard("the command")

        def guarded(callback: Callable[[], None]) -> None:
            with guard:
                callback()

        self.context.before_each_step.append(partial(guarded, before_step))
        self.context.after_each_update.append(partial(guarded, after_update))

    def awaits_an_optimizer(self) -> bool:
        """Tell whether the script has built an optimizer that has not stepped yet."""
        return self.context.sampler.has_idle_optimizer()

    def halt(self) -> list[Any]:
        """Fill in the report for a process that is about to end, and return the envs that may be closed.

        This thread keeps the audit's lock, so the others stop at their next step or update. It is no longer watched.
        """
        self.dispatcher.lock.acquire()
        self.context.stop_watching_this_thread()
        self.conclude()
        return self.context.idle_envs()

    def _watch(self, library: str) -> None:
        with self.dispatcher.guard(f"the watch on {library}"):
            import_module(f"{__package__}._watch.{_WATCHERS[library]}").watch(self.context, library)

    def conclude(self) -> None:
        """Fill in the report with what has been seen so far."""
        report, self.objections = self.report, []
        # The caller holds this very report, so it is emptied in place.
        vars(report).update(vars(Report(steps=self.run.steps, updates=self.run.updates)))
        report.chosen_time_limit = self.run.time_limit if self.run.chose_time_limit else None
        with self.dispatcher.guard("the fitting of targets"):
            report.equations = tuple(self.context.equations())
        for rule in self.rules:
            self._add_verdict(rule)
        report.not_applied |= dict.fromkeys(self.ignored, "ignored")
        report.findings.sort(key=lambda finding: (finding.file, finding.line))
        report.failures = tuple(
            f"a fault in rl_typing, and not in the script, switched off {part}: {error}"
            for part, error in self.dispatcher.failures.items()
        )
        skipped = [name for name in self.required if name in report.not_applied]
        self.unmet_requirements = [
            f"{name} is required, but did not run: {report.not_applied[name]}" for name in skipped
        ]
        if self.plain_envs and (objection := self.plain_envs.objection()):
            self.objections.insert(0, objection)
        elif not self.run.steps:
            checked = "little" if self.run.updates else "nothing"
            self.objections.insert(0, f"{NO_ENV}, so the audit checked {checked}. {NAME_THE_CLASS}")
        elif not report.applied:
            self.objections.append("no rule ran, so the audit checked nothing: the report gives each rule's reason")

    def _add_verdict(self, rule: Rule) -> None:
        guard = self.dispatcher.guard(f"the rule {rule.name}")
        self.report.not_applied[rule.name] = "the rule itself failed"
        if not guard.is_on:
            return
        with guard:
            found = [Finding(rule.name, *site, text + rule.hint()) for site, text in dict(rule.findings()).items()]
            reason = None if found else self._why_blind() or rule.skip_reason()
            self.objections += filter(None, [rule.objection()])
            self.report.notes += tuple(filter(None, [rule.note()]))
            self.report.findings += [finding for finding in found if not _is_silenced(finding)]
            if reason:
                self.report.not_applied[rule.name] = str(reason)
                self.report.within_reach += (rule.name,) * isinstance(reason, NotYet)
            else:
                del self.report.not_applied[rule.name]
                self.report.applied.append(rule.name)

    def _why_blind(self) -> str | None:
        """After a watcher or a tracker has failed, no rule can say that it would have fired."""
        parts = [part for part in self.dispatcher.failures if not part.startswith("the rule ")]
        return f"{parts[0]} failed" if parts else None


def _is_silenced(finding: Finding) -> bool:
    lists = re.findall(r"#\s*rl[-_]typing:\s*ignore\s*\[(.*?)\]", linecache.getline(finding.file, finding.line).lower())
    return finding.rule in re.findall(r"[a-z-]+", " ".join(lists).replace("_", "-"))
