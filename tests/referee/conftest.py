import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.referee.phone import SCREEN, Phone
from tests.referee.static_host import hosted
from tests.support import cardgen, serving


def pytest_generate_tests(metafunc):
    """Both hosts serve the same pages, and the site takes seconds to start Python."""
    if "host" in metafunc.fixturenames:
        is_marked = metafunc.definition.get_closest_marker("both_hosts")
        is_both = is_marked or os.environ.get("CARDGEN_BOTH_HOSTS")
        metafunc.parametrize("host", ["laptop", "site"] if is_both else ["laptop"])


@pytest.fixture
def join(host, chromium, published, screenshot):
    """Another phone at the laptop, or another tab on a site whose server has stopped."""
    browser = address = tabs = None

    def at_laptop(flags):
        nonlocal browser, address
        if not browser:
            lan = ("--lan", "--host", "127.0.0.1", "--name", "table.test")
            address = stack.enter_context(serving("referee", *lan)).address
            # Only a secure context has a camera.
            address = address if flags else address.replace("127.0.0.1", "table.test")
            browser = chromium(*flags)
        return Phone(browser.new_context(**SCREEN), address, screenshot)

    def on_site(game, flags):
        nonlocal tabs, address
        if tabs:
            return Phone(tabs, f"{address}referee/", screenshot)
        is_own = Path("spreadsheets").exists()
        folder = cardgen("publish", game, "--json").json["sites"][0] if is_own else published(game)
        address, stop = stack.enter_context(hosted(folder))
        tabs = chromium(*flags).new_context(**SCREEN)
        phone = Phone(
            tabs, f"{address}referee/", lambda page, name: screenshot(page, f"site-{name}")
        )
        phone.keep_for_offline()
        stop()
        return phone

    with ExitStack() as stack:
        yield (
            lambda game="hollywood-rehash", flags=(): (
                at_laptop(flags) if host == "laptop" else on_site(game, flags)
            )
        )
