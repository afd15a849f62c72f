"""No mistake that the examples' types or checks catch may get through again."""

from checkers import CHECKERS
from mistakes import MISTAKES
from plain_twins import example, plain_twin
from planted import OUR_CHECKS, score

NOT_CAUGHT = {
    "float64 into a float32 net",
    "No `.detach()` before `.numpy()`",
    "A torch tensor into `jax.jit`",
    "`or` on flag arrays",
    "A loop that ignores `truncated`",
    "`obs` and `next_obs` swapped",
    "`sample` for `rsample`",
}
AT_RUN_TIME = {
    "An env id whose spaces do not fit the agent",
    "`(N, 1)` against `(N,)` in a loss",
    "A log-probability not summed",
    "A misspelt device",
    "Statistics recorded outside reward normalisation",
}
MISSED_BY_TY = {"A NumPy array given to `log_prob`"}


def test_each_mistake_is_caught_as_before_with_no_false_alarm():
    fates, false_alarms = score(example)
    assert len(fates) == 37
    assert false_alarms == dict.fromkeys(CHECKERS, 0)
    for checker in CHECKERS:
        missed = {name for name, fate in fates.items() if checker not in fate.checkers}
        assert missed == NOT_CAUGHT | AT_RUN_TIME | (MISSED_BY_TY if checker == "ty" else set()), checker
    assert {name for name in AT_RUN_TIME if fates[name].run != OUR_CHECKS} == set()


def test_each_mistake_still_fits_a_twin_that_has_nothing_of_ours():
    for mistake in MISTAKES:
        assert "rl_typing" not in mistake.planted_in(plain_twin(mistake.script))
