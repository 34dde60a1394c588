"""The page's services, through the real BrowserHost, with no game running."""

import pytest

from game.host.files import MAX_FILE_BYTES
from tools.web import harness, self_contained
from tools.web.server import serving

MAIN = """
import asyncio, dataclasses
import game.host, pygame
from game.core.storage import StorageError
from game.host.base import TextField

heard = []

def take(kind):
    found = [fields for name, fields in heard if name == kind]
    heard[:] = [event for event in heard if event[0] != kind]
    return found

def trouble(action):
    try:
        action()
    except StorageError as error:
        return str(error)

async def main():
    global host
    host = game.host.start()
    while True:
        host.display()
        for event in host.events():
            if dataclasses.is_dataclass(event):
                fields = dataclasses.astuple(event)
                heard.append((type(event).__name__, [list(f) if type(f) is bytes else f for f in fields]))
            elif event.type == pygame.KEYDOWN:
                heard.append(("key", pygame.key.name(event.key)))
            elif event.type == pygame.MOUSEBUTTONDOWN:
                heard.append(("press", event.pos))
        await host.next_frame(True)

asyncio.run(main())
"""
AWKWARD = 'Größe "<b>" \\ கவிதா 🎲'


@pytest.fixture(scope="module")
def shared_tab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("services") / "site"
    self_contained.build(folder, main=MAIN)
    with serving(folder) as address:
        tab = harness.Tab(
            browser, viewport={"width": 800, "height": 600}, device_scale_factor=2, has_touch=True
        )
        tab.open(address)
        tab.run("from __main__ import *")
        yield tab
        tab.close()


@pytest.fixture
def tab(shared_tab):
    shared_tab.frames(2)
    shared_tab.run("host.hide_field(); heard.clear()")
    shared_tab.page.evaluate("localStorage.clear()")
    yield shared_tab
    assert shared_tab.problems == []


def test_no_c_function_is_missing(tab):
    """A missing one passes the link and the import, then kills Python when it is first called."""
    missing = tab.page.evaluate(
        """async path => WebAssembly.Module.imports(await WebAssembly.compile(pyodide.FS.readFile(path)))
            .filter(i => i.kind == "function" && !pyodide._module.resolveGlobalSymbol(i.name).sym)
            .map(i => i.name)""",
        tab.run("pygame.base.__file__"),
    )
    assert missing == ["emscripten_sleep"]  # SDL calls it only in Asyncify builds.


def test_the_surface_and_a_tap_are_in_device_pixels(tab):
    assert tab.run("surface, scale = host.display(); surface.get_size(), scale") == [[1600, 1200], 2]
    tab.page.touchscreen.tap(100, 50)
    assert tab.wait("take('press')") == [[200, 100]]


@pytest.mark.parametrize("finds_the_memory", [True, False])
def test_only_the_changed_areas_are_copied_unless_the_runtime_hides_its_memory(tab, finds_the_memory):
    def colour_at(x, y):
        read = """([x, y]) => {
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(canvas, -x, -y);
            return [...pen.getImageData(0, 0, 1, 1).data];
        }"""
        return tab.page.evaluate(read, [x, y])

    tab.page.evaluate("finds => { window.Module = finds ? pyodide._module : {} }", finds_the_memory)
    tab.run("fresh = type(host)(); surface = fresh.display()[0]; surface.fill('red'); fresh.present([])")
    tab.run("surface.fill('blue'); fresh.present([pygame.Rect(-5, 1190, 25, 99), pygame.Rect(-9, 0, 3, 3)])")
    tab.page.evaluate("() => { window.Module = pyodide._module }")
    blue, red = [0, 0, 255, 255], [255, 0, 0, 255]
    assert [colour_at(0, 1190), colour_at(19, 1199)] == [blue, blue]
    assert [colour_at(20, 1199), colour_at(0, 1189)] == [red if finds_the_memory else blue] * 2


def test_storage_keeps_to_our_prefix(tab):
    tab.page.evaluate("localStorage.setItem('another-game', 'x')")
    tab.run("host.storage.write('a.1', 'one'); host.storage.write('b', ''); host.storage.delete('b')")
    assert tab.run("host.storage.keys(), host.storage.read('a.1'), host.storage.read('b') is None") == [
        ["a.1"],
        "one",
        True,
    ]
    assert tab.page.evaluate("({...localStorage})") == {"another-game": "x", "dice-pavilion:a.1": "one"}


def test_the_whole_budget_fits_and_full_storage_keeps_the_old_value(tab):
    tab.run("host.storage.write('a', 'x' * host.storage.budget)")
    assert "storage is full" in tab.run("trouble(lambda: host.storage.write('a', 'y' * 6_000_000))")
    assert tab.run("host.storage.read('a') == 'x' * host.storage.budget")


def test_storage_that_other_games_have_filled_names_them(tab):
    tab.page.evaluate("localStorage.setItem('another-game', 'x'.repeat(5_000_000))")
    assert tab.run("trouble(lambda: host.storage.write('a', 'y' * 500_000))").startswith("Other games")


