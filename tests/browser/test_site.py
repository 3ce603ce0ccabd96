import brotli
import pytest

BUDGET = 4_200_000
PRESET = '(name: "Trial", width: 7, height: 5, mines: 0)'


def installed(tab):
    tab.page.wait_for_function("navigator.serviceWorker.controller")


def test_the_whole_site_fits_the_download_budget(dist):
    files = [file for file in dist.rglob("*") if file.is_file() and file.parent.name != "large"]
    size = sum(len(brotli.compress(file.read_bytes())) for file in files)
    print(f"The site is {size} bytes with Brotli")
    assert size <= BUDGET


def test_a_dropped_preset_and_its_best_time_outlast_a_reload(tab):
    tab.open().drop("trial.ron", PRESET).until("/7x5/0/").mouse(0, 0).until("# won")
    assert "trial" in tab.stored("times.ron")
    assert "/7x5/0/" in tab.open().views[-1]


def test_play_goes_on_without_storage(tab):
    tab.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})")
    tab.open().drop("trial.ron", PRESET).until("/7x5/0/").mouse(0, 0).until("# won")


def test_a_host_edits_and_adds_presets_without_rebuilding(tab, dist):
    (dist / "assets/presets/beginner.ron").write_text(PRESET)
    (dist / "assets/presets/extra.ron").write_text(PRESET.replace("7", "8"))
    with (dist / "assets/presets/index.txt").open("a") as index:
        index.write("extra.ron\r\n")
    assert "/7x5/0/" in tab.open().views[-1]
    assert "/8x5/0/" in tab.open("preset=extra").views[-1]


def test_a_bad_parameter_starts_an_ordinary_game_and_stays_text(tab):
    assert "/9x9/10/" in tab.open("preset=<img id=leaked src=x>&size=0x5").views[-1]
    assert tab.page.query_selector("#leaked") is None


def test_a_new_release_replaces_the_old_and_plays_offline(tab, dist, host):
    installed(tab.open())
    [old] = dist.glob("release-*")
    old.rename(dist / "release-next")
    for file in [dist / "index.html", dist / "worker.js"]:
        file.write_text(file.read_text().replace(old.name, "release-next"))
    tab.open()
    tab.page.evaluate("""async () => {
        const isReplaced = names => names.length === 1 && names[0].endsWith('release-next');
        for (let tries = 0; !isReplaced(await caches.keys()); tries++) {
            if (tries > 600) throw new Error('the old release is still cached');
            await new Promise(resolve => setTimeout(resolve, 100));
        }
    }""")
    host.shutdown()
    host.server_close()
    tab.open("board=*./..").mouse(1, 1).until("# playing")
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name).join()")
    assert "release-next/" in loaded and old.name not in loaded


@pytest.mark.parametrize("lost", ["surefoot_bg.wasm", "host.js"])
def test_a_failed_download_is_explained(tab, dist, lost):
    next(dist.rglob(lost)).unlink()
    tab.page.goto(tab.site)
    assert "could not be downloaded" in tab.failure()


def test_a_browser_without_webgl2_is_told(tab):
    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.page.goto(tab.site)
    assert "WebGL2" in tab.failure()


def test_a_lost_context_is_explained(tab):
    tab.open().page.eval_on_selector(
        "canvas", "it => it.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    assert "took the graphics away" in tab.failure()
    tab.page.close()
    tab.errors.clear()


def test_a_panic_is_explained(tab):
    # The page's own check gets its context, and the engine then finds none.
    tab.page.add_init_script("""
        const getContext = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (...all) { return this.isConnected ? null : getContext.apply(this, all); };
    """)
    tab.page.goto(tab.site)
    assert "fault of its own" in tab.failure()
    tab.page.close()
    tab.errors.clear()


def test_a_dropped_theme_can_extend_one_of_the_sites(tab, dist):
    (dist / "assets/themes/base.ron").write_text('(name: "Base", colors: (background: "#123456"))')
    (dist / "assets/themes/index.txt").write_text("base.ron")
    tab.open().drop("mine.ron", '(name: "Mine", extends: "base")')
    tab.page.wait_for_function("document.querySelector('meta[name=theme-color]').content === '#123456'")
