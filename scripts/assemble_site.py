"""Makes dist/ from the page's sources and wasm-bindgen's output. Usage: assemble_site.py FOLDER."""

import hashlib
import html
import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

WEB, LOCALES, DIST = Path("assets/web"), Path("assets/locales"), Path("dist")
SCRIPTS = [script.name for script in sorted(WEB.glob("*.js")) if script.name != "worker.js"]


def one_line_messages(file: Path, beginning: str = "") -> dict[str, str]:
    return dict(re.findall(rf"^{beginning}([\w-]+) = (.+)$", file.read_text("utf-8"), re.MULTILINE))


def page_values() -> dict[str, str]:
    """The page's words in each language, and the colours of the two themes that follow the system."""
    values, files = one_line_messages(LOCALES / "en.ftl"), sorted(LOCALES.glob("*.ftl"))
    english = one_line_messages(LOCALES / "en.ftl", "page-")
    languages = {file.stem: english | one_line_messages(file, "(?:page|language)-") for file in files}
    values["languages"] = json.dumps(languages, ensure_ascii=False)
    for theme in ["light", "dark"]:
        colors = re.findall(r'(\w+): "(#\w+)"', Path(f"assets/themes/{theme}.ron").read_text("utf-8"))
        values |= {f"{theme}-{name}": color for name, color in colors}
    return values


def fill(name: str, values: dict[str, str], escape: Callable[[str], str] = str) -> None:
    template = (WEB / name).read_text("utf-8")
    (DIST / name).write_text(re.sub(r"\{\{([\w-]+)\}\}", lambda key: escape(values[key[1]]), template), "utf-8")


def assemble(bindings: Path) -> None:
    wasm, values = bindings / "surefoot_bg.wasm", page_values()
    code = [wasm, bindings / "surefoot.js", *(WEB / name for name in SCRIPTS)]
    contents = b"".join(file.read_bytes() for file in [*code, *sorted(WEB.iterdir())]) + repr(values).encode()
    release = "release-" + hashlib.sha256(contents).hexdigest()[:12]

    shutil.rmtree(DIST, ignore_errors=True)
    presets = Path(shutil.copytree("assets/presets", DIST / "assets/presets"))
    names = "".join(f"{file.name}\n" for file in sorted(presets.glob("*.ron")))
    (presets / "index.txt").write_text(f"# The presets that this site offers. Add a line for a new file.\n{names}")
    shutil.copytree("assets/fonts/large", DIST / "assets/fonts/large")
    (DIST / "assets/themes").mkdir()
    (DIST / "assets/themes/index.txt").write_text("# This site's own themes, pictures and sounds, a file a line.\n")
    (DIST / release).mkdir()
    for file in code:
        shutil.copy(file, DIST / release)
    for file in [*WEB.glob("*.png"), Path("LICENSE"), Path("assets/fonts/OFL.txt")]:
        shutil.copy(file, DIST)
    shutil.copy("assets/source/logo.svg", DIST / "icon.svg")

    kept = ["index.html", "icon.svg", "icon-192.png", "manifest.webmanifest", *(f"{release}/{it.name}" for it in code)]
    values |= {"release": release, "bytes": str(wasm.stat().st_size), "files": " ".join(kept)}
    fill("index.html", values, html.escape)
    fill("manifest.webmanifest", values)
    fill("worker.js", values)


if __name__ == "__main__":
    assemble(Path(sys.argv[1]))
