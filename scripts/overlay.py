"""An environment that is this one with opt-in stubs, made without installing anything."""

import shutil
import site
import sys
import sysconfig
import venv
from pathlib import Path

from checkers import ROOT

OPT_IN = {name: ROOT / "stubs" / f"rl-typing-{name}" / f"{name}-stubs" for name in ("gymnasium", "pettingzoo")}


def overlay(folder: Path, *libraries: str) -> Path:
    """Create it in `folder`, with the stubs for these libraries, and return its interpreter."""
    builder = venv.EnvBuilder(symlinks=sys.platform != "win32")
    builder.create(folder)
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(folder)}))
    # Each checker reads plain paths from a `.pth` file, but not the `.pth` files that those lead to.
    own = [Path(path) for path in site.getsitepackages()]
    linked = [line for path in own for file in path.glob("*.pth") for line in file.read_text().splitlines()]
    (packages / "parent.pth").write_text("\n".join([*map(str, own), *(line for line in linked if line in sys.path)]))
    for library in libraries:
        for stubs in OPT_IN[library].parent.glob("*-stubs"):
            shutil.copytree(stubs, packages / stubs.name)
    return Path(builder.ensure_directories(folder).env_exe)
