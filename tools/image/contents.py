"""Lists the software on the card, with the licenses that each package declares."""

import re
from importlib.metadata import distributions

from tools.image.downloads import SUITE, pi_packages
from tools.image.root import SITE_PACKAGES
from tools.vm.debian import run

_ABOUT = f"""\
The software on this Pantobox card

Each line has a package, its version, and every license that some file of it is under.
The full texts are in root.erofs, under /usr/share/doc and /{SITE_PACKAGES}.
The source of a Debian package comes with `apt source PACKAGE=VERSION` on Debian {SUITE}, and that
of a Python package from PyPI. The firmware has no public source; see firmware-license.txt.

The pictures on the cards, also in the kits, are designed by OpenMoji, the open-source emoji and
icon project (https://openmoji.org). A one-bit panel shows them changed into line art. Their license
is CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).
"""
_PHRASES = {
    "PYTHON SOFTWARE FOUNDATION LICENSE": "PSF-2",
    "Permission is hereby granted": "MIT-style",
    "Permission to use, copy, modify": "HPND-style",
    "Redistribution and use in source": "BSD-style",
}


def contents(root):
    """The text of the list, for the finished `root`."""
    debian = sorted(_debian(deb, root) for deb in (pi_packages() / "debs").glob("*.deb"))
    python = sorted(map(_python, distributions(path=[str(root / SITE_PACKAGES)])), key=str.lower)
    return "\n".join([_ABOUT, "From Debian", *debian, "", "Python packages", *python, ""])


def _debian(deb, root):
    name, version = run("dpkg-deb", "--show", deb, capture_output=True, text=True).stdout.split()
    name = name.partition(":")[0]
    text = (root / "usr/share/doc" / name / "copyright").read_text(errors="replace")
    if text.startswith("Format:"):
        return _line(name, version, re.findall(r"^License: *(\S.*)", text, re.MULTILINE))
    # This file is prose, and not in Debian's form for programs to read.
    quoted = [kind for phrase, kind in _PHRASES.items() if phrase in text]
    cited = re.findall(r"common-licenses/([\w.+-]*\w)", text)
    return _line(name, version, [*quoted, *cited, "see its copyright file"])


def _python(package):
    facts = package.metadata
    classes = [each for each in facts.get_all("Classifier", []) if each.startswith("License")]
    declared = facts.get_all("License-Expression") or [each.split(" :: ")[-1] for each in classes]
    described = facts.get("License", "none declared").splitlines()[:1]
    return _line(package.name, package.version, declared or described)


def _line(name, version, licenses):
    return f"  {name}  {version}  {'; '.join(dict.fromkeys(map(str.strip, licenses)))}"
