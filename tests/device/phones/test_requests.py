"""What the server answers and refuses, over real sockets on loopback."""

import json
import logging
import socket
import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from device.languages import catalog
from device.languages.marking import _
from device.phones import limits, routes
from device.phones.taps import read_tap
from device.phones.view_json import view_json
from device.ui.phone import Address, CardView, PhoneView, PhoneViews, Tap
from device.ui.screen import Row
from tests.support.processes import eventually

TAP = {"id": "1", "kind": "show", "seat": 2, "cards": ["Knit"], "moment": "3", "text": "Zoë 🦊"}
BODY = json.dumps(TAP).encode()


@pytest.fixture
def bare_socket(opened):
    def connect(served):
        address = ("127.0.0.1", served.network.port)
        return opened.enter_context(socket.create_connection(address, timeout=10))

    return connect


def is_hung_up_on(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def test_the_page_comes_in_any_letter_case_with_a_token_that_is_given_once(served, new_phone):
    phone = new_phone(served.url)
    page = phone.ask("/ABcd")
    assert (page.status, page.getheader("content-type")) == (200, "text/html; charset=utf-8")
    assert {"httponly", "samesite=lax"} <= set(page.getheader("set-cookie").lower().split("; "))
    assert phone.ask("/abcd").getheader("set-cookie") is None


def test_every_file_of_the_page_is_served_and_nothing_beside_them(served, phone):
    for path in (Path(routes.__file__).parent / "page").iterdir():
        if path.suffix in (".css", ".js"):
            assert phone.ask(f"/page/{path.name}").body == path.read_bytes()
    for path in ("/page/../routes.py", "/page/..%2Froutes.py", "/page/", "/", "/page/no.js"):
        assert phone.ask(path).status == 404


def test_every_answer_has_the_security_headers(phone):
    for answer in (phone.stream, phone.ask("/abcd"), phone.ask("/"), phone.ask("/", Host="x.com")):
        assert answer.getheader("cache-control") == "no-store"
        assert "default-src 'self'" in answer.getheader("content-security-policy")


def test_a_tap_reaches_the_loop_and_the_token_reaches_no_log(served, phone, caplog):
    caplog.set_level(logging.DEBUG)
    assert phone.ask("/abcd/tap", BODY, Origin=f"http://{phone.url.netloc}").status == 204
    assert served.taps == [Tap("1", "show", 2, ("Knit",), "3", "Zoë 🦊")]
    phone.ask("/abcd/tap", b"nonsense")
    assert phone.cookie.partition("=")[2] not in caplog.text + served.phones[0]


def test_without_the_code_there_is_no_page_view_or_move(served, phone):
    answers = [phone.ask("/abce"), phone.ask("/abc/events"), phone.ask("/%C3%A4bcd/tap", BODY)]
    assert [answer.status for answer in answers] == [404] * 3
    assert served.taps == []


def test_wrong_codes_shut_out_their_address_but_no_phone_that_has_joined(served, phone, new_phone):
    stranger = new_phone(served.url)
    assert {stranger.ask("/favicon.ico").status for _ in range(20)} == {404}
    statuses = [stranger.ask("/zzzz").status for _ in range(11)]
    assert statuses == [404] * 10 + [429]
    assert (stranger.ask("/abcd").status, stranger.cookie) == (429, "")
    assert phone.ask("/zzzz").status == 429
    assert (phone.ask("/abcd").status, phone.tap("start")) == (200, 204)


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = limits.Allowance(limits.Rate(at_once=2, per_second=0.5))
    assert [allowance.take("a") for _ in range(3)] == [True, True, False]
    assert allowance.seconds_to_wait("a") == 2
    now[0] = 2
    assert [allowance.take(sender) for sender in "aab"] == [True, False, True]


def test_only_the_gadgets_address_and_names_that_nobody_can_own_are_answered(phone):
    for name in ("localhost", "Pantobox.LOCAL", "a.test:80", "a.home.arpa", "a.internal"):
        assert phone.ask("/abcd", Host=name).status == 200
    for name in ("example.com", "a.local.example.com", "contest", "192.168.1.9", ""):
        assert phone.ask("/abcd", Host=name).status == 403


def test_a_tap_from_another_site_or_with_no_token_is_refused(served, phone):
    for origin in ("http://example.com", "null", "http://127.0.0.1:1"):
        assert phone.ask("/abcd/tap", BODY, Origin=origin).status == 403
    assert (phone.ask("/abcd/tap", BODY, Cookie="pantobox=1").status, served.taps) == (403, [])


def test_a_tap_of_the_wrong_shape_never_reaches_the_loop(served, phone):
    changes = [{"seat": seat} for seat in (True, 1.0, "1", -1, 10**30)]
    changes += [{"cards": cards} for cards in ("ab", [1], None, ["a"] * 3)]
    changes += [{"id": ""}, {"id": 1}, {"id": "x" * 65}, {"kind": []}, {"kind": "win"}, {"x": 1}]
    changes += [{"text": text} for text in (1, None, "x" * 501, "\ud83e")]
    bodies = [json.dumps(TAP | change).encode() for change in changes]
    for body in (*bodies, b"", b"[]", b"\xff", b"[" * 4000):
        assert phone.ask("/abcd/tap", body).status == 400
    assert served.taps == []


SCALARS = st.sampled_from([0, 7, -1, 2.0, True, False, "", "pot", "Knit", {}])


@given(st.sampled_from(list(TAP)), SCALARS | st.lists(SCALARS, max_size=3))
def test_any_json_in_any_field_is_read_as_sent_or_refused(field, value):
    sent = TAP | {field: value}
    if tap := read_tap(json.dumps(sent).encode()):
        assert json.dumps(tap._asdict()) == json.dumps(sent)
        assert [type(each) for each in tap] == [str, str, int, tuple, str, str]


def test_a_request_that_is_too_large_is_refused_without_waiting_for_it(phone):
    assert phone.ask("/abcd/tap", b"", **{"Content-Length": "1000000000"}).status == 413
    chunk = b"1001\r\n" + b"x" * 0x1001 + b"\r\n"
    assert phone.ask("/abcd/tap", chunk, **{"Transfer-Encoding": "chunked"}).status == 413
    assert phone.ask("/abcd", Padding="x" * limits.LONGEST_HEAD).status in (400, 431)


def test_a_flood_of_taps_is_refused_and_another_phone_plays_on(monkeypatch, serve, new_phone):
    monkeypatch.setattr(limits, "TAPS", limits.Rate(at_once=5, per_second=0))
    served = serve()
    flooder, other = (new_phone(served.url).listen() for _ in range(2))
    assert [flooder.tap("start") for _ in range(7)] == [204] * 5 + [429] * 2
    for number in range(7):
        flooder.ask("/abcd/tap", BODY, Cookie=f"pantobox={number:032}")
    assert (len(served.taps), other.tap("start")) == (10, 204)


def test_a_connection_too_many_is_refused_and_the_others_go_on(served, phone, bare_socket):
    for _number in range(limits.MOST_CONNECTIONS_PER_ADDRESS - 2):
        bare_socket(served)
        phone.ask("/abcd")
    assert bare_socket(served).recv(100).startswith(b"HTTP/1.1 503")
    assert phone.tap("start") == 204


def test_a_slow_or_senseless_request_is_dropped_but_a_stream_stays(
    monkeypatch, served, new_phone, bare_socket, caplog
):
    monkeypatch.setattr(limits, "SECONDS_FOR_A_REQUEST", 0.3)
    phone = new_phone(served.url).listen()
    head = f"POST /abcd/tap HTTP/1.1\r\nHost: a.test\r\nCookie: {phone.cookie}\r\n"
    silent, slow, unfinished, senseless = (bare_socket(served) for _ in range(4))
    slow.sendall(head.encode())
    unfinished.sendall(f"{head}Content-Length: 999\r\n\r\n".encode() + BODY)
    senseless.sendall(b"\x16\x03\x01 hello\r\n\r\n")
    assert senseless.recv(100).startswith(b"HTTP/1.1 400")
    assert all(map(is_hung_up_on, (silent, slow, unfinished)))
    served.show("Still here")
    assert (phone.next_view()["headline"], served.taps, caplog.text) == ("Still here", [], "")


def test_a_phone_that_stops_reading_is_dropped_and_delays_nobody(served, phone, new_phone):
    new_phone(served.url).listen()
    for number in range(1000):
        served.show(headline := f"{number:100000}")
        assert phone.next_view()["headline"] == headline
        if served.gone:
            break
    assert served.gone == [served.phones[1]]


def test_the_newest_stream_of_a_phone_wins_and_has_its_view_at_once(served, phone):
    served.show("Hello")
    phone.next_view()
    older = phone.stream
    assert phone.listen().next_view()["headline"] == "Hello"
    assert older.read().startswith(b"event: replaced\n")
    assert (len(served.phones), served.gone) == (1, [])
    phone.close()
    eventually(lambda: served.gone == served.phones)


def test_a_view_is_sent_only_when_it_changes_and_pings_fill_the_gaps(
    monkeypatch, served, new_phone
):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 0.1)
    phone = new_phone(served.url).listen()
    for headline in ("One", "One", "Two"):
        served.show(headline)
    assert [phone.next_view()["headline"] for _ in range(2)] == ["One", "Two"]
    assert phone.next_event() == ["ping", "{}"]


