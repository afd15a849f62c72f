"""An environment that is this one with the opt-in stubs for Gymnasium, made without installing anything."""

import shutil
import site
import sys
import sysconfig
import venv
from pathlib import Path

from checkers import ROOT

GYMNASIUM_STUBS = ROOT / "stubs" / "rl-typing-gymnasium" / "gymnasium-stubs"


def overlay(folder: Path, with_stubs: bool = True) -> Path:
    """Create it in `folder`, and return its interpreter. Without the stubs it is the control."""
    builder = venv.EnvBuilder(symlinks=sys.platform != "win32")
    builder.create(folder)
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(folder)}))
    # Each checker reads plain paths from a `.pth` file, but not the `.pth` files that those lead to.
    own = [Path(path) for path in site.getsitepackages()]
    linked = [line for path in own for file in path.glob("*.pth") for line in file.read_text().splitlines()]
    (packages / "parent.pth").write_text("\n".join([*map(str, own), *(line for line in linked if line in sys.path)]))
    if with_stubs:
        shutil.copytree(GYMNASIUM_STUBS, packages / GYMNASIUM_STUBS.name)
    return Path(builder.ensure_directories(folder).env_exe)
