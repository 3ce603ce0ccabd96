//! Files that are dropped on the window.

use bevy::prelude::*;

use crate::{
    app::testing::Player,
    content::mods::Mods,
    game::GameInfo,
    logic::replay::tests::{clicks, replay},
    platform::messages::{FilesOpened, OpenedFile},
    ui::Targets,
};

fn drop_files(player: &mut Player, files: &[(&str, &[u8])]) -> String {
    let files =
        files.iter().map(|&(name, bytes)| Ok(OpenedFile::Read { name: name.into(), bytes: bytes.into() })).collect();
    player.app.world_mut().write_message(FilesOpened(files));
    player.settle().words()
}

#[test]
fn every_file_of_a_drop_is_used_or_named_and_a_mended_one_takes_its_complaint_away() {
    let mut player = Player::new(default());
    assert!(drop_files(&mut player, &[("a.txt", b"*z")]).contains("a.txt:1:2"));
    let words = drop_files(&mut player, &[("a.txt", b"*.."), ("b.txt", b"*.")]);
    assert!(words.contains("b.txt: only one game") && player.rows() == "...");
    assert!(!player.keys("Enter").settle().words().contains(".txt"));
    let [first, second] = [1, 2].map(|x| replay(&["*00"], &clicks(&[(x, 0)])).to_file("a.sfr").unwrap());
    assert!(drop_files(&mut player, &[("a.sfr", &first), ("b.sfr", &second)]).contains("1 / 2"));
    let next = player
        .get::<Targets>()
        .reachable()
        .find(|(_, it)| format!("{:?}", it.intent).contains("NextGame"))
        .unwrap()
        .1
        .intent
        .clone();
    assert_eq!(player.click_on(next).main::<GameInfo>().setup.start, Some(2));
}

#[test]
fn a_dropped_preset_is_played_and_followed_where_it_lies() {
    let (mut player, folder) = (Player::new(default()), tempfile::tempdir().unwrap());
    let path = folder.path().join("odd #1.ron");
    for (width, wanted) in [("3", "..."), ("4", "...."), ("", "....")] {
        let text = format!("(name: \"Odd\", width: {width}, height: 1, mines: 1)");
        std::fs::write(&path, &text).unwrap();
        let words = drop_files(&mut player, &[(path.to_str().unwrap(), text.as_bytes())]);
        assert_eq!((player.rows().as_str(), words.contains("odd #1.ron:1:")), (wanted, width.is_empty()));
    }
    std::fs::remove_file(&path).unwrap();
    player.app.world_mut().resource_mut::<Mods>().reload();
    assert!(player.settle().words().contains("odd #1.ron: "));
}
