"""Each rule against its file in `rules/`: mistakes that it must find, and near misses that no rule may report."""

import linecache
import runpy
from functools import cache
from pathlib import Path

import pytest
from trainers import SCRIPTS, edited, report_of, rules_of

from rl_typing.audit.rules import all_rules

CASES = {
    rule: runpy.run_path(Path(__file__).with_name("rules") / f"{rule.replace('-', '_')}.py") for rule in all_rules()
}
MISTAKES = [(rule, case) for rule, cases in CASES.items() for case in cases["MISTAKES"]]
CORRECT = dict.fromkeys([*map(edited, SCRIPTS), *(case for cases in CASES.values() for case in cases["NEAR_MISSES"])])
cached_report = cache(report_of)


@pytest.mark.parametrize("case", CORRECT, ids=str)
def test_a_correct_script_is_left_alone(case):
    report = cached_report(case)
    assert report.steps
    assert rules_of(report) == sorted(case.also), report


@pytest.mark.parametrize(("rule", "case"), MISTAKES, ids=[f"{rule} in {case}" for rule, case in MISTAKES])
def test_a_mistake_is_reported_at_its_line(rule, case):
    report = report_of(case)
    assert rules_of(report) == sorted([rule, *case.also]), report
    found = next(finding for finding in report.findings if finding.rule == rule)
    assert case.line in linecache.getline(found.file, found.line), report
    assert case.says in found.message


@pytest.mark.parametrize("rule", CASES)
def test_each_rule_has_a_mistake_in_two_trainers_and_a_near_miss(rule):
    assert len({case.script for case in CASES[rule]["MISTAKES"]}) >= 2
    assert CASES[rule]["NEAR_MISSES"]


@pytest.mark.parametrize("script", ["episodic_dqn", "gae_ppo", "frozen_sac"])
def test_each_rule_that_the_report_counts_has_its_mistake_found_in_that_trainer(script):
    applied = cached_report(edited(script)).applied
    assert len(applied) >= 13
    assert {"not-learning", "broadcast", "stale-gradient", "time-limit-as-terminal"} <= set(applied)
    assert set(applied) - {rule for rule, case in MISTAKES if case.script == script} == set()
