"""What can be checked of the printed case without the CAD libraries."""

import configparser
import re
from typing import get_args

from drivers.wiring import Button
from tests.support.processes import ROOT
from tools.case import bought, layout


def test_the_deck_has_every_button():
    assert set(layout.BUTTONS) == set(get_args(Button))


def test_the_manual_offers_every_file_and_there_is_one_for_each_pi_and_panel():
    files = {path.stem for path in (ROOT / "docs/case").glob("*.stl")}
    page = (ROOT / "docs/case.md").read_text("utf-8")
    assert set(re.findall(r"\(case/(.+?)\.stl\)", page)) == files
    assert {f"bezel-{size}" for size in bought.PANELS} <= files
    assert {f"base-{name}" for name in bought.BASES} <= files


def test_only_the_case_extra_brings_the_cad_libraries():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    needs = {"": setup["options"]["install_requires"], **setup["options.extras_require"]}
    assert [extra for extra, names in needs.items() if "build123d" in names] == ["case"]
