import re

import pytest
import tomllib
from checkers import ROOT
from derive_reference import REFERENCE, reference
from public_api import entries, namespaces
from support import PAGES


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
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    stated = (ROOT / "docs" / "setup.md").read_text(encoding="utf-8").partition("## Tested versions")[2]
    pins = [
        pin
        for group in ("base", "demo", "rust-checkers", "oldest", "torch", "gymnasium", "ray")
        for pin in groups[group]
    ]
    assert [pin for pin in pins if isinstance(pin, str) and pin.partition("==")[2] not in stated] == []
