"""The audit on old Gym and old Gymnasium. The `torch` session installs each release into a folder of its own."""

import sys
from pathlib import Path

import pytest
from programs import result_of
from support import pins

SCRIPT = Path(__file__).with_name("dqn.py").read_text(encoding="utf-8")
RELEASES = [(pin, {}) for pin in pins("old-gym")] + [("gym==0.25.2", {"new_step_api": True})]
ONE_ENV = {
    None: ("", ""),
    "time-limit-as-terminal": ('flags[0] and not entry(info, 0, "TimeLimit.truncated")', "any(flags)"),
    "same-seed": ("start(env) if", "start(env, seed=0) if"),
    "stale-obs": ("if any(flags) else next_obs", "if any(flags) else obs"),
    "step-after-end": ("if any(flags) else", "if terminal else"),
}
SAME_STEP = {None: ("", ""), "reset-obs-as-next": ("next_obs[index] if final is None else final", "next_obs[index]")}
# Gymnasium 1.0 has next-step mode alone, for which this script is wrong.
NEXT_STEP = {"reset-step-trained": ("", "")}
AUDIT_EACH = """
    import sys
    from trainers import report_of
    sys.path.insert(0, folder)
    result = {name: report_of(script, time_limit=14) for name, script in scripts.items()}
"""


@pytest.mark.parametrize(("pin", "options"), RELEASES, ids=str)
def test_a_correct_script_is_left_alone_and_each_mistake_is_found(pin, options):
    def script(is_vector, edit):
        settings = repr((pin.partition("==")[0], options, is_vector))
        assert edit[0] in SCRIPT
        return SCRIPT.replace('"gym", {}, False', settings).replace(*edit)

    vector_edits = NEXT_STEP if pin == "gymnasium==1.0.0" else SAME_STEP
    scripts = {(rules, False): script(False, edit) for rules, edit in ONE_ENV.items()}
    scripts |= {(rules, True): script(True, edit) for rules, edit in vector_edits.items()}
    reports = result_of(AUDIT_EACH, folder=str(Path(sys.prefix, "old_gym", pin)), scripts=scripts)
    for (rules, _), report in reports.items():
        assert " ".join(sorted({finding.rule for finding in report.findings})) == (rules or ""), report
        assert report.steps == 260
    correct = reports[None, False]
    assert set(ONE_ENV) - {None} <= set(correct.applied)
    assert [equation.discount for equation in correct.equations] == [0.95]
