import time


def hear(tab, keys, wanted):
    """Presses keys, and waits for the live region of Chromium's accessibility tree to hold `wanted`."""
    for key in keys.split():
        tab.page.keyboard.press(key)
    deadline = time.monotonic() + 60
    while True:
        nodes = {node["nodeId"]: node for node in tab.devtools.send("Accessibility.getFullAXTree")["nodes"]}

        def text(node, nodes=nodes):
            if node.get("role", {}).get("value") == "StaticText":
                return node["name"]["value"]
            return "".join(text(nodes[child]) for child in node.get("childIds", []) if child in nodes)

        [live] = [node for node in nodes.values() if node.get("role", {}).get("value") == "status"]
        assert any(it["name"] == "live" and it["value"]["value"] == "polite" for it in live["properties"])
        if wanted in text(live):
            return
        assert time.monotonic() < deadline, text(live)
        tab.page.wait_for_timeout(50)


def test_a_game_and_the_menu_are_spoken(tab):
    tab.open("board=*../..*").page.get_by_role("application").focus()
    hear(tab, "", "The arrows move")
    hear(tab, "Escape", "New game")
    hear(tab, "Escape ArrowRight ArrowDown Space", "1, column 1, row 2. Around it: 0 flags, 3 covered.")
    hear(tab, "n", "Up: Covered; Up right: Covered; Right: Covered.")
    hear(tab, "h", "forced guess")
    hear(tab, "ArrowRight Space ArrowUp Space ArrowRight Space", "Cleared")


def test_the_chinese_font_is_fetched_only_for_chinese(tab):
    fonts = []
    tab.page.on("request", lambda request: fonts.append(request.url) if ".otf" in request.url else None)
    tab.open("preset=expert")
    hear(tab, "", "Expert")
    assert fonts == []
    tab.open("lang=zh-HK")
    hear(tab, "", "高級")
    assert {url.split("?")[0][-6:] for url in fonts} == {"TC.otf"}
    assert tab.page.locator("html").get_attribute("lang") == "zh-TW"
