from pathlib import Path

import pytest

FIELD = "board=..../.*../...*"


def test_the_mouse_plays_and_the_one_and_a_half_click_chords(tab):
    tab.open(FIELD).mouse(0, 0).mouse(1, 1, "R").mouse(0, 0, "Ll").mouse(0, 1, "Llr").until("/11../1F../11..")
    tab.mouse(1, 0, "Mm").mouse(3, 0).mouse(2, 2).until("# won")


def test_seeds_give_the_boards_that_they_give_on_the_desktop(tab):
    for line in Path("tests/stored/seeds.txt").read_text().splitlines()[2:]:
        options, board = line.split(" => ")
        if "--start" not in options or "--preset" in options:
            continue
        tab.open(options.removeprefix("--").replace(" --", "&").replace(" ", "="))
        rows = board.split("/")
        tab.mouse(*next((row.index("*"), y) for y, row in enumerate(rows) if "*" in row)).until("# lost")
        assert tab.views[-1].replace("X", "*").endswith(board.replace("S", "."))


def test_the_largest_board_opens_in_one_flood(tab):
    tab.open("size=1000x1000&mines=0").mouse(500, 500).until("# won")


@pytest.mark.parametrize("tab", [1, 1.5, 2, 3], indirect=True)
def test_a_finger_hits_the_corners_of_a_sharp_canvas(tab):
    tab.open("board=..../.**./....")
    for corner in [(0, 0), (3, 0), (0, 2), (3, 2)]:
        tab.page.touchscreen.tap(*tab.point(*corner))
    tab.until("/1..1/..../1..1")
    assert tab.page.eval_on_selector("canvas", "it => it.width / devicePixelRatio") == 360


@pytest.mark.parametrize("tab", [1], indirect=True)
def test_a_finger_flags_by_holding_and_a_pinch_only_zooms(tab):
    tab.open(FIELD).touch("Start", tab.point(1, 1)).until("/..../.F../....").touch("End")
    (x, y), cell = tab.point(2, 1), float(tab.field("cell"))
    tab.touch("Start", (x - 20, y), (x + 20, y)).touch("Move", (x - 30, y), (x + 30, y)).touch("End")
    tab.until(f"cell={cell * 1.5:g}/4x3/2/..../.F../....")


@pytest.mark.parametrize("tab", [1], indirect=True)
def test_expert_is_turned_while_the_phone_is_upright(tab):
    tab.open("preset=expert").until("turned=true")
    tab.page.set_viewport_size({"width": 640, "height": 360})
    assert "turned" not in tab.until("cell=14").views[-1]


def test_the_page_keeps_the_games_keys_and_leaves_the_browsers(tab):
    tab.open(FIELD).page.evaluate("""() => {
        window.seen = [];
        for (const type of ['contextmenu', 'keydown']) addEventListener(type, event => seen.push(event), true);
    }""")
    tab.mouse(0, 0, "Rr").until("/F.../")
    for key in ["F3", "F5", "F12", "Tab", "Control+f", "Control+l"]:
        tab.page.focus("canvas")
        tab.page.keyboard.press(key)
    assert tab.page.evaluate("seen.map(event => event.defaultPrevented)") == [True, True] + [False] * 7


def test_sound_runs_from_the_first_click_in_an_iframe(tab, dist):
    tab.page.add_init_script(
        "AudioContext = class extends AudioContext { constructor(o) { super(o); top.audio = this; } }"
    )
    (dist.parent / "frame.html").write_text(
        '<link rel=icon href=surefoot/icon.svg><body style="margin:0">'
        f'<iframe src="surefoot/?console&{FIELD}" width=700 height=500 frameborder=0></iframe>'
    )
    tab.page.goto(tab.site.replace("surefoot/", "frame.html"))
    tab.until("# ready").mouse(0, 0).until("# playing").page.wait_for_function("audio.state === 'running'")


def test_hints_undo_and_a_walk_work_in_the_page(tab):
    tab.open("board=*./..").mouse(1, 1).mouse(0, 0).until("# lost")
    for key in "hhu":
        tab.page.keyboard.press(key)
    tab.until("# playing").open("preset=rlogic").page.keyboard.press("ArrowRight")
    tab.until("walker=1,0")


def test_a_dropped_export_brings_its_game_and_a_dropped_replay_plays(tab):
    tab.open(FIELD).drop("a.surefoot", Path("tests/stored/export-1.surefoot").read_text()).hear("", "Imported 2 games")
    tab.drop("a.sfr", Path("tests/stored/replay-1.sfr").read_text()).until("replay=true").until("# lost")
    tab.hear("Enter s", "Needless guess")
    assert len(tab.page.workers) == 1
    # The records are read after all that the import wrote.
    tab.hear("Escape r", "Won 0 of")
    tab.open("preset=hex").until("# paused")


def test_a_large_no_guess_board_is_found_by_a_worker(tab):
    with tab.page.expect_worker():
        tab.open("size=120x100&mines=2000&guessing=never").mouse(60, 50)
    tab.until("# playing")


def test_a_search_that_nobody_wants_is_ended_with_its_worker(tab):
    with tab.page.expect_worker() as started:
        tab.open("size=1000x1000&mines=330000&guessing=never").mouse(500, 500)
    with started.value.expect_event("close"):
        tab.page.keyboard.press("Escape")
    assert "# ready" in tab.views[-1]
