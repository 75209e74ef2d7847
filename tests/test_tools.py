"""A rename in the gadget cannot break a tool unseen, even one that needs a special machine."""

import ast
import importlib
import subprocess
import symtable
import sys

import pytest

from tests.support.processes import ROOT, need_linux

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "tools").rglob("*.py"))
}
OURS = ("device", "drivers", "rules", "tools")
# These need the CAD libraries. Like a `__main__`, they are read but never run.
NOT_FOR_THIS_MACHINE = ("tools.case",)


def imports_in(path):
    """Each module that a file imports, at any depth, with each name that it takes from it."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import cannot be checked"
            yield from ((node.module, alias.name) for alias in node.names)


def is_in_tools(module):
    return module in FILES or (ROOT / module.replace(".", "/")).is_dir()


def exists(module, name):
    if not module.startswith("tools"):
        found = importlib.import_module(module)
        return not name or hasattr(found, name) or importlib.import_module(f"{module}.{name}")
    if not name or is_in_tools(f"{module}.{name}"):
        return is_in_tools(module)
    source = FILES[module].read_text("utf-8")
    symbols = symtable.symtable(source, module, "exec").get_symbols()
    return any(symbol.get_name() == name and symbol.is_local() for symbol in symbols)


@pytest.mark.parametrize("tool", FILES)
def test_all_that_a_tool_imports_of_ours_is_there_and_none_of_it_is_a_test(tool):
    for module, name in imports_in(FILES[tool]):
        package = module.partition(".")[0]
        assert package != "tests"
        assert package not in OURS or exists(module, name), f"{module} has no {name}"


def test_every_tool_that_can_run_here_can_be_imported():
    need_linux("the tools that run virtual machines")
    tools = [
        name
        for name in FILES
        if not name.startswith(NOT_FOR_THIS_MACHINE) and not name.endswith("__main__")
    ]
    assert "tools.image.checks.scenes" in tools
    subprocess.run([sys.executable, "-c", f"import {', '.join(tools)}"], cwd=ROOT, check=True)
