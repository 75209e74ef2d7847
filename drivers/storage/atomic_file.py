"""Replaces a file so that a power cut leaves the old one or the new one, and never half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from drivers.storage.folder import sync_folder


def write_whole(path: Path, data: bytes) -> None:
    """Put `data` in place of the file. Only one thread may write a path at a time."""
    with drafting(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Give the block a temporary path to write, sync and close, which then replaces `path`."""
    draft = Path(f"{path}.new")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path.parent)
