"""Nothing is lost to a reload, a second tab or a closed database."""

import time
from pathlib import Path

from conftest import Tab

FIELD = "board=*../.*."
TRIAL = '(name: "Trial", width: 7, height: 5, mines: 0)'
WATCH_CONNECTION = """
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...all) { window.used = this; return transaction.apply(this, all); };
"""
READ_FILES = """() => new Promise(resolve => {
    indexedDB.open('surefoot').onsuccess = ({target: {result}}) => {
        result.transaction('files').objectStore('files').getAll().onsuccess = ({target}) => {
            result.close();
            resolve(target.result.join(''));
        };
    };
})"""


def until_stored(tab, **counts):
    """Waits for so many lines of each kind."""
    deadline = time.monotonic() + 90
    while any(tab.page.evaluate(READ_FILES).count(f"\n{kind} ") != count for kind, count in counts.items()):
        assert time.monotonic() < deadline
        tab.page.wait_for_timeout(50)


def exported(tab):
    """The kinds of the lines, from the open records."""
    # Down stops at the last row, whose buttons are Export and Import.
    tab.hear("ArrowDown " * 7 + "ArrowLeft", "Export")
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("Enter")
    return [line.split()[0] for line in Path(download.value.path()).read_text().splitlines() if line]


def test_a_reloaded_game_resumes_and_its_record_is_exported(tab):
    tab.open(FIELD).mouse(2, 0).until("/..1/...")
    until_stored(tab, save=1)
    tab.views.clear()
    tab.page.reload()
    tab.until("# paused").page.keyboard.press("p")
    kinds = exported(tab.until("# playing").mouse(0, 0).until("# lost").hear("r", "Won 0 of 1"))
    assert [kinds.count(kind) for kind in ["record", "replay", "save", "end"]] == [1, 1, 0, 1]


def test_a_closed_database_is_opened_again(tab):
    tab.page.add_init_script(WATCH_CONNECTION)
    tab.open(FIELD).page.evaluate("used.close()")
    tab.mouse(2, 0).mouse(0, 0).until("# lost").hear("r", "Won 0 of 1").page.evaluate("used.close()")
    assert exported(tab).count("record") == 1


def test_a_database_that_will_not_open_again_fails_the_export(tab):
    tab.page.add_init_script(WATCH_CONNECTION)
    tab.open(FIELD).mouse(2, 0).mouse(0, 0).until("# lost").hear("r", "Won 0 of 1")
    tab.hear("ArrowDown " * 7 + "ArrowLeft", "Export")
    tab.page.evaluate(
        "used.close(); indexedDB.open = () => { throw new DOMException('gone', 'InvalidStateError'); }; 0"
    )
    tab.hear("Enter", "Nothing was exported")


def test_a_tab_that_was_open_already_has_the_games_of_another(tab):
    second = Tab(tab.page.context.new_page(), tab.site).open(FIELD)
    tab.open(FIELD).mouse(2, 0).mouse(0, 0).until("# lost")
    until_stored(tab, record=1)
    assert exported(second.mouse(2, 0).mouse(0, 0).until("# lost").hear("r", "Won 0 of 2")).count("record") == 2


def test_a_reload_opens_what_was_on_screen_and_a_link_its_own_board(tab):
    tab.open("preset=expert&seed=7&start=21,4").mouse(21, 4).until("# playing").page.keyboard.press("F2")
    until_stored(tab, record=1, save=0)
    tab.mouse(3, 3).until("# playing")
    until_stored(tab, save=1)
    assert "seed" not in tab.page.url
    assert "# paused" in tab.open().views[-1]
    assert "# ready" in tab.open("preset=expert&seed=7&start=21,4").views[-1]


def test_a_removed_preset_can_be_put_back(tab):
    tab.open().drop("trial.ron", TRIAL).until("/7x5/0/")
    tab.hear("Escape", "New game").choose("Mods").hear("ArrowDown " * 4, "Remove")
    tab.page.keyboard.press("Enter")
    assert tab.stored("removed/presets/trial.ron") == TRIAL
    tab.hear("ArrowDown " * 4, "Put back").page.keyboard.press("Enter")
    assert tab.stored("presets/trial.ron") == TRIAL
