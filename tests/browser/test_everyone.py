def test_a_game_and_the_menu_are_spoken(tab):
    tab.open("board=*../..*").page.get_by_role("application").focus()
    tab.hear("", "The arrows move")
    tab.hear("Escape", "New game")
    tab.hear("Escape ArrowRight ArrowDown Space", "1, column 1, row 2. Around it: 0 flags, 3 covered.")
    tab.hear("n", "Up: Covered; Up right: Covered; Right: Covered.")
    tab.hear("h", "No cell is certain to be safe")
    tab.hear("ArrowRight Space ArrowUp Space ArrowRight Space", "Cleared")


def test_the_chinese_font_is_fetched_only_for_chinese(tab):
    fonts = []
    tab.page.on("request", lambda request: fonts.append(request.url) if ".otf" in request.url else None)
    tab.open("preset=expert")
    tab.hear("", "Expert")
    assert fonts == []
    tab.open("lang=zh-HK")
    tab.hear("", "高級")
    assert {url.split("?")[0][-6:] for url in fonts} == {"TC.otf"}
    assert tab.page.locator("html").get_attribute("lang") == "zh-TW"


def test_the_game_speaks_english_until_a_failed_font_has_come(tab, dist):
    font = next(dist.rglob("NotoSansSC.otf"))
    aside = font.rename(dist / "aside")
    tab.open("lang=zh&preset=expert").hear("", "Expert")
    aside.rename(font)
    tab.page.wait_for_function("document.documentElement.lang === 'zh'")
    tab.hear("Escape", "新")
    assert all("404" in error for error in tab.errors)
    tab.errors.clear()


def test_without_their_font_languages_go_by_their_tags(tab, dist):
    next(dist.rglob("NotoSansSC.otf")).unlink()
    tab.open("preset=expert").hear("Escape", "New game").choose("Language").hear("", "System")
    tab.choose("zh").hear("", "Waiting for its font")
    assert all("404" in error for error in tab.errors)
    tab.errors.clear()
