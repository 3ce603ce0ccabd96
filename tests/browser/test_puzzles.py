from pathlib import Path

LINK = Path("tests/stored/link-1.txt").read_text().strip()


def paste(tab, text):
    script = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', text);
        document.querySelector('canvas').dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
    }"""
    tab.page.evaluate(script, text)
    return tab


def test_a_link_plays_refuses_a_guess_outlasts_a_reload_and_can_be_kept(tab):
    tab.open(f"#{LINK}").until("/1.../__..").mouse(1, 0).hear("", "Not opened")
    tab.mouse(2, 1).until("/___.")
    tab.page.wait_for_timeout(500)
    tab.page.reload()
    tab.until("# paused").hear("p Escape", "New game").choose("Keep this preset").hear("", "among your presets")
    tab.page.goto(f"{tab.site}?console&#{LINK[:-9]}")
    tab.hear("", "cut short")


def test_a_pasted_position_is_analysed_and_the_editor_judges_a_puzzle_in_a_worker(tab):
    paste(tab.open(), "3x2/1\n1..\n11.").until("mode=analyser").hear("", "Certain to be safe: 2")
    tab.hear("Escape", "New game").choose("Make a puzzle")
    tab.until("mode=editor").mouse(0, 0).hear("", "Now paint").hear("6", "the fewest that will do")
    assert "layout" in tab.stored("drafts.ron")
