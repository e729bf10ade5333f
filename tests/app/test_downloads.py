"""The page's Download names editions, prints patches, and settles what would stop a site."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.editing import WAIT
from tests.printing.forge import CARDS, edited, forge
from tests.support import cardgen, page_texts, pages, serving


@pytest.fixture
def tab(new_tab):
    forge([[*row, "Notes" if row[0] == "Name" else "Hmm"] for row in CARDS])
    tab = new_tab()
    with serving("preview") as server:
        tab.goto(server.address)
        tab.get_by_role("button", name="Download").click()
        yield tab


def downloaded(tab, button="Build"):
    with tab.expect_download(**WAIT) as download:
        tab.get_by_role("button", name=button).click()
    expect(tab.get_by_role("button", name="Build")).to_be_enabled(**WAIT)
    return download.value.path()


def test_a_patch_is_printed_as_its_print_was_whatever_was_exported_since(tab):
    forge()
    tab.get_by_label("Paper").select_option("A4")
    for label in ("Low ink", "Tuck box"):
        tab.get_by_label(label).check()
    tab.get_by_label("Name this edition").fill("Tuesday")
    assert "Edition Tuesday" in page_texts(downloaded(tab))[0]
    forge(edited(B2=5))
    tab.get_by_role("radio", name="Tabletop Simulator").check()
    downloaded(tab)
    tab.reload()
    tab.get_by_role("button", name="Download").click()
    tab.get_by_role("radio", name="Changes").check()
    expect(tab.get_by_label("Edition that you").locator("option")).to_contain_text(["Tuesday ("])
    tab.get_by_label("Your own lines").fill("Dearer golems.")
    first, _, cards, _ = page_texts(downloaded(tab))
    assert "Dearer golems. Take out • Cards: Forge Golem x2 What" in first and "Imp" not in cards
    expect(tab.locator("#job")).to_contain_text("Forge Golem: Cost 4 → 5")


def test_a_doubt_about_a_site_has_its_buttons(tab):
    tab.get_by_role("radio", name="Web site").check()
    tab.locator("#download button.main").click()
    expect(tab.locator("#job")).to_contain_text("Nothing was made", timeout=30_000)
    tab.get_by_role("button", name="Leave it off").click()
    expect(tab.locator("#job")).to_contain_text("settled for the next build")
    downloaded(tab)
    expect(tab.locator("#job .alert")).to_have_count(0)
    assert "Notes" in cardgen("check", "--json").json["readings"][0]["left_off"]


def test_a_printer_is_calibrated_and_the_next_kit_allows_for_it(tab):
    tab.get_by_role("radio", name="Calibration").check()
    tab.get_by_label("Paper").select_option("A4")
    assert "Printer calibration A4" in page_texts(downloaded(tab))[0]
    tab.get_by_label("Down (").fill("40")
    tab.get_by_label("Across").focus()
    expect(tab.locator("#notice")).to_contain_text("from -10 to 10", **WAIT)
    expect(tab.get_by_label("Down (")).to_have_value("0", **WAIT)
    tab.get_by_label("Across").fill("-1,5")
    tab.get_by_role("radio", name="Kit").check()
    expect(tab.locator("#notice")).to_contain_text("Saved", **WAIT)
    tab.reload()
    tab.get_by_role("button", name="Download").click()
    expect(tab.get_by_label("Across")).to_have_value("-1.5")
    kit = pages(downloaded(tab), 1)
    Path("cardgen.toml").unlink()
    for offset, is_same in ((0, False), (-1.5, True)):
        built = cardgen("build", "--paper", "a4", "--offset-x", offset, "--json")
        assert (pages(built.files["kit"]["path"], 1)[-1] == kit[-1]) == is_same
