"""How the oracle objects. pytest explains a bare `assert` only in a test's own file."""


def expect(what, found, wanted):
    assert found == wanted, f"{what}: found {found!r}, wanted {wanted!r}"
