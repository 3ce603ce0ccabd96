//! Files that are dropped on the window.

use bevy::prelude::*;

use crate::{
    logic::replay::tests::{clicks, replay},
    play::Viewer,
    screens::Intent,
    window::{
        files::{File, FileOpener},
        testing::Player,
    },
};

fn drop_files(player: &mut Player, files: &[(&str, &[u8])]) -> String {
    let files = files.iter().map(|&(name, bytes)| Ok(File::Read { name: name.into(), bytes: bytes.into() })).collect();
    let open = |In(files), mut opener: FileOpener| opener.open(files, |_, _, _, _, _| Ok(Intent::Close));
    player.app.world_mut().run_system_cached_with(open, files).unwrap();
    player.settle().words()
}

#[test]
fn every_file_of_a_drop_is_used_or_named_and_a_mended_one_takes_its_complaint_away() {
    let mut player = Player::new(default());
    assert!(drop_files(&mut player, &[("a.txt", b"*z")]).contains("a.txt:1:2"));
    let words = drop_files(&mut player, &[("a.txt", b"*.."), ("b.txt", b"*.")]);
    assert!(words.contains("b.txt: only one game") && player.rows() == "...");
    assert!(!player.keys("Enter").settle().words().contains(".txt"));

    let [first, second] = [1, 2].map(|x| replay(&["*00"], &clicks(&[(x, 0)])).write("a.sfr").unwrap());
    assert!(drop_files(&mut player, &[("a.sfr", &first), ("b.sfr", &second)]).contains("1 / 2"));
    player.click_on(Intent::Play(crate::play::Request::Transport(crate::play::Transport::NextGame)));
    assert_eq!(player.get::<Viewer>().replay.label.start, Some(2));
}
