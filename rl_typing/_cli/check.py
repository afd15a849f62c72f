"""`rl-typing check`."""

import time
import traceback
from argparse import Namespace
from collections.abc import Callable

from ..gym._kinds import AnyEnv
from ..gym._rollout import checked_steps
from ..gym._rollout._faults import Faults
from ..gym._rollout._run import Progress
from .load import load_env
from .output import InputError, Results, say, say_error

_SECONDS_BETWEEN_REPORTS = 2
_STEPS = 300


def run(arguments: Namespace) -> int:
    results = Results()
    write_fault = say if arguments.faults_to_stderr else results.write
    checks = [_Check(name.strip(), arguments, write_fault) for name in arguments.envs]
    try:
        for check in checks:
            check.run()
    finally:
        for check in checks:
            # For one env, a single line has said it all.
            if check.passed or len(checks) > 1 or (check.loaded and not arguments.faults_to_stderr):
                results.write(check.summary())
    return not all(check.passed for check in checks)


class _Check:
    def __init__(self, name: str, arguments: Namespace, write_fault: Callable[[str], None]) -> None:
        self.name, self.arguments = name, arguments
        self.faults = Faults(lambda message: write_fault(" ".join([name, "failed:", *message.split()])))
        self.progress, self.replayed = Progress(0, 0, False), False
        self.loaded = self.finished = False

    @property
    def passed(self) -> bool:
        return self.finished and not self.faults.found

    def run(self) -> None:
        try:
            env = load_env(self.name, dict(self.arguments.arg))
            self.loaded = True
            try:
                self.play(env)
            finally:
                self.close(env)
        except InputError as error:
            say_error(error)
            return
        except (Exception, SystemExit) as error:
            self.loaded = True
            say(traceback.format_exc().rstrip())
            # The status of a `SystemExit` may be 0, which would look like a pass.
            cause = "tried to end the process" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
            self.faults.add("raised", f"the env's own code {cause}")
        self.finished = True

    def play(self, env: AnyEnv) -> None:
        steps, seed, replay = self.arguments.steps, self.arguments.seed, not self.arguments.no_replay
        due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        for progress in checked_steps(env, self.faults, steps or _STEPS, seed, replay, finish_episode=not steps):
            if progress.replaying:
                self.replayed = True
            else:
                self.progress = progress
            if time.monotonic() >= due:
                due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
                phase, total = "replay" if progress.replaying else "check", max(self.progress.steps, steps or _STEPS)
                say(f"{phase}: step {progress.steps} of {total}")

    def close(self, env: AnyEnv) -> None:
        try:
            env.close()
        except (Exception, SystemExit) as error:
            self.faults.add("close", f"close raised {error!r}")

    def summary(self) -> str:
        count, (steps, episodes, _) = len(self.faults.found), self.progress
        faults = f"{count} kind{'s' * (count != 1)} of fault in {steps} steps"
        if not self.finished:
            return f"{self.name} was stopped: {faults}" if self.loaded else f"{self.name} was not checked"
        if count:
            return f"{self.name} failed: {faults}"
        passed = f"{self.name} passed: {steps} steps{', run twice' if self.replayed else ''}"
        if not episodes:
            return f"{passed}, but no episode ended: raise --steps to check an ending"
        return f"{passed}; episodes ended: {episodes}"
