def open_the_name_field(tab):
    tab.open("preset=beginner").hear("d", "Beginner").choose("Custom game").hear("", "Width")
    tab.hear("Tab Tab Tab", "Name")
    tab.page.wait_for_function("document.activeElement.tagName === 'INPUT'")


def test_a_name_is_pasted_edited_at_its_caret_and_composed(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_the_name_field(tab)
    tab.page.evaluate("navigator.clipboard.writeText('mine\\nfild')")
    tab.hear("Control+v", "mine fild").hear("ArrowLeft ArrowLeft e End", "mine field")
    tab.devtools.send("Input.imeSetComposition", {"text": "lei", "selectionStart": 3, "selectionEnd": 3})
    tab.devtools.send("Input.insertText", {"text": "雷"})
    tab.hear("", "mine field雷").hear("Enter", "mine field雷. 20×14")
    assert tab.page.evaluate("document.activeElement.tagName") == "CANVAS"
    tab.hear("Space", "column")


def test_pasted_text_keeps_its_place_among_keys_of_the_same_frame(tab):
    open_the_name_field(tab)
    tab.page.evaluate("""() => {
        const send = event => document.activeElement.dispatchEvent(event);
        const type = key => ['keydown', 'keyup'].forEach(kind => send(new KeyboardEvent(kind, {key, code: 'KeyA'})));
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', 'b');
        type('a');
        send(new ClipboardEvent('paste', {clipboardData}));
        type('c');
    }""")
    tab.hear("", "abc")
