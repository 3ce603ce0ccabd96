//! Dependencies run one way: down the list of modules in `src/lib.rs`, and never from one feature to another.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn in_source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// Each file of a module, with its code. Comments are left out, and so are tests, which may use anything.
fn files_of(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(Result::unwrap);
        return entries
            .filter(|it| !it.file_name().to_string_lossy().starts_with("test"))
            .flat_map(|it| files_of(&it.path()))
            .collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    vec![(path.with_extension("rs"), Vec::from_iter(lines).join("\n"))]
}

fn modules_in(file: &str) -> Vec<String> {
    let (_, code) = files_of(&in_source(file)).remove(0);
    code.lines()
        .filter_map(|line| Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.into()))
        .collect()
}

/// The first name of each path that follows `prefix`, also inside braces.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let names = code.split(prefix).skip(1).flat_map(|rest| {
        let mut depth = 0;
        let outermost = rest.chars().map_while(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            (depth > 0 || is_in_name(letter)).then_some(if depth > 1 { ' ' } else { letter })
        });
        let first_word = |path: &str| path.split(|it| !is_in_name(it)).find(|it| !it.is_empty()).map(str::to_owned);
        outermost.collect::<String>().split(',').filter_map(first_word).collect::<Vec<_>>()
    });
    names.collect()
}

#[test]
fn a_module_uses_only_those_before_it() {
    assert_eq!(names_after("crate::", "use crate::{a::{b, c},\n d_e}; crate::f::g()"), ["a", "d_e", "f"]);
    let order = modules_in("lib");
    assert!(order.len() > 10 && order[0] == "logic");
    for (index, module) in order.iter().enumerate() {
        for (file, code) in files_of(&in_source(module)) {
            for used in names_after("crate::", &code) {
                assert!(order[..=index].contains(&used), "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn no_feature_names_another() {
    let features = modules_in("features/mod");
    assert!(features.len() > 10);
    for feature in &features {
        for (file, code) in files_of(&in_source("features").join(feature)) {
            let to_siblings = if file.ends_with("mod.rs") { "super::" } else { "super::super::" };
            for used in [names_after("features::", &code), names_after(to_siblings, &code)].concat() {
                assert_eq!(&used, feature, "in {}", file.display());
            }
        }
    }
}

#[test]
fn the_board_knows_nothing_of_the_games_store_or_its_screens() {
    let order = modules_in("lib");
    let place = |module| order.iter().position(|it| it == module).unwrap();
    assert!(["game", "ui", "features"].into_iter().all(|module| place(module) > place("board")));
    for (file, code) in ["board", "theme", "solver_jobs"].into_iter().flat_map(|module| files_of(&in_source(module))) {
        assert!(!names_after("crate::", &code).contains(&"game_store".into()), "in {}", file.display());
    }
}
