"""Writing a file that the user names, without losing what it holds."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from .output import InputError

# Far more than any module or report of ours, and little enough to read at once.
_LARGEST_OF_OURS = 64 * 2**20


def check_writable(path: Path, option: str, objection: Callable[[bytes], str | None]) -> None:
    """Raise `InputError` unless the file is new or empty, or there is no objection to losing what it holds."""
    if path.is_dir():
        raise InputError(f"{option} {path} is a folder: name a file")
    if not path.resolve().parent.is_dir():
        raise InputError(f"{option} {path} cannot be written, as there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.resolve().parent, os.W_OK):
        raise InputError(f"{option} {path} cannot be written: permission denied")
    size = path.stat().st_size if path.is_file() else 0
    if size and (cause := "is too large to be ours" if size > _LARGEST_OF_OURS else objection(path.read_bytes())):
        raise InputError(f"{option} would overwrite {path}, which {cause}: name another file, or delete it first")


def replace_file(path: Path, text: str) -> None:
    """Write UTF-8 beside the file and then move it there, so that a failure leaves the old content."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device, such as /dev/stderr.
            path.write_text(text, encoding="utf-8")
            return
        draft.write_text(text, encoding="utf-8", newline="\n")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot write {path}: {error.strerror}") from error
