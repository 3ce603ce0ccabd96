"""What only another platform triggers, with that platform's events in Chromium."""

import pytest

FIELD = "board=..../.*../...*"
FLAG_SWITCH = (214, 606)
PRESET = {"name": "trial.ron", "mimeType": "text/plain", "buffer": b'(name: "Trial", width: 7, height: 5, mines: 0)'}


def pretend_to_be_a_mac(tab):
    tab.page.add_init_script("Object.defineProperty(navigator, 'platform', {value: 'MacIntel'})")


def press_pen(tab, point, button="left"):
    for phase in ["mouseMoved", "mousePressed", "mouseReleased"]:
        event = {"type": phase, "x": point[0], "y": point[1], "pointerType": "pen"}
        tab.devtools.send(
            "Input.dispatchMouseEvent", event | ({} if phase == "mouseMoved" else {"button": button, "clickCount": 1})
        )


@pytest.mark.parametrize("tab", [1], indirect=True)
def test_a_pen_obeys_the_flag_switch_and_its_side_button_flags(tab):
    press_pen(tab.open(FIELD), tab.point(0, 0))
    press_pen(tab.until("/1.../"), tab.point(3, 2), "right")
    press_pen(tab.until("/...F"), FLAG_SWITCH)
    tab.page.wait_for_timeout(600)
    press_pen(tab, tab.point(1, 1))
    tab.until("/1.../.F../...F")


@pytest.mark.parametrize("tab", [1], indirect=True)
def test_a_pen_that_is_dragged_opens_nothing(tab):
    x, y = tab.open(FIELD).point(1, 1)
    for phase, shift in [("mousePressed", 0), ("mouseMoved", 60), ("mouseMoved", 120), ("mouseReleased", 120)]:
        pen = {"pointerType": "pen", "button": "left", "buttons": int(phase != "mouseReleased"), "clickCount": 1}
        tab.devtools.send("Input.dispatchMouseEvent", {"type": phase, "x": x + shift, "y": y} | pen)
    press_pen(tab, tab.point(0, 0))
    tab.until("/1.../..../....")


def test_a_question_about_storage_that_was_never_answered_counts_as_a_refusal(tab):
    tab.page.add_init_script("""navigator.storage.persist = () => new Promise(() => { sessionStorage.asked = 1; });
        navigator.storage.persisted = async () => false;""")
    tab.open("board=*.").mouse(1, 0).until("# won").page.wait_for_function("sessionStorage.asked")
    tab.open("board=*.").mouse(1, 0).until("# won").page.locator("#screen", has_text="may erase").wait_for()


def test_a_click_with_control_flags_on_a_mac(tab):
    pretend_to_be_a_mac(tab)
    tab.open(FIELD).page.focus("canvas")
    tab.page.keyboard.down("Control")
    tab.mouse(1, 1).until("/..../.F../....")


def test_clicks_and_keys_work_after_a_command_key_whose_release_never_came(tab):
    pretend_to_be_a_mac(tab)
    hold_command = """document.querySelector('canvas').dispatchEvent(
        new KeyboardEvent('keydown', {key: 'Meta', code: 'MetaLeft', metaKey: true}))"""
    tab.open(FIELD).page.evaluate(hold_command)
    tab.mouse(0, 0).until("/1.../").page.evaluate(hold_command)
    tab.page.keyboard.press("p")
    tab.until("# paused")


@pytest.mark.parametrize("is_granted", [True, False])
def test_the_first_finished_game_asks_to_keep_the_storage_and_a_refusal_is_told_once(tab, is_granted):
    tab.page.add_init_script(f"""navigator.storage.persist = async () => {{
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return {str(is_granted).lower()};
    }};
    navigator.storage.persisted = async () => {str(is_granted).lower()};""")
    tab.open("board=*.").mouse(0, 0, "Rr").until("/F.")
    assert tab.page.evaluate("sessionStorage.asked") is None
    for is_told in [not is_granted, False]:
        tab.mouse(1, 0).until("# won").page.locator(
            "#screen", has_text="may erase" if is_told else "Cleared"
        ).wait_for()
        assert ("may erase" in tab.page.inner_text("#screen")) == is_told
        tab.open("board=*.")
    assert tab.page.evaluate("sessionStorage.asked") == "1"


@pytest.mark.parametrize("is_gesture_lost", [False, True])
def test_a_file_is_chosen_even_where_the_tap_has_stopped_counting(tab, is_gesture_lost):
    if is_gesture_lost:
        tab.page.add_init_script("HTMLInputElement.prototype.showPicker = () => { throw new Error('no gesture'); }")
    with tab.page.expect_file_chooser(timeout=180_000) as chooser:
        tab.open().page.focus("canvas")
        tab.hear("Escape", "New game").choose("Open a file")
        if is_gesture_lost:
            tab.page.get_by_role("button", name="Choose a file").click()
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files(PRESET)
    tab.until("/7x5/0/").hear("ArrowRight", "column")