def test_a_phone_that_shows_a_clock_is_pinged_sooner(monkeypatch, served, phone):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 60)
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS_WITH_CLOCK", 0.01)
    views = dict.fromkeys(served.phones, PhoneView("turn", seconds=9))
    served.server.publish(PhoneViews(views, "en", None))
    phone.next_view()
    assert phone.next_event() == ["ping", "{}"]


@pytest.mark.parametrize(
    ("language", "seconds", "word"),
    [("en", 1, "second"), ("en", 2, "seconds"), ("pl", 18, "sekund"), ("pl", 22, "sekundy")],
)
def test_the_word_beside_the_clock_suits_its_number(language, seconds, word):
    sent = view_json(PhoneView("turn", seconds=seconds), language, None)
    assert json.loads(sent)["seconds_word"] == word


@pytest.mark.skipif(sys.platform != "linux", reason="each system has an option of its own")
def test_the_kernel_is_told_to_give_up_on_a_phone_that_does_not_answer(served, phone):
    for connection in list(served.server._listeners._state.connections):
        ours = connection.transport.get_extra_info("socket")
        patience = ours.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) / 1000
        assert limits.SECONDS_BETWEEN_PINGS + patience == 15


def test_a_view_is_translated_and_its_names_and_prompts_stay_text():
    name = '<b>"\n\nevent: view\u2028'
    card = CardView("yes", "🧸")
    view = PhoneView("turn", name, headline=_("no"), card=card, rows=(Row(_("no"), "✓"),))
    sent = view_json(view, "de", Address("http://a.test/abcd", ("#.",)))
    fields = json.loads(sent)
    assert (len(sent.splitlines()), fields["title"], fields["card"]["text"]) == (1, name, "yes")
    assert fields["rows"] == [{"label": catalog("de").gettext("no"), "value": "✓"}]
    assert (fields["headline"], fields["language"]) == ("nein", "de")
    assert fields["join"] == {"url": "http://a.test/abcd", "code": ["#."]}


def test_a_picture_is_in_color_on_white_and_adds_little_to_a_view():
    view = PhoneView("turn", "Ada", card=CardView("Frog", "🐸"))
    address = json.loads(view_json(view, "en", None))["card"]["picture"]
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGBA")
    red, green, blue, _alpha = picture.getpixel((128, 104))
    assert green > red > blue
    assert min(picture.getpixel((128, 4))) > 250
    assert len(address) < 10_000
