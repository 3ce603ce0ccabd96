from pathlib import Path

import pytest


def stored_layout(preset):
    lines = Path("tests/stored/variant-seeds.txt").read_text().splitlines()
    return next(line for line in lines if line.startswith(f"--preset {preset} ")).split(" => ")[1].split()[0].split("/")


def cells(rows, wanted):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in wanted]


@pytest.mark.parametrize("tab", [2], indirect=True)
def test_a_finger_clears_the_snake_that_the_desktop_deals(tab):
    layout = stored_layout("snake")
    tab.open("preset=snake&seed=1").until("/0").hear("i", "form a single group").page.keyboard.press("Escape")
    tab.until("origin=")
    for x, y in cells(layout, "."):
        if tab.views[-1].split("/")[-8:][y][x] == ".":
            seen = len(tab.views)
            tab.page.touchscreen.tap(*tab.point(x, y))
            while len(tab.views) == seen:
                tab.page.wait_for_timeout(20)
    tab.until("# won")


def test_a_dropped_preset_extends_one_of_the_sites_and_its_labels_show(tab):
    table = ",".join(f'{n}: ["n{n}"]' for n in range(9))
    preset = f'(name: "Few", extends: "couples", shown: Table({{{table}}}))'
    tab.open().drop("few.ron", preset).until("8x8/20").until("[n")
