EVENTS = "0 lc (8 8)\n0 lr (8 8)\n9.5 lc (40 8)\n9.5 lr (40 8)"
REPLAY = f"Player: Ada\nWidth: 3\nHeight: 1\nBoard:\n0*0\n{EVENTS}"


def test_a_cell_size_in_the_address_holds(tab):
    assert tab.open("cell-size=16").field("cell") == "16"


def test_a_replay_is_reviewed_in_a_worker_and_raced(tab):
    tab.open().drop("a.rawvf", REPLAY).until("replay=true").page.focus("canvas")
    tab.hear("s", "Review").choose("Race this game").hear("", "Ada cleared it")
    tab.mouse(0, 0).mouse(2, 0).until("# won").hear("", "ahead")


def test_a_folder_of_replays_is_imported(tab, tmp_path):
    folder = tmp_path / "clone"
    (folder / "old").mkdir(parents=True)
    (folder / "a.rawvf").write_text(REPLAY)
    (folder / "old/b.rawvf").write_text(REPLAY.replace("9.5", "8.5"))
    with tab.page.expect_file_chooser(timeout=180_000) as chooser:
        tab.open().page.focus("canvas")
        tab.hear("r", "Records").choose("Import replays")
    chooser.value.set_files(folder)
    tab.hear("", "Imported 2 games")
