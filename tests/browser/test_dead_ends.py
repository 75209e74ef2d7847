"""Whatever keeps a guest from playing, the page says what it is, in the gadget's language."""

import pytest
from playwright.sync_api import expect

from device.ui.phone import PhoneView, PhoneViews
from tests.support.processes import eventually

pytestmark = pytest.mark.xdist_group("waiting")


@pytest.fixture(autouse=True)
def in_german(served):
    served.server.publish(PhoneViews({}, "de", None))
    yield
    served.server.serve("abcd")
    served.server.publish(PhoneViews({}, "en", None))


def says(phone, text):
    expect(phone.page.get_by_role("heading", name=text)).to_be_visible()


def test_a_wrong_code_can_be_put_right_without_javascript_which_is_then_asked_for(
    served, new_phone
):
    phone = new_phone(served.url.replace("abcd", "abce"), java_script_enabled=False)
    says(phone, "Der Code stimmt nicht")
    phone.field.fill("Abcd. ")
    phone.tap("Mitspielen")
    phone.page.wait_for_url("**/Abcd")
    assert "JavaScript ist aus" in phone.page.locator("body").inner_text()


@pytest.mark.usefixtures("full_form")
def test_a_phone_whose_code_has_gone_is_asked_for_the_new_one(served, new_phone):
    phone = new_phone(served.url)
    served.server.serve("wxyz")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.field).to_be_visible()


def test_blocked_cookies_are_named_before_any_tap(served, new_phone):
    script = """
        const fetchWithCookies = fetch;
        window.fetch = (url) => fetchWithCookies(url, {credentials: "omit"});
    """
    says(new_phone(served.url, script=script), "Cookies sind blockiert")


def test_a_browser_that_cannot_run_the_page_says_so(served, new_phone):
    phone = new_phone(served.url, script="delete window.ResizeObserver")
    says(phone, "Dieser Browser ist wohl zu alt")
    phone.errors.clear()


@pytest.mark.usefixtures("full_form")
def test_a_browser_without_dialogs_plays_and_shows_the_code(served, new_phone):
    script = (
        "delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close"
    )
    known = len(served.phones)
    phone = new_phone(served.url, script=script)
    eventually(lambda: len(served.phones) > known)
    views = {served.phones[-1]: PhoneView("waiting", headline="Hello")}
    served.server.publish(PhoneViews(views, "en", served.network.addresses[0]))
    phone.tap("Show the code to a neighbor")
    says(phone, "Scan this to join")
    phone.tap("Close")
    says(phone, "Hello")


def test_a_clock_that_hears_nothing_is_put_away_after_three_seconds(phone):
    phone.send(PhoneView("turn", headline="You guess!", seconds=9))
    phone.wait(3)
    phone.is_in_trouble("Not connected")
