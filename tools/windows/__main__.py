"""`./dev windows`: tries this checkout with Python for Windows, under wine.

That is conda-forge's Python 3.13, whose set-up is kept in ~/.cache/pantobox/windows. It has no
sound, and wine, unlike Windows, lets a program read a locked file.
"""

import argparse
import shutil
import sys

import pdfplumber

from tools.windows import window
from tools.windows.wine import Wine, ready_wine, windows_path

_PARTS = ("window", "kit", "tests")
_PROGRAMS = ("wine", "wineserver", "Xvfb", "xdotool", "git", "micromamba")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev windows", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(_PARTS)}")
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, default=[], help="its arguments")
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in _PARTS]:
        parser.error(f"unknown part {unknown[0]!r}. Allowed: {', '.join(_PARTS)}")
    if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
        apt = "sudo apt install wine wine64 xvfb xdotool git"
        parser.error(f"this needs {', '.join(missing)}. Install micromamba, and run: {apt}")
    parts = args.parts or _PARTS
    with ready_wine() as wine:
        if "window" in parts:
            window.play(wine)
        if "kit" in parts:
            write_kit(wine)
        if "tests" in parts:
            run_tests(wine, args.pytest)
    print(f"Passed under wine: {', '.join(parts)}.")


def write_kit(wine: Wine) -> None:
    """Have the installed command print a list from Windows' Notepad, and read the PDF."""
    (wine.home / "kit words.txt").write_bytes("Crème brûlée\r\nŻaba\r\n".encode("utf-8-sig"))
    kit = wine.home / "my kit.pdf"
    options = ["--words", r".\kit words.txt", "-o", windows_path(kit)]
    print(wine.output(*wine.pantobox, "cards", "hedbanz", *options), end="")
    with pdfplumber.open(kit) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    if "brûlée" not in text or "Żaba" not in text:
        sys.exit("FAIL  the kit lacks our words")
    print("ok    the kit has our words", flush=True)


def run_tests(wine: Wine, arguments: list[str]) -> None:
    pytest = [*wine.python, "-m", "pytest", "--numprocesses", "auto", "--dist", "loadgroup"]
    with wine.start(*pytest, *arguments, cwd=wine.source) as process:
        process.stdin.close()
        for line in process.stdout:
            print(line, end="", flush=True)
    if process.returncode:
        sys.exit("FAIL  the test suite")


main()
