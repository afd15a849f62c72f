"""`rl-typing check`."""

import time
import traceback
from argparse import Namespace
from dataclasses import dataclass, replace
from typing import Any

from ..gym._identify import AnyEnv
from ..gym._rollout import DEFAULT_STEPS, LONGEST_EPISODE, checked_steps, require_assertions
from ..gym._rollout._faults import Faults
from .load import is_multi_agent, load_env
from .output import InputError, Streams, say, say_error
from .worker import EndedEarly, Send, messages_from

_SECONDS_BETWEEN_REPORTS = 2


@dataclass(frozen=True)
class Outcome:
    """How far the check of one env has come."""

    loaded: bool = False
    finished: bool = False
    steps: int = 0
    episodes: int = 0
    replayed: bool = False
    # For a PettingZoo env, which tests it is given.
    tests: str = ""


def run(arguments: Namespace) -> int:
    try:
        require_assertions()
    except RuntimeError as error:
        raise InputError(error) from None
    streams = Streams()
    verdicts = [_Verdict(name.strip(), streams) for name in arguments.envs]
    try:
        for verdict in verdicts:
            verdict.reach(arguments)
    finally:
        for verdict in verdicts:
            # For one env that could not be built, the error has said it all.
            if verdict.outcome.loaded or len(verdicts) > 1:
                streams.write(verdict.summary())
    return not all(verdict.outcome.finished and not verdict.faults for verdict in verdicts)


class _Verdict:
    """What the program hears about one env from the process that checks it."""

    def __init__(self, name: str, streams: Streams) -> None:
        self.name, self.streams, self.outcome, self.faults = name, streams, Outcome(), 0

    def reach(self, arguments: Namespace) -> None:
        try:
            for message in messages_from(_check, self.name, arguments):
                if isinstance(message, Outcome):
                    self.outcome = message
                else:
                    self.report(message)
        except EndedEarly as error:
            self.report(f"the env's own code {error}")
            self.outcome = replace(self.outcome, loaded=True, finished=False)

    def report(self, fault: str) -> None:
        self.faults += 1
        self.streams.write(" ".join([self.name, "failed:", *fault.split()]))

    def summary(self) -> str:
        name, outcome = self.name, self.outcome
        extent = outcome.tests or f"{outcome.steps} steps"
        faults = f"{self.faults} kind{'s' * (self.faults != 1)} of fault in {extent}"
        if not outcome.finished:
            return f"{name} was stopped: {faults}" if outcome.loaded else f"{name} was not checked"
        if self.faults:
            return f"{name} failed: {faults}"
        passed = f"{name} passed: {extent}{', run twice' if outcome.replayed else ''}"
        if not outcome.episodes:
            return f"{passed}, but no episode ended: raise --steps to check an ending"
        return passed if outcome.tests else f"{passed}; episodes ended: {outcome.episodes}"


def _check(send: Send, name: str, arguments: Namespace) -> None:
    check = _Check(send, name, arguments)
    try:
        check.run()
    finally:
        send(check.outcome)


class _Check:
    """The check of one env, in that env's own process. It sends each fault as text, and each new `Outcome`."""

    def __init__(self, send: Send, name: str, arguments: Namespace) -> None:
        self.send, self.name, self.arguments = send, name, arguments
        self.faults, self.outcome = Faults(send), Outcome()

    def run(self) -> None:
        try:
            env = self.build()
            self.outcome = Outcome(loaded=True)
            self.send(self.outcome)
            try:
                (self.play_agents if is_multi_agent(env) else self.play)(env)
            finally:
                self.close(env)
        except InputError as error:
            say_error(error)
            return
        except (Exception, SystemExit) as error:
            say(traceback.format_exc().rstrip())
            # The status of a `SystemExit` may be 0, which would look like a pass.
            cause = "tried to end the process" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
            self.faults.add("raised", f"the env's own code {cause}")
        self.outcome = replace(self.outcome, loaded=True, finished=True)

    def build(self) -> Any:
        return load_env(self.name, dict(self.arguments.arg), multi_agent_too=True)

    def play(self, env: AnyEnv) -> None:
        steps, seed, replay = self.arguments.steps, self.arguments.seed, not self.arguments.no_replay
        due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        for progress in checked_steps(env, self.faults, steps, seed, replay):
            if progress.replaying:
                self.outcome = replace(self.outcome, replayed=True)
            else:
                self.outcome = replace(self.outcome, steps=progress.steps, episodes=progress.episodes)
            self.send(self.outcome)
            if time.monotonic() >= due:
                due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
                total = max(self.outcome.steps, steps or DEFAULT_STEPS)
                say(f"{'replay' if progress.replaying else 'check'}: step {progress.steps} of {total}")

    def play_agents(self, env: Any) -> None:
        from .multi_agent import play_episode, run_api_test

        steps, seed, replay = self.arguments.steps, self.arguments.seed, not self.arguments.no_replay
        cycles = steps or LONGEST_EPISODE
        self.outcome = replace(self.outcome, tests=f"PettingZoo's API test and an episode of up to {cycles} cycles")
        self.send(self.outcome)
        run_api_test(env, steps or DEFAULT_STEPS, seed, self.faults)
        has_ended = play_episode(self.build, cycles, seed, replay, self.faults)
        self.outcome = replace(self.outcome, episodes=int(has_ended), replayed=replay)

    def close(self, env: Any) -> None:
        try:
            env.close()
        except (Exception, SystemExit) as error:
            self.faults.add("close", f"close raised {error!r}")
