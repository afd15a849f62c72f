"""Derive docs/audit-rules.md from the audit's rules."""

import inspect
import textwrap

from checkers import ROOT

from rl_typing.audit.rules import all_rules

PAGE = ROOT / "docs" / "audit-rules.md"
INTRODUCTION = """\
<!-- Derived from rl_typing/audit/rules/ by `nox -s stubs`. Edit the source, not this file. -->
# The audit's rules

These are the mistakes that [the audit](audit.md) reports. In each example, `-` is the wrong line and `+` the right one.
"""


def rules_page() -> str:
    """Return the page."""
    entries = (
        f"\n## `{name}`\n\n{inspect.getdoc(rule)}\n\n```diff{textwrap.dedent(rule.example)}```\n"
        for name, rule in all_rules().items()
    )
    return INTRODUCTION + "".join(entries)


if __name__ == "__main__":
    PAGE.write_text(rules_page(), encoding="utf-8", newline="\n")
