import re

import pytest
import tomllib
from checkers import ROOT
from derive_reference import REFERENCE, reference
from support import PAGES

import rl_typing
from rl_typing import rllib


def test_the_reference_is_what_the_docstrings_give():
    assert REFERENCE.read_text(encoding="utf-8") == reference(), "run `nox -s stubs`"


def test_the_reference_has_exactly_the_public_names():
    text = REFERENCE.read_text(encoding="utf-8")
    assert sorted(re.findall(r"^### `(\w+)`", text, re.M)) == sorted(rl_typing.__all__)
    own, twins = re.findall(r"^### `rllib\.(\w+)`", text, re.M), re.findall(r"\[`(\w+)`\]\(#", text)
    assert sorted(own + twins) == sorted(rllib.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_stated_versions_are_the_pinned_ones():
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    stated = (ROOT / "docs" / "setup.md").read_text(encoding="utf-8").partition("## Tested versions")[2]
    pins = [pin for group in ("demo", "checkers", "oldest", "torch", "gymnasium", "ray") for pin in groups[group]]
    assert [pin for pin in pins if isinstance(pin, str) and pin.partition("==")[2] not in stated] == []
