"""Replaces a file so that a power cut leaves the old one or the new one, and never half of one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from drivers.system import replace_for_good, sync_file


def write_whole(path: Path, data: bytes) -> None:
    """Put `data` in place of the file. Only one thread may write a path at a time."""
    with drafting(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        sync_file(file.fileno())


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Give the block a temporary path to write, sync and close, which then replaces `path`."""
    draft = Path(f"{path}.new")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        replace_for_good(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
