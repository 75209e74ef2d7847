"""Records what a release offers, for tests/recordings to hold later code to.

docs/compatibility.md says when to run it.
"""

import argparse
import io
import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASES = ROOT / "tests/fixtures/releases"
PACKAGES = ("device", "drivers", "rules")


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.recordings.record", description=__doc__)
    parser.add_argument("name", help="the new folder in tests/fixtures/releases")
    parser.add_argument("--commit", help="the code to record; default: the working tree")
    parser.add_argument("--saves-only", action="store_true", help="for a new save format")
    args = parser.parse_args()
    folder = RELEASES / args.name
    if folder.exists():
        parser.error(f"{folder} exists, and a recording is never changed")
    with tempfile.TemporaryDirectory() as scratch:
        source = export(args.commit, scratch) if args.commit else ROOT
        sys.path.insert(0, str(source))
        files = record(args.saves_only)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"Recorded {sum(map(len, files.values())) // 1024} KiB in {folder}")


def export(commit, folder):
    """Put a commit's packages into a folder."""
    git = subprocess.run(["git", "archive", commit, *PACKAGES], cwd=ROOT, stdout=subprocess.PIPE)
    if git.returncode:
        sys.exit(f"git cannot export {commit}")
    subprocess.run(["tar", "-x", "-C", folder], input=git.stdout, check=True)
    return Path(folder)


def record(saves_only):
    """The files of a recording, by name."""
    # These import the gadget, so they must wait until the code to record is first on the path.
    from tools.recordings import commands as release_commands
    from tools.recordings import replays as release_replays
    from tools.recordings import saves as release_saves

    files = {"saves.tar.xz": archive(release_saves.record())}
    if not saves_only:
        files["commands.json"] = entry_a_line(release_commands.record_commands())
        files["configs.json"] = entry_a_line(release_commands.record_configs())
        files |= {f"replays/{name}.jsonl": data for name, data in release_replays.record().items()}
    return files


def entry_a_line(entries):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def archive(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


if __name__ == "__main__":
    main()
