import math
from argparse import ArgumentTypeError

import pytest

from rl_typing._cli.arguments import parsed
from rl_typing._cli.values import named_value, whole_number

READ = {
    "3e-4": 3e-4, "1_000": 1000, "-inf": -math.inf, "1,2,3": (1, 2, 3), "[(1, 'a')]": [(1, "a")],
    "no": False, " OFF ": False, "False": False, "yes": True, "on": True, "none": None, "null": None,
    "'no'": "no", "8x8": "8x8", "": "", "__import__('os')": "__import__('os')",
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), READ.items())
def test_an_envs_argument_is_read_as_meant(text, value):
    assert repr(named_value(f"x={text}")) == repr(("x", value))


@pytest.mark.parametrize("text", ["9,81", "-0,5", "1,000", "1,000,000", "1,005.5", "007", "[1, 2", "[true]", "{a: 1}"])
def test_an_ambiguous_argument_is_refused(text):
    with pytest.raises(ArgumentTypeError, match="is ambiguous: write"):
        named_value(f"x={text}")


def test_a_count_is_read_as_meant_or_refused():
    assert [whole_number(text, 1) for text in ("10_000", " 1e4", "10000.0")] == [10_000] * 3
    for text in ("10.000", "1.000.000", "10,000", "1.5", "inf", "nan", "0"):
        with pytest.raises(ArgumentTypeError, match=text):
            whole_number(text, 1)


def test_all_that_follows_an_audited_script_is_its_own():
    own = ["train.py", "--steps", "5", "-h", "--", "--s", "--v", "-m"]
    arguments = parsed(["audit", "--steps", "9", *own])
    assert (arguments.steps, arguments.script, arguments.module) == (9, own, False)
