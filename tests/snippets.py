"""The Python blocks of the docs, as files for the checkers."""

import re

from checkers import make_strict


def snippets_of(*pages):
    """Return each block's code, by a file name that tells its page."""
    return {
        f"{page.stem.lower().replace('-', '_')}_{number}.py": code
        for page in pages
        for number, code in enumerate(re.findall(r"^```py\w*\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1)
    }


def strict_project(folder, snippets):
    """Write them into a folder, with each checker's strict configuration."""
    make_strict(folder)
    for name, code in snippets.items():
        (folder / name).write_text(code, encoding="utf-8")
    return folder
