"""Recognising an env's observations among the rows that go into a network, with no knowledge of the buffer between."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from struct import Struct

import numpy as np

from .._records import Observation
from .arrays import Array, arrays_in, as_float32

# Older observations are forgotten, and rows that hold them prove nothing. This many take about 20 MB.
MOST_HASHES = 50_000
# Hashing a larger batch would cost more than the few such batches of a run can tell.
MOST_ROWS = 8192
# Images have no more channels than this, which scripts move to the front.
_MOST_CHANNELS = 16
# The places in a joined `Dict` observation at which a part is looked for.
_MOST_OFFSETS = 32
# The latest batch is kept for comparison, unless it is as large as one of images.
_MOST_BYTES_KEPT = 2**18

_LookUp = Callable[[Array], list[Observation | None]]


@dataclass(eq=False, slots=True)
class Rows:
    """The observations in a batch, which lie along `axes`. The flags are those of a `Pass`."""

    observations: Sequence[Observation | None]
    axes: tuple[int, ...]
    # The numbers in each row of the input.
    size: int
    is_whole: bool = False
    is_renamed: bool = False
    is_mixed: bool = False
    # For a batch with one row for each env that is not simply their observations: the start of its first row, and a
    # hash of each row.
    content: Array | None = None
    names: Sequence[int] = ()

    def known(self) -> int:
        return len(self.observations) - self.observations.count(None)


class Observations:
    """A hash of each recent observation, in each form in which scripts pass it on."""

    def __init__(self) -> None:
        # An observation that occurs twice cannot be traced to one step, so its entry is `None`.
        self.by_hash: dict[int, Observation | None] = {}
        # The same for what the script's own code has turned observations into.
        self.by_name: dict[int, Observation | None] = {}
        self.oldest_first: deque[Observation] = deque()
        # The sizes of the hashed arrays, largest first, and whether each holds bytes, as images do.
        self.forms: list[tuple[int, bool]] = []
        self.name_sizes: set[int] = set()
        # The size of the latest form, if that holds floats.
        self.vector_size: int | None = None
        # For observations with several parts: where one may start when they are joined, and their total size.
        self.offsets: set[int] = set()
        self.joined_size = 0
        # The batch that was looked up last, while no observation has been added since, and what it held.
        self.last_content: tuple[int, bytes] | None = None
        self.last_found: list[Observation | None] = []

    def add(self, obs: object, records: Sequence[Observation | None], is_batch: bool) -> None:
        """Hash an observation, or a batch with a row for each record."""
        self.last_content = None
        # Vectors of floats, of the size that has been met before, are the usual case, which is worth a shortcut.
        shape = (len(records), self.vector_size) if is_batch else (self.vector_size,)
        if type(obs) is np.ndarray and obs.shape == shape and obs.dtype.char in "fd":
            vectors = as_float32(obs)
            for at, digest in enumerate(row_hashes(vectors) if is_batch else [hash(vectors.tobytes())]):
                if record := records[at]:
                    self._remember(record, digest)
        else:
            self._add_parts(obs, records, is_batch)
        while len(self.oldest_first) > MOST_HASHES or len(self.by_hash) + len(self.by_name) > MOST_HASHES:
            self.forget(self.oldest_first.popleft())

    def _add_parts(self, obs: object, records: Sequence[Observation | None], is_batch: bool) -> None:
        columns = [self._hashes(array) for array in self._forms_of(obs, len(records), is_batch)]
        for record, hashes in zip(records, zip(*columns, strict=True), strict=False):
            if record and len(hashes) == 1:
                self._remember(record, hashes[0])
            elif record:
                self._remember(record, hash(hashes))
                record.other_hashes = hashes
                for key in hashes:
                    if self.by_hash.setdefault(key, record) is not record:
                        self.by_hash[key] = None

    def _forms_of(self, obs: object, count: int, is_batch: bool) -> list[Array]:
        """Return each part as a batch, each image with its channels first too, and all the flat parts joined."""
        parts = [part if is_batch else part[None] for part in arrays_in(obs)]
        parts = [part for part in parts if part.shape[:1] == (count,) and part.size]
        images = [part for part in parts if part.ndim == 4 and part.shape[-1] <= _MOST_CHANNELS]
        forms = parts + [np.moveaxis(image, -1, 1) for image in images]
        flat = [as_float32(part.reshape(count, -1)) for part in parts if part.ndim <= 2]
        if len(flat) > 1:
            forms.append(np.concatenate(flat, 1))
            if forms[-1].shape[1] > self.joined_size:
                self._note_parts([part.shape[1] for part in flat])
        return forms

    def _note_parts(self, sizes: list[int]) -> None:
        self.joined_size, self.offsets = sum(sizes), {0}
        for size in sizes:
            self.offsets = set(sorted(self.offsets | {offset + size for offset in self.offsets})[:_MOST_OFFSETS])

    def _hashes(self, batch: Array) -> list[int]:
        is_bytes, size = batch.dtype == np.uint8, batch.size // len(batch)
        # One integer could be anything, so it is not looked for. Its hash still shows whether it repeats.
        if (size, is_bytes) not in self.forms and (size > 1 or batch.dtype.kind == "f"):
            self.forms = sorted([*self.forms, (size, is_bytes)], reverse=True)
        self.vector_size = size if batch.dtype.kind == "f" else None
        return row_hashes(batch if is_bytes else as_float32(batch))

    def _remember(self, record: Observation, digest: int) -> None:
        record.digest = digest
        record.episode.trace ^= digest
        self.oldest_first.append(record)
        if (twin := self.by_hash.setdefault(digest, record)) is not record:
            self.by_hash[digest], record.occurs_twice = None, True
            if twin:
                twin.occurs_twice = True

    def forget(self, record: Observation) -> None:
        for key in (record.digest, *record.other_hashes):
            self.by_hash.pop(key, None)
            self.by_name.pop(key, None)
        # Or the chain of records would keep the whole run alive.
        if record.next:
            record.next.previous = None
        record.previous = record.next = record.restart = None

    def name(self, rows: Rows, records: Sequence[Observation | None]) -> None:
        """Remember the rows that a network acted on as other names for these observations."""
        self.name_sizes.add(rows.size)
        for name, record in zip(rows.names, records, strict=True):
            if record and record.digest and name != record.digest and name not in record.other_hashes:
                record.other_hashes += (name,)
                self.by_name[name] = None if name in self.by_name else record

    def named(self, names: Sequence[int]) -> list[Observation | None]:
        """Return the observations that have these names."""
        return [None if record and record.occurs_twice else record for record in map(self.by_name.get, names)]

    def may_hold_one(self, shape: tuple[int, ...]) -> bool:
        """Tell whether an input of this shape is worth copying to the host."""
        sizes = [*self.name_sizes, *(size for size, _ in self.forms)]
        return any(_axes_before(shape, size) is not None or _can_hold_part(shape, size) for size in sizes)

    def find(self, array: Array) -> Rows | None:
        """Return the observations in an input, where it has any."""
        if rows := self._find_renamed(array, self._find_whole):
            return rows
        return self._find_plain(array) or self._find_renamed(array, self._find_part)

    def _find_renamed(self, array: Array, find: Callable[[Array, int, _LookUp], Rows | None]) -> Rows | None:
        for size in self.name_sizes:
            if rows := find(array, size, self._look_up_names):
                rows.is_renamed = True
                return rows
        return None

    def _find_plain(self, array: Array) -> Rows | None:
        best: Rows | None = None
        for size, is_bytes in self.forms:
            look_up = self._look_up_bytes if is_bytes else self._look_up_floats
            rows = self._find_whole(array, size, look_up) or self._find_part(array, size, look_up)
            if rows and 2 * rows.known() > len(rows.observations):
                return rows
            if rows and (best is None or rows.known() > best.known()):
                best = rows
        return best

    def _find_whole(self, array: Array, size: int, look_up: _LookUp) -> Rows | None:
        if (axes := _axes_before(array.shape, size)) is None:
            return None
        found = look_up(array.reshape(-1, size))
        return Rows(found, axes, size, is_whole=True) if any(found) else None

    def _find_part(self, array: Array, size: int, look_up: _LookUp) -> Rows | None:
        """Look at both ends of the rows, since a critic has an action there too, and where a dict's parts start."""
        if not _can_hold_part(array.shape, size):
            return None
        width = array.shape[-1]
        rows = array.reshape(-1, width)
        starts = sorted({0, width - size, *(at for at in self.offsets if at + size < width)})
        matches = [found for at in starts if any(found := look_up(rows[:, at : at + size]))]
        if not matches:
            return None
        best = min(matches, key=lambda found: found.count(None))
        is_mixed = any(differ(best, found) for found in matches)
        is_whole = width <= self.joined_size and not is_mixed
        return Rows(best, array.shape[:-1], width, is_whole=is_whole, is_mixed=is_mixed)

    def _look_up_names(self, rows: Array) -> list[Observation | None]:
        return self.named(row_hashes(as_float32(rows)))

    def _look_up_floats(self, rows: Array) -> list[Observation | None]:
        return self._look_up_once(as_float32(rows))

    def _look_up_bytes(self, rows: Array) -> list[Observation | None]:
        return next(filter(any, map(self._look_up_once, _as_bytes(rows))), [])

    def _look_up_once(self, rows: Array) -> list[Observation | None]:
        """An actor and its critics are given the same batch, one after the other."""
        content = (len(rows), rows.tobytes()) if rows.nbytes <= _MOST_BYTES_KEPT else None
        if content is None or content != self.last_content:
            self.last_content, self.last_found = content, [*map(self.by_hash.get, row_hashes(rows))]
        return self.last_found.copy()


