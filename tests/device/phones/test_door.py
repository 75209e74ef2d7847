"""The page that asks for the code."""

import pytest

from device.phones import limits
from device.ui.phone import PhoneView, PhoneViews


@pytest.fixture
def guest(served, new_phone):
    return new_phone(served.url)


@pytest.mark.parametrize(
    "path",
    ["/abcd/", "/abcd.", "/abcd%20", "/%20ab%20cd/.", "/ab.cd", "/?code=abcd", "/?code=+abcd."],
)
def test_a_code_with_strays_or_from_the_field_leads_to_the_game(guest, path):
    answer = guest.ask(path)
    assert (answer.status, answer.getheader("location")) == (303, "/abcd")


@pytest.mark.parametrize("path", ["/", "/abce", "/abc", "/abce/", "/a/b/c", "/?code=%3Cb%3Eabce"])
def test_any_other_address_asks_for_the_code_in_the_gadgets_language(served, guest, path):
    served.server.publish(PhoneViews({"a phone": PhoneView("turn", "Mia")}, "de", None))
    answer = guest.ask(path)
    page = answer.body.decode()
    assert answer.status == 404
    assert '<html lang="de">' in page
    assert 'name="code"' in page
    assert ("Der Code stimmt nicht" in page) == (path != "/")
    assert [secret for secret in ("abc", "Mia") if secret in page] == []
    assert guest.cookie == ""


@pytest.mark.parametrize("guess", ["/zzzz", "/zzzz/", "/zz.zz", "/?code=zzzz"])
def test_every_way_of_guessing_counts_and_then_the_page_says_how_long_to_wait(
    monkeypatch, serve, new_phone, guess
):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(at_once=2, per_second=0.01))
    guest = new_phone(serve().url)
    assert b"Wait" not in guest.ask(guess).body
    guest.ask(guess)
    right, wrong = guest.ask("/?code=abcd"), guest.ask("/?code=abce")
    assert (right.status, wrong.status) == (429, 429)
    assert b"Too many tries. Wait " in right.body


def test_a_browser_can_ask_whether_it_has_kept_its_cookie(guest):
    assert guest.ask("/abcd/cookie").status == 403
    guest.ask("/abcd")
    assert guest.ask("/abcd/cookie").status == 200
