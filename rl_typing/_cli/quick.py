"""`--quick`: deciding when a run has shown all that it will."""

import sys
import time

from ..audit._session import NAME_THE_CLASS, NO_ENV, Session

MOST_SECONDS = 300.0
# A run that has brought nothing new for this long, and for this many rounds of steps and updates, ends.
_QUIET_SECONDS, _QUIET_ROUNDS = 6.0, 3
# The same, where its real training may be still to come: an optimizer has not stepped, or no step follows the updates.
_LONG_QUIET_SECONDS = 45.0
# Making a report takes a moment, which must stay a small part of the run.
_LEAST_SECONDS_BETWEEN_REPORTS, _RUN_TIME_PER_REPORT_TIME = 1.0, 4


class Quick:
    def __init__(self, session: Session) -> None:
        self.session, self.run = session, session.run
        self.next_report = self.news_at = time.monotonic()
        self.seen: set[object] = set()
        # A round is some steps and the updates that follow them.
        self.rounds = self.rounds_at_news = self.passes_at_last_step = 0

    def count_round(self) -> None:
        """Call this before each step."""
        if self.run.steps and self.run.backward_passes != self.passes_at_last_step:
            self.rounds += 1
        self.passes_at_last_step = self.run.backward_passes

    def has_seen_training(self) -> bool:
        return bool(self.rounds or self.run.traced_backward_passes)

    def is_done(self) -> bool:
        if (now := time.monotonic()) < self.next_report:
            return False
        has_news = self._has_news()
        took = time.monotonic() - now
        self.next_report = now + max(_LEAST_SECONDS_BETWEEN_REPORTS, _RUN_TIME_PER_REPORT_TIME * took)
        if has_news:
            self.news_at, self.rounds_at_news = now, self.rounds
        quiet = now - self.news_at
        if not self.has_seen_training():
            # A warm-up may be as long as it likes. A script that has not even imported torch is in none.
            return bool(self.run.steps) and "torch" not in sys.modules and quiet > _LONG_QUIET_SECONDS
        if self.rounds < _QUIET_ROUNDS or self.session.awaits_an_optimizer():
            return quiet > _LONG_QUIET_SECONDS
        if not (self.session.report.within_reach or has_news):
            return True
        has_gone_round = self.rounds >= self.rounds_at_news + _QUIET_ROUNDS
        return quiet > (_QUIET_SECONDS if has_gone_round else _LONG_QUIET_SECONDS)

    def _has_news(self) -> bool:
        self.session.conclude()
        report, known = self.session.report, len(self.seen)
        self.seen.update(report.applied, ((each.rule, each.file, each.line) for each in report.findings))
        self.seen.update((each.file, each.line, each.formula is None) for each in report.equations)
        self.seen.add(("rounds", min(self.rounds, _QUIET_ROUNDS), self.has_seen_training()))
        return len(self.seen) > known

    def waiting_for(self) -> str:
        if not self.run.steps:
            return "the first env step"
        if not self.has_seen_training():
            return "the first update"
        if self.session.awaits_an_optimizer():
            return "an optimizer's first step"
        return ", ".join(self.session.report.within_reach) or "a few more updates"

    def objection(self) -> str | None:
        """Say why a run that was stopped does not count as audited."""
        if not self.run.steps:
            return f"--quick gave up, as {NO_ENV}. {NAME_THE_CLASS}"
        if not self.has_seen_training():
            return f"--quick gave up after {self.run.steps:,} steps, as it saw no training in torch on them"
        return None
