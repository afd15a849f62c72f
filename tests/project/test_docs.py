import re

import pytest
from checkers import ROOT
from derive_reference import REFERENCE, reference
from derive_rules import PAGE, rules_page
from public_api import entries, namespaces
from support import PAGES, pins, project_settings

from rl_typing.audit.rules import all_rules


def test_the_reference_is_what_the_docstrings_give():
    assert REFERENCE.read_text(encoding="utf-8") == reference(), "run `nox -s stubs`"


def test_the_reference_has_exactly_the_public_names_and_no_private_one():
    text = REFERENCE.read_text(encoding="utf-8")
    listed = re.findall(r"^### `([\w.]+)`", text, re.M) + [f"rllib.{n}" for n in re.findall(r"\[`(\w+)`\]\(#", text)]
    public = [f"{module}.{name}".removeprefix("rl_typing.") for module in namespaces() for name in entries(module)]
    assert sorted(listed) == sorted(public)
    definitions = "".join(re.findall(r"```text\n(.*?)```", text, re.S))
    assert "DeviceType = Union[str, torch.device, int]" in definitions
    assert re.findall(r"(?<![\w'])_[A-Za-z]\w*|\w+Member\b|\b(?:Any)?Numpy\w+|\w+_co(?:ntra)?\b", definitions) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_stated_versions_are_the_pinned_ones():
    stated = (ROOT / "docs" / "setup.md").read_text(encoding="utf-8").partition("## Tested versions")[2]
    pinned = pins("base", "demo", "rust-checkers", "oldest", "torch", "oldest-torch", "gymnasium", "pettingzoo", "ray")
    pinned += pins("old-gym", "newest-numpy")
    assert [pin for pin in pinned if "pygame" not in pin and re.split("==|;", pin)[1] not in stated] == []


def test_the_extras_ask_for_the_oldest_releases_that_are_tested():
    extras = project_settings()["project"]["optional-dependencies"]
    lowest = [f"{bound.replace('>=', '==')}.0" for bound in (*extras["gym"], *extras["torch"])]
    assert set(lowest) <= set(pins("oldest", "oldest-torch"))


def test_the_readme_opens_with_the_aliases_and_gives_the_benchmarks_figures():
    readme, page = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/benchmarks.md"))
    opening = "".join(readme.splitlines()[:30])
    assert [name for name in ("TensorType", "DeviceType", "AgentID", ".pyi", "team_dqn") if name not in opening] == []

    def rows(table, start):
        lines = re.search(rf"<!-- {table} -->\n\n((?:\|.*\n)+)", page)[1].splitlines()[2:]
        return [line.strip("| ").split(" | ") for line in lines if line.startswith(f"| {start}")]

    _, silent, types, checks, audit, _ = rows("silent", "mypy")[0]
    ours, plain = (row[2] for row in rows("headline", "mypy"))
    audited = sorted((row[3] for row in rows("audit", "")), key=float)
    assert int(silent) == int(types) + int(checks) + int(audit), "the README says that all are reported"
    claims = [
        f"We planted {len(rows('mistakes', ''))} model-written mistakes",
        f"miss {silent} that never crash, and rl_typing reports all {int(types) + int(checks) + int(audit)}",
        f"{types} by its types, {checks} by a run-time check and {audit} by the audit",
        f"mypy catches {ours} before the run, against {plain} ",
        f"takes {rows('imports', '`from rl_typing import *`')[0][2]} times",
        f"takes {audited[0]} to {audited[-1]} times",
        f"takes {rows('checkers', 'All frameworks | mypy |')[0][3]} times",
        f"reports [{len(all_rules())} such kinds]",
    ]
    assert [claim for claim in claims if claim not in " ".join(readme.split())] == []


def test_each_rule_of_the_audit_has_its_entry():
    assert PAGE.read_text(encoding="utf-8") == rules_page(), "run `nox -s stubs`"
