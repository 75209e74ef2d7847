"""Replaces a file so that a power cut leaves the old one or the new one, and never half of one."""

from contextlib import suppress
from pathlib import Path

from drivers.system import replace_for_good, sync_file


def write_whole(path: Path, data: bytes | bytearray) -> None:
    """Put `data` in place of the file. Only one thread may write a path at a time."""
    draft = Path(f"{path}.new")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            sync_file(file.fileno())
        replace_for_good(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
