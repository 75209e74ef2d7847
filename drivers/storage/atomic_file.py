"""Replaces or removes a file so that a power cut never undoes it, or leaves half of one."""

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


def remove_for_good(path: Path) -> None:
    """Remove a file, if it is there, so that a power cut cannot bring it back."""
    gone = Path(f"{path}.gone")
    with suppress(FileNotFoundError):
        replace_for_good(path, gone)
        gone.unlink()
