"""The short form of the browser tests always runs. FULL_BROWSER_TESTS=1 adds the rest."""

import os
from contextlib import closing

import pytest

from device.loop.phones.link import Listen
from tests.browser.stand_in import StandIn
from tests.device.phones.conftest import Served
from tests.support.processes import need_programs
from tools.browser.gadget import RunningGadget
from tools.browser.phone import Phone, chromium


@pytest.fixture(scope="session")
def full_form():
    if not os.environ.get("FULL_BROWSER_TESTS"):
        pytest.skip("this takes minutes, so it runs only with FULL_BROWSER_TESTS=1")


# Playwright keeps an event loop running, which must be gone before other folders' tests run.
@pytest.fixture(scope="package")
def browser():
    need_programs("chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def served():
    served = Served(Listen("127.0.0.1", 0))
    with closing(served.server):
        served.server.serve("abcd")
        served.next_network()
        yield served


@pytest.fixture(scope="package")
def stand_in(browser, served):
    return StandIn(browser, served.url)


@pytest.fixture
def phone(stand_in):
    """To load the page again takes much less time than to open a new phone."""
    yield stand_in.begin()
    assert stand_in.errors == []


@pytest.fixture
def new_phone(browser):
    phones = []

    def new_phone(url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def new_gadget(tmp_path_factory):
    gadgets = []

    def new_gadget(config, *flags):
        gadgets.append(RunningGadget(tmp_path_factory.mktemp("gadget"), config, *flags))
        return gadgets[-1]

    yield new_gadget
    for gadget in gadgets:
        gadget.kill()