@pytest.mark.parametrize(
    ("key", "whose"),
    [
        *[(key, "browser") for key in ("Control+l", "Control+f", "Meta+l", "Alt+ArrowRight", "F6", "F3")],
        *[(key, "game") for key in ("Control+z", "Control+c", "F1", "ArrowLeft", "Tab", "m")],
    ],
)
def test_the_browser_keeps_its_own_keys(tab, key, whose):
    tab.page.evaluate("() => document.addEventListener('keydown', e => { window.lastKey = e; }, true)")
    tab.page.evaluate("window.lastKey = null")
    tab.page.keyboard.press(key)
    tab.frames(3)
    name = key.rpartition("+")[2]
    assert tab.page.evaluate("lastKey?.key") == (name if whose == "game" else None)
    assert (name.lower().removeprefix("arrow") in tab.run("take('key')")) == (whose == "game")


def test_keys_reach_the_text_field_and_not_the_game(tab):
    tab.run("host.show_field(TextField((200, 100, 400, 96), 'Ann', 'Name', 30))")
    field = tab.page.get_by_role("textbox", name="Name")
    assert field.bounding_box() == {"x": 100, "y": 50, "width": 200, "height": 48}
    tab.page.keyboard.type("Bo bx")
    tab.page.keyboard.press("Backspace")
    tab.page.keyboard.insert_text(AWKWARD)
    tab.run("host.show_field(TextField((0, 0, 400, 96), 'stale', 'Name', 30))")
    tab.page.keyboard.press("Enter")
    tab.frames(3)
    assert tab.run("take('Typed')")[-1] == ["Bo b" + AWKWARD, True, False]
    assert tab.run("take('key')") == []

    tab.run("host.hide_field()")
    tab.page.keyboard.press("Enter")
    assert tab.wait("take('key')") == ["return"]
    assert field.count() == 0


def test_the_key_that_opened_a_field_works_again_afterwards(tab):
    tab.page.keyboard.down("Enter")
    tab.wait("take('key')")
    tab.run("host.show_field(TextField((0, 0, 400, 96), '', 'Name', 30))")
    tab.page.keyboard.up("Enter")
    tab.page.keyboard.press("Escape")
    assert tab.wait("take('Typed')") == [["", False, True]]
    tab.run("host.hide_field()")
    tab.page.keyboard.press("Enter")
    assert tab.wait("take('key')") == ["return"]


def test_copied_text_can_be_pasted(tab):
    tab.page.mouse.click(5, 5)
    tab.run(f"host.copy({AWKWARD!r})")
    assert tab.wait("take('Notice')") == [["Copied"]]
    tab.page.keyboard.press("Control+v")
    assert tab.wait("take('Pasted')") == [[AWKWARD]]


def test_every_byte_survives_saving_and_picking(tab):
    with tab.page.expect_download() as saved:
        tab.run("host.save_file('../Ann/Bob.mat', bytes(range(256)))")
    assert saved.value.suggested_filename == "Ann-Bob.mat"
    with tab.page.expect_file_chooser() as chooser:
        tab.run("host.pick_file()")
    chooser.value.set_files({"name": "கவிதா.mat", "mimeType": "", "buffer": saved.value.path().read_bytes()})
    assert tab.wait("take('FileOpened')") == [["கவிதா.mat", list(range(256))]]


def drop(tab, size):
    tab.page.evaluate(
        """size => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(size)], "dropped.mat"));
            canvas.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        size,
    )


@pytest.mark.parametrize("size", [0, 3])
def test_a_dropped_file_is_opened(tab, size):
    drop(tab, size)
    assert tab.wait("take('FileOpened')") == [["dropped.mat", [0] * size]]


def test_an_oversize_file_is_refused(tab):
    drop(tab, MAX_FILE_BYTES + 1)
    assert tab.wait("take('Notice')") == [["dropped.mat is too large to open: the limit is 32 MB."]]


def test_announcements_stay_text(tab):
    tab.run(f"host.announce('Ann throws 3'); host.announce({AWKWARD!r})")
    assert tab.page.locator("[aria-live=polite] > *").all_text_contents() == ["Ann throws 3", AWKWARD]


def test_the_browser_lends_letters_in_white(tab):
    tab.run("picture, baseline = host.letters('HH', 40, True); ink = picture.get_bounding_rect(200)")
    assert tab.run("abs(ink.bottom - baseline) <= 1 and 20 < ink.height < 40")
    assert tab.run("pygame.transform.average_color(picture, consider_alpha=True)[:3]") == [255, 255, 255]
    assert tab.run("host.letters('', 40, False)") is None


def test_reduced_motion_follows_the_browser(tab):
    assert not tab.run("host.prefers_reduced_motion")
    tab.page.emulate_media(reduced_motion="reduce")
    assert tab.wait("host.prefers_reduced_motion")


def test_full_screen_toggles(tab):
    for wanted in ("document.fullscreenElement", "!document.fullscreenElement"):
        tab.run("host.toggle_full_screen()")
        tab.page.wait_for_function(wanted)