def differ(first: Sequence[Observation | None], second: Sequence[Observation | None]) -> bool:
    """Tell whether two batches have different observations in the same row."""
    return first is not second and any(
        one and other and one is not other for one, other in zip(first, second, strict=False)
    )


def row_hashes(rows: Array) -> list[int]:
    """Return a hash of each row's bytes."""
    data = rows.tobytes()
    return [*map(hash, _splitter(len(rows), len(data)).unpack(data))]


@lru_cache(maxsize=16)
def _splitter(count: int, length: int) -> Struct:
    """Return what splits bytes into rows, which is quicker than doing so with NumPy or with slices."""
    return Struct(f"{length // count}s" * count)


def _axes_before(shape: tuple[int, ...], size: int) -> tuple[int, ...] | None:
    """Return the leading axes of a shape whose other axes hold `size` numbers."""
    for at in range(len(shape) - 1, -1, -1):
        if prod(shape[at:]) == size:
            return shape[:at] if 0 < prod(shape[:at]) <= MOST_ROWS else None
    return None


def _can_hold_part(shape: tuple[int, ...], size: int) -> bool:
    return bool(shape) and shape[-1] > size and 0 < prod(shape[:-1]) <= MOST_ROWS


def _as_bytes(rows: Array) -> Iterator[Array]:
    """Yield the bytes that rows may have been, as they are or before `/ 255`."""
    if rows.dtype == np.uint8:
        yield rows
        return
    first = rows[0].astype(np.float64)
    with np.errstate(all="ignore"):
        is_whole = first.min() >= 0 and first.max() <= 255 and (first == first.round()).all()
        is_scaled = rows.dtype.kind == "f" and first.min() >= 0 and first.max() <= 1
        forms = [rows.astype(np.uint8)] if is_whole else []
        forms += [(rows * 255 + 0.5).astype(np.uint8)] if is_scaled else []
    yield from forms
