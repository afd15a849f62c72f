"""No mistake that the examples' types or checks catch may get through again."""

from checkers import CHECKERS
from mistakes import MISTAKES
from plain_twins import example, plain_twin
from planted import AUDIT, CHECKS, RAISED_ANYWAY, STATIC, score

NOT_STATIC = {
    CHECKS: {
        "An env id whose spaces do not fit the agent",
        "`(N, 1)` against `(N,)` in a loss",
        "A log-probability not summed",
        "A misspelt device",
        "Statistics recorded outside reward normalisation",
    },
    AUDIT: {
        "A loop that ignores `truncated`",
        "`obs` and `next_obs` swapped",
        "`sample` for `rsample`",
        "Flags swapped in a `Transition`",
    },
    RAISED_ANYWAY: {
        "float64 into a float32 net",
        "No `.detach()` before `.numpy()`",
        "A torch tensor into `jax.jit`",
        "`or` on flag arrays",
        "`Categorical(probs=logits)`",
        "A Python float given to a discrete `step`",
    },
}
MISSED_BY_TY = {"A NumPy array given to `log_prob`": RAISED_ANYWAY}


def test_each_mistake_is_caught_as_before_with_no_false_alarm():
    fates, false_alarms = score(example, audit=True)
    assert len(fates) == 40
    assert false_alarms == dict.fromkeys(CHECKERS, 0)
    expected = {name: outcome for outcome, names in NOT_STATIC.items() for name in names}
    for checker in CHECKERS:
        found = {name: fate.first(checker) for name, fate in fates.items() if fate.first(checker) != STATIC}
        assert found == expected | (MISSED_BY_TY if checker == "ty" else {}), checker


def test_each_mistake_still_fits_a_twin_that_has_nothing_of_ours():
    for mistake in MISTAKES:
        assert "rl_typing" not in mistake.planted_in(plain_twin(mistake.script))
