//! Lists the files of `assets/` that the binary carries, so that a new one needs no code.

use std::{env, fs, io, path::Path};

const FOLDERS: [&str; 6] = ["fonts", "icons", "presets", "themes", "themes/sounds", "themes/sprites"];
const EXTENSIONS: [&str; 4] = ["otf", "png", "ron", "wav"];

fn main() -> io::Result<()> {
    let mut rows = Vec::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed=assets/{folder}");
        for entry in fs::read_dir(Path::new("assets").join(folder))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let carried = name.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&end));
            if carried && !name.starts_with('.') {
                let (path, source) = (format!("{folder}/{name}"), format!("/assets/{folder}/{name}"));
                rows.push(format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {source:?}))),"));
            }
        }
    }
    rows.sort();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo sets OUT_DIR"))?;
    fs::write(Path::new(&out).join("carried.rs"), format!("&[{}]", rows.join("\n")))
}
