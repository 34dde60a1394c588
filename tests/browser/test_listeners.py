"""The game as a screen reader meets it: by roles and names, with no coordinates or view of its insides."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.ui.listeners.outline import outline
from tools.driver import SIZES, Driver
from tools.pictures.tour import tour
from tools.virtual_screen import PATIENCE_SECONDS
from tools.web import contents
from tools.web.harness import Tab
from tools.web.server import serving

expect.set_options(timeout=PATIENCE_SECONDS * 1000)
VOICES = """() => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        {name: "remote", lang: "en-US", localService: false, default: true},
        {name: "own", lang: "en-IN", localService: true},
    ];
    speechSynthesis.speak = words => {
        heard.push(`${words.voice.name}: ${words.text}`);
        setTimeout(words.onend);
    };
}"""

PRESS_UNLESS_LISTED = (
    "element => element.closest('[role=dialog]') ? '' : (element.click(), element.textContent)"
)


class Reader:
    """It presses a control as a screen reader does: by asking the element, wherever that is."""

    def __init__(self, browser, address):
        self.tab = Tab(browser, viewport={"width": 400, "height": 640}, reduced_motion="reduce")
        self.page = self.tab.page
        self.page.goto(address)
        self.log = self.page.get_by_role("log")

    def find(self, role, name):
        return self.page.get_by_role(role, name=re.compile(f"^({name})"), disabled=False).first

    def press(self, name, role="button"):
        """The first to be offered, if there are several. Returns its whole name."""
        return self.find(role, name).evaluate("element => (element.click(), element.textContent)")

    def hurry(self):
        self.press("Settings")
        self.press("Fastest", "radio")
        expect(self.find("radio", "Fastest")).to_be_checked()
        self.press("Back")


@pytest.fixture
def reader(browser, address):
    reader = Reader(browser, address)
    reader.hurry()
    yield reader
    reader.tab.close()
    assert reader.tab.problems == []


def test_a_match_of_cricket_is_played(reader):
    reader.press("Play · Dice cricket")
    board = reader.page.get_by_role("table", name="The board")
    expect(board.get_by_role("cell")).to_have_count(64)
    expect(board.get_by_role("cell", name="Square 3: a wicket")).to_be_attached()
    reader.press("Read the position")
    expect(reader.log).to_contain_text("Player 1 is in the pavilion.")
    if reader.press("Throw|Start") == "Start":
        expect(reader.log).to_contain_text("Biscuit threw")
        reader.press("Throw")
    expect(reader.log).to_contain_text("Player 1 threw")
    reader.press("Pace")
    reader.press("Play out the rest", "link")
    expect(reader.page.get_by_role("dialog", name="Play out the rest?")).to_be_attached()
    reader.press("Play out")
    reader.press("Scorecard")
    card = reader.page.get_by_role("table", name="Scorecard")
    expect(card.get_by_role("rowheader")).to_have_text(["Player 1", "Biscuit"])
    expect(card.get_by_role("columnheader").nth(1)).to_have_text("Total Runs")


def test_a_game_of_backgammon_is_played(reader):
    reader.press("Play · Backgammon")
    board = reader.page.get_by_role("list", name="The board")
    expect(board.get_by_role("listitem").filter(has_text="Point 6:")).to_have_text("Point 6: Player 1 has 5")
    dialog, plays = reader.page.get_by_role("dialog"), 0
    first = dialog.get_by_role("link").first
    offered = first.or_(reader.find("button", "Scorecard|Throw|Choose a play|Accept|Auto")).first
    # A forced play makes itself, and may do so before its list has opened.
    while (step := offered.evaluate(PRESS_UNLESS_LISTED)) != "Scorecard":
        if step:
            reader.page.wait_for_timeout(100)
            continue
        if plays:
            first.dispatch_event("click")
        else:
            notation = first.inner_text().partition(": ")[0]
            reader.press("Type a play")
            reader.page.get_by_role("textbox", name="Type a play").fill(notation)
            reader.page.keyboard.press("Enter")
            expect(reader.log).to_contain_text("Player 1 plays")
        expect(dialog).not_to_be_attached()
        plays += 1
    assert plays > 3
    reader.press("Review")
    expect(reader.find("heading", "Review")).to_be_attached()
    reader.press("Back")
    expect(reader.page.get_by_role("table", name="Moves").get_by_role("row").nth(plays)).to_be_attached()


def test_a_real_click_on_an_element_acts_once_and_the_focus_follows_the_keyboard(reader):
    reader.press("Settings")
    larger = reader.find("switch", "Larger text")
    expect(larger).not_to_be_checked()
    reader.tab.frames(40)  # A tap acts only on what has been seen.
    larger.click()
    expect(larger).to_be_checked()
    larger.focus()
    reader.tab.frames(3)
    reader.page.keyboard.press("Tab")
    expect(reader.find("switch", "Reduced motion")).to_be_focused()
    expect(larger).to_be_checked()
    reader.page.mouse.wheel(0, 2000)
    expect(larger).to_have_class("away")


def test_the_focus_goes_straight_to_its_place_when_a_page_turns(reader):
    reader.press("Settings")
    expect(reader.find("heading", "Settings")).to_be_focused()
    reader.find("button", "Back").focus()
    reader.page.evaluate(
        "stops = [], addEventListener('focusin', ({ target }) => stops.push(target.textContent))"
    )
    reader.press("Back")
    expect(reader.find("button", "Settings")).to_be_focused()
    assert reader.page.evaluate("stops") == ["Settings"]


def test_only_a_voice_on_the_device_speaks_the_game(reader):
    """Headless Chromium has no voice, so two stand in."""
    reader.page.evaluate(VOICES)
    reader.press("Settings")
    reader.press("Speak the game", "switch")
    reader.press("Back")
    reader.press("Play · Backgammon")
    reader.page.wait_for_function("heard.length > 0")
    reader.press("Throw|Choose a play")
    reader.page.wait_for_function("heard.some(words => /^own: .* throws/.test(words))")
    assert not reader.page.evaluate("heard.some(words => words.startsWith('remote'))")


def test_axe_finds_no_fault_on_any_screen(browser, tmp_path):
    """The tour is made here, and the page's own script is given each of its screens."""
    tab, d, faults = Tab(browser, viewport={"width": 1024, "height": 768}), Driver(SIZES["tablet"]), {}
    (tmp_path / "index.html").write_text(contents.page(loader=""), encoding="utf-8")
    with serving(tmp_path) as address:
        tab.page.goto(address)
    tab.page.evaluate("cover.hidden = true")
    tab.page.add_script_tag(content=Axe().axe_script)
    for name in tour(d, brief=True):
        elements = outline(d.app.window.canvas, d.top.title, dialog=d.top.floats)
        assert len(elements) > 1 or elements[0].children, name
        tab.page.evaluate("elements => gamePage.call('mirror', JSON.stringify([elements]))", elements)
        found = tab.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults[name] = [f"{fault['id']}: {fault['nodes'][0]['html'][:120]}" for fault in found]
    tab.close()
    assert len(faults) > 50
    assert {name: found for name, found in faults.items() if found} == {}
