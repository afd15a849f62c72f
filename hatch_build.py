"""For an editable install, a folder that holds a link to the package and nothing else.

With the project's root on the path, `tests`, `scripts` and `docs` would be importable too. An import hook would avoid
that, but checkers cannot follow one.
"""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EditableLink(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        link = Path(self.root, ".editable", "rl_typing")
        if version != "editable" or link.exists():
            return
        link.parent.mkdir(exist_ok=True)
        if sys.platform == "win32":
            import _winapi

            # A symbolic link would need an administrator.
            _winapi.CreateJunction(str(Path(self.root, "rl_typing")), str(link))
        else:
            link.symlink_to(Path("..", "rl_typing"))
