"""The files that a script has open in this process, and what it takes to leave them readable."""

import gc
import io
import os
import stat
import sys
from contextlib import suppress
from typing import Any

# Each writes the end of its file only when it is closed. The last is an open member of a zip file.
_ARCHIVES = {
    "bz2": ["BZ2File"],
    "compression.zstd": ["ZstdFile"],
    "gzip": ["GzipFile"],
    "lzma": ["LZMAFile"],
    "tarfile": ["TarFile"],
    "zipfile": ["ZipFile", "_ZipWriteFile"],
}
# What those and Python's own buffers call the file that they write to.
_INNER_FILE = ("_zipfile", "fileobj", "_fp", "fp", "buffer", "raw")
_BUFFERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


def instances(*bases: type) -> list[Any]:
    """Return each object of these classes."""
    objects = gc.get_objects()
    # By class, as `isinstance` would wake lazy modules and proxies.
    by_id = {id(cls): cls for cls in map(type, objects)}
    wanted = {key for key, cls in by_id.items() if type(cls).__hash__ is not None and issubclass(cls, bases)}
    return [each for each in objects if id(type(each)) in wanted]


def finish_files() -> None:
    """Close the archives and flush every other file, each before the one that it writes to."""
    archives = _archive_classes()
    # Pipes come last, since a full one would hold up the rest.
    for layers in sorted(map(_layers, instances(io.IOBase, *archives)), key=lambda each: (_is_pipe(each), -len(each))):
        with suppress(Exception):
            file = layers[0]
            if issubclass(type(file), archives):
                if _is_being_written(file):
                    file.close()
            elif file.writable():
                file.flush()


def show_buffered_writes() -> int:
    """Flush the plain files, so that a slow writer shows on disk, and return a number that an archive's writer changes.

    An archive cannot be flushed while another thread may be writing to it.
    """
    archives, written = _archive_classes(), 0
    for file in instances(*_BUFFERS, *archives):
        with suppress(Exception):
            if isinstance(file, archives):
                written += sum(vars(file).get(count, 0) for count in ("offset", "_pos", "_file_size"))
            elif all(isinstance(layer, (*_BUFFERS, io.FileIO)) for layer in _layers(file)) and not _is_pipe([file]):
                file.flush()
    return written


def _archive_classes() -> tuple[type, ...]:
    found = (getattr(sys.modules.get(module), name, None) for module, names in _ARCHIVES.items() for name in names)
    return tuple(cls for cls in found if isinstance(cls, type))


def _is_being_written(archive: Any) -> bool:
    return bool(archive.writable() if isinstance(archive, io.IOBase) else archive.mode != "r")


def _layers(file: object) -> list[Any]:
    """Return a file, the one that it writes to, and so on."""
    layers: list[Any] = []
    with suppress(Exception):
        while file is not None and not any(file is layer for layer in layers):
            layers.append(file)
            file = next((inner for name in _INNER_FILE if (inner := getattr(file, name, None)) is not None), None)
    return layers


def _is_pipe(layers: list[Any]) -> bool:
    with suppress(Exception):
        return not stat.S_ISREG(os.fstat(layers[-1].fileno()).st_mode)
    return False
