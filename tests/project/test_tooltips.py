"""What an editor shows for each public name of the installed package."""

import re
import sysconfig
from pathlib import Path

import pytest
from derive_stubs import STUBS
from language_server import SERVERS, inspect_line_ends
from modules import libraries_of, public_modules
from public_api import entries, namespaces
from support import INSTALLED, OPTIONAL


def words(text):
    """Return the letters and digits alone, as each server escapes and wraps Markdown in its own way."""
    return re.sub(r"&\w+;|[\W_]", "", text)


@pytest.mark.parametrize(
    "module", [name for name in namespaces() if libraries_of(public_modules()[name]) & OPTIONAL <= INSTALLED]
)
@pytest.mark.parametrize("server", SERVERS)
def test_hover_explains_each_name_and_its_definition_is_in_this_package(server, module, tmp_path):
    expected = entries(module)
    file = tmp_path / "train.py"
    file.write_text("\n".join([f"from {module} import {', '.join(expected)}", *expected, ""]))
    packages = Path(sysconfig.get_path("purelib")).resolve()

    answers = inspect_line_ends(server, file, range(1, len(expected) + 1))

    for (name, entry), (hover, definitions) in zip(expected.items(), answers, strict=True):
        assert words(entry.docstring) in words(hover), (name, hover)
        declaration = hover.split("```")[1].replace("Box[_RealScalar]", "Box")  # Gymnasium's own default.
        assert not re.search(r"(?<![.\w])_[A-Za-z]|Member\b|Unknown|StandIn", declaration), (name, hover)
        stub = entry.stub.relative_to(STUBS)
        own = {packages / "rl_typing" / stub.with_suffix(".py"), packages / STUBS.name / stub}
        assert definitions, name
        # A name that is the library's own at run time may lead to the library.
        library = packages / {"rl_typing.gym": "gymnasium", "rl_typing.pytorch": "torch"}.get(module, "none")
        assert all(path.resolve() in own or library in path.resolve().parents for path in definitions), name
