//! Dependencies run one way: in the order of the modules in `src/lib.rs`.

use std::{fs, path::Path};

/// Without the tests, which may use anything.
fn source(path: &Path) -> String {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(Result::unwrap);
        return entries
            .filter(|it| !it.file_name().to_string_lossy().starts_with("test"))
            .map(|it| source(&it.path()))
            .collect();
    }
    fs::read_to_string(path.with_extension("rs")).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into()
}

/// The first name of each path that begins with `crate::`, also inside braces.
fn modules_used(source: &str) -> Vec<String> {
    let names = source.split("crate::").skip(1).flat_map(|rest| {
        let mut depth = 0;
        let outermost = rest.chars().map_while(|letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            (depth > 0 || letter.is_alphabetic()).then_some(if depth > 1 { ' ' } else { letter })
        });
        let outermost: String = outermost.collect();
        let first_word =
            |path: &str| path.split(|it: char| !it.is_alphabetic()).find(|it| !it.is_empty()).map(str::to_owned);
        outermost.split(',').filter_map(first_word).collect::<Vec<_>>()
    });
    names.collect()
}

#[test]
fn a_module_uses_only_those_before_it() {
    assert_eq!(modules_used("use crate::{a::{b, c},\n d}; crate::e::f()"), ["a", "d", "e"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let list = source(&root.join("lib"));
    let order: Vec<_> = list
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(order.len() > 10);
    for (index, module) in order.iter().enumerate() {
        for used in modules_used(&source(&root.join(module))) {
            assert!(order[..=index].contains(&used.as_str()), "{module} uses {used}");
        }
    }
}
