//! Lists the files of `assets/` that the binary carries, so that a new one needs no code. Gives Windows its icon.

use std::{env, fs, io, path::Path};

const FOLDERS: [&str; 9] =
    ["daily", "fonts", "icons", "lessons", "packs", "presets", "themes", "themes/sounds", "themes/sprites"];
/// The web fetches these when they are needed.
const LARGE: &str = "fonts/large";
const EXTENSIONS: [&str; 5] = ["otf", "png", "ron", "ttf", "wav"];

fn names_in(folder: &str, extensions: &[&str]) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed=assets/{folder}");
    let entries = fs::read_dir(Path::new("assets").join(folder))?;
    let mut names =
        entries.map(|it| Ok(it?.file_name().to_string_lossy().into())).collect::<io::Result<Vec<String>>>()?;
    names.retain(|name| {
        !name.starts_with('.') && name.rsplit_once('.').is_some_and(|(_, end)| extensions.contains(&end))
    });
    names.sort_by(|a, b| Path::new(a).file_stem().cmp(&Path::new(b).file_stem()));
    Ok(names)
}

fn row(key: &str, include: &str, path: &str) -> String {
    format!("({key:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {path:?}))),\n")
}

fn add_windows_icon() -> io::Result<()> {
    const ICON: &str = "assets/desktop/surefoot.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Surefoot").set("FileDescription", "Surefoot").compile()
}

fn main() -> io::Result<()> {
    // Only the game has it, so that a program which uses the library keeps its own icon.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && env::var_os("CARGO_FEATURE_GAME").is_some() {
        add_windows_icon()?;
    }
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let (mut embedded, mut locales) = (String::new(), String::new());
    for folder in FOLDERS.into_iter().chain((!is_web).then_some(LARGE)) {
        let paths = names_in(folder, &EXTENSIONS)?.into_iter().map(|name| format!("{folder}/{name}"));
        embedded.extend(paths.map(|path| row(&path, "include_bytes", &path)));
    }
    for name in names_in("locales", &["ftl"])? {
        locales += &row(name.trim_end_matches(".ftl"), "include_str", &format!("locales/{name}"));
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo sets OUT_DIR"))?;
    fs::write(Path::new(&out).join("embedded.rs"), format!("&[{embedded}]"))?;
    fs::write(Path::new(&out).join("locales.rs"), format!("&[{locales}]"))
}
