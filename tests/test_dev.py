"""The `dev` script, as far as it goes without installing anything."""

import ast
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import ROOT

DEV = ROOT / "dev"


def test_it_needs_only_the_standard_library_and_old_syntax():
    nodes = list(ast.walk(ast.parse(DEV.read_bytes(), feature_version=(3, 4))))
    imported = {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert imported <= sys.stdlib_module_names
    assert not any(isinstance(node, ast.JoinedStr | ast.Starred | ast.ImportFrom) for node in nodes)


def test_it_names_a_python_that_is_too_old(monkeypatch, capsys):
    main = runpy.run_path(str(DEV))["main"]
    monkeypatch.delenv("PYTHON", raising=False)
    with monkeypatch.context() as old:
        old.setattr("sys.version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match="1"):
            main()
    assert f"{sys.executable} is Python 3.9, which is too old" in capsys.readouterr().err


def test_it_lists_every_task():
    script = runpy.run_path(str(DEV))
    result = subprocess.run([sys.executable, DEV], capture_output=True, text=True)
    assert result.returncode == 2
    assert {*script["COMMANDS"], *script["PROGRAMS"]} <= set(re.findall(r"[\w-]+", result.stdout))


@pytest.mark.parametrize("task", ["sim", "test"])
def test_on_windows_it_starts_only_python_and_words_a_refusal(monkeypatch, task):
    def blocked(command):
        raise OSError(f"a policy has blocked {Path(command[0]).name}")

    monkeypatch.delenv("PYTHON", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.chdir(ROOT)
    with monkeypatch.context() as windows:
        windows.setattr("sys.platform", "win32")
        windows.setattr("sys.argv", ["dev", task])
        windows.setattr("signal.signal", lambda *_: None)
        windows.setattr("subprocess.call", blocked)
        for is_installed in ("os.path.exists", "os.path.isfile", "filecmp.cmp"):
            windows.setattr(is_installed, lambda *_, **__: True)
        with pytest.raises(SystemExit, match=r"refused .* blocked python\.exe"):
            runpy.run_path(str(DEV), run_name="__main__")


def test_it_shows_that_a_slow_step_is_working_and_keeps_that_out_of_the_output(capfd):
    slow = [sys.executable, "-c", "import time; time.sleep(1.1); print('failed'); exit(1)"]
    assert not runpy.run_path(str(DEV))["succeeds_with_dots"](slow)
    out, err = capfd.readouterr()
    assert (out, err.lstrip(".").strip(), err[0]) == ("", "failed", ".")
