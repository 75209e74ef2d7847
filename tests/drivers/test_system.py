"""What differs by system. Each system runs its own half of the code under these tests."""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from drivers import system
from drivers.storage import InUse
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import ROOT, eventually, need_linux, need_posix

HOLD_THE_FOLDER = """
import pathlib, sys
from drivers.system import FolderLock
lock = FolderLock(pathlib.Path(sys.argv[1]))
lock.take()
print(flush=True)
input()
"""


def can_claim(folder):
    with closing(SqliteStore(folder, 1)) as store:
        try:
            store.claim()
        except InUse:
            return False
    return True


def test_a_folder_is_refused_while_another_process_has_it_and_free_once_that_is_killed(tmp_path):
    command = [sys.executable, "-c", HOLD_THE_FOLDER, tmp_path]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        assert not can_claim(tmp_path)
        other.kill()
    eventually(lambda: can_claim(tmp_path))


def test_the_lock_writes_nothing_so_a_full_disk_cannot_stop_it(tmp_path):
    need_posix("a lock on a folder")
    with closing(SqliteStore(tmp_path, 1)) as store:
        store.claim()
        assert (list(tmp_path.iterdir()), can_claim(tmp_path)) == ([], False)


def test_linux_keeps_its_state_folder_where_it_was(monkeypatch, tmp_path):
    need_linux("its folders")
    monkeypatch.delenv("XDG_STATE_HOME", raising=False)
    assert system.state_folder("pantobox") == Path.home() / ".local/state/pantobox"
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    assert system.state_folder("pantobox") == tmp_path / "pantobox"


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("de_AT.UTF-8", "de_AT"),
        ("de_DE@euro", "de_DE"),
        ("pl-PL", "pl_PL"),
        ("fr\n", "fr"),
        ("es_419", "es"),
        ("zh-Hans_CN\n", "zh_CN"),
        ("en_US@rg=dezzzz\n", "en_DE"),
        ("C.UTF-8", ""),
        ("POSIX", ""),
        ("", ""),
    ],
)
def test_a_desktop_that_sets_no_variable_is_asked(monkeypatch, given, name):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(system, "_desktop_locale", lambda purpose: given)
    assert system.locale_name() == name


def test_messages_and_paper_can_have_locales_of_their_own(monkeypatch):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LC_PAPER", "de_DE.UTF-8")
    assert (system.locale_name(), system.locale_name("LC_PAPER")) == ("en_US", "de_DE")


@pytest.mark.skipif(sys.platform == "linux", reason="Linux has only the variables")
@pytest.mark.parametrize("purpose", ["LC_MESSAGES", "LC_PAPER"])
def test_this_desktop_names_a_locale(monkeypatch, purpose):
    monkeypatch.delenv("LANG")
    assert re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", system.locale_name(purpose))
