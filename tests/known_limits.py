"""The lines of the case files on which a checker is known to be wrong."""

import sys
from importlib.metadata import version

from checkers import CASES, marked_lines, reported_lines
from packaging.version import Version
from support import INSTALLED

SINCE_NUMPY_2_6 = Version(version("numpy")) >= Version("2.6")
# Unless the opt-in stubs are installed.
MYPY_STALLS_IN_GYMNASIUM = SINCE_NUMPY_2_6 and "gymnasium" in INSTALLED


def documented_limits(checker):
    """Yield the name of each limit that this checker has in this environment. Cases mark its lines `# limit: NAME`."""
    if "gymnasium" in INSTALLED and Version(version("gymnasium")) < Version("1.4"):
        yield f"{checker} before Gymnasium 1.4"
    if version("numpy").startswith("2.2.") and sys.version_info >= (3, 11):
        yield "NumPy 2.2"
    if version("numpy").startswith("2.2.") and "gymnasium" in INSTALLED:
        # Gymnasium's own `render` returns a bare `np.ndarray`, which has no default arguments in this NumPy.
        yield f"{checker} with bare arrays"
    if SINCE_NUMPY_2_6:
        yield from ("NumPy 2.6", f"{checker} with NumPy 2.6")
    if "torch" in INSTALLED and version("torch").startswith("2.4."):
        yield f"{checker} with torch 2.4"
    if "keras" in INSTALLED:
        yield f"{checker} with Keras"
    if checker == "mypy" and Version(version("mypy")) < Version("2"):
        yield "mypy 1"


def is_the_limit(finding):
    """In a negative case, a limit is a miss or a library's own untyped member, and excuses no false alarm."""
    misses = ("unused-ignore", "reportUnnecessaryTypeIgnoreComment", "reportUnknownMember")
    return finding.file.startswith("positive/") or finding.code.startswith(misses)


def assert_only_documented(findings, checker, files):
    if checker == "mypy" and Version(version("mypy")) < Version("2"):
        # It reports some mistakes under another code, which leaves their ignores unused.
        unused = [finding for finding in findings if finding.code == "unused-ignore"]
        recoded = reported_lines(unused) & reported_lines(set(findings) - set(unused))
        findings = [finding for finding in findings if finding[:2] not in recoded]
    limits = {line for name in documented_limits(checker) for line in marked_lines(CASES, files, f"# limit: {name}")}
    others = [finding for finding in findings if not (finding[:2] in limits and is_the_limit(finding))]
    assert not others, "\n".join(map(str, others))
    assert limits <= reported_lines(findings), "a limit is gone: take it out of the docs too"
