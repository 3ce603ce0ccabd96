//! The rules, on boards that are not square.

use proptest::{collection::vec, prelude::*};

use super::{
    Action::*,
    testing::{TestGame, actions, boards, is_on},
    *,
};
use crate::testing::seeded;

fn game_on(rows: &str) -> TestGame {
    TestGame::of(rows, OnMine::Lose)
}

#[test]
fn winning_takes_every_safe_cell_and_no_flag() {
    let mut played = game_on("*.../..../....");
    assert_eq!(played.play(Flag, 0, 0).game.status(), Status::Ready);
    assert_eq!(played.play(Flag, 0, 0).play(Open, 2, 2).rows(), "F100/1100/0000");
    assert_eq!((played.game.status(), played.game.mines_left()), (Status::Won, 0));
}

#[test]
fn nothing_opens_a_flagged_cell_or_flags_an_open_one() {
    let mut played = game_on("..../.*../....");
    played.play(Flag, 1, 0).play(Open, 1, 0).play(OpenOrChord, 1, 0).play(Chord, 1, 0);
    assert_eq!(played.play(Open, 0, 0).play(Flag, 0, 0).rows(), "1F../..../....");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let start = |flags: &[(u32, u32)]| {
        let mut played = game_on("..../.*../....");
        for &(x, y) in flags {
            played.play(Flag, x, y);
        }
        played.play(Open, 0, 0).play(Chord, 0, 0).rows()
    };
    assert_eq!(start(&[]), "1.../..../....");
    assert_eq!(start(&[(1, 0), (1, 1)]), "1F../.F../....");
    assert_eq!(start(&[(1, 1)]), "11../1F../....");
    assert_eq!(start(&[(1, 0)]), "1F../1X../....");
}

#[test]
fn a_flood_leaves_a_flag_standing_and_a_zero_can_be_chorded() {
    let mut played = game_on(".....*");
    assert_eq!(played.play(Flag, 2, 0).play(Open, 0, 0).rows(), "00F...");
    assert_eq!(played.play(Flag, 2, 0).play(Chord, 1, 0).game.status(), Status::Won);
}

#[test]
fn question_marks_protect_nothing_and_are_no_flags() {
    let mut played = game_on(".*/../..");
    played.play(Open, 0, 0).play(CycleMark, 1, 0).play(CycleMark, 1, 0).play(Chord, 0, 0);
    assert_eq!((played.rows().as_str(), played.game.mines_left()), ("1?/../..", 1));
    assert_eq!(played.play(CycleMark, 1, 0).rows(), "1./../..");
    played.play(CycleMark, 0, 1).play(CycleMark, 0, 1).play(Open, 0, 2);
    assert_eq!(played.rows(), "1F/11/00");
}

#[test]
fn the_counter_goes_negative() {
    assert_eq!(game_on("*..").play(Flag, 1, 0).play(Flag, 2, 0).game.mines_left(), -1);
}

#[test]
fn a_loss_shows_mines_and_wrong_flags_and_ends_play() {
    let mut played = game_on("*.*.*");
    played.play(Flag, 0, 0).play(Flag, 1, 0).play(Open, 2, 0).play(Open, 3, 0).play(Flag, 4, 0);
    let faces: Vec<_> = (0..5).map(|cell| played.cells.get(cell).face(played.game.status())).collect();
    assert_eq!(faces, [Face::Flag, Face::WrongFlag, Face::Exploded, Face::Covered, Face::Mine]);
}

#[test]
fn a_second_chance_covers_the_mine_and_keeps_the_safe_cells() {
    let mut played = TestGame::of("..*/.*.", OnMine::SecondChance);
    assert_eq!(played.play(Open, 0, 0).play(Flag, 1, 0).play(Chord, 0, 0).rows(), "1F./1X.");
    assert_eq!(played.play(Open, 2, 1).game.status(), Status::Asking);
    assert_eq!(played.play(|_| GoOn, 0, 0).play(Flag, 1, 0).rows(), "1../1..");
    played.play(Open, 1, 1).play(|_| GoOn, 0, 0).play(Open, 1, 0);
    assert_eq!(played.game.status(), Status::Playing);
    assert_eq!(played.play(Open, 2, 1).game.status(), Status::Won);
}

#[test]
fn opening_a_mine_with_the_last_safe_cell_is_a_hit() {
    for (on_mine, status) in [(OnMine::Lose, Status::Lost), (OnMine::SecondChance, Status::Asking)] {
        let mut played = TestGame::of("..*/...", on_mine);
        played.play(Flag, 0, 1).play(Open, 1, 0).play(Chord, 1, 0);
        assert_eq!(played.game.status(), status);
    }
    let mut played = TestGame::of("*.*/.-.", OnMine::Lose);
    played.play(Open, 1, 0).play(Flag, 0, 0).play(Flag, 0, 1).play(Chord, 1, 0);
    assert_eq!(played.game.status(), Status::Lost);
}

#[test]
fn lives_run_out_and_a_spent_mine_counts_as_flagged() {
    let mut played = TestGame::of("*..*/...*", OnMine::Lives(2));
    played.play(Open, 0, 0).play(Open, 0, 1).play(Chord, 0, 1);
    assert_eq!(played.rows(), "X1../11..");
    assert_eq!((played.game.lives(), played.game.mines_left()), (Some(1), 2));
    assert_eq!(played.play(Open, 3, 0).game.status(), Status::Lost);
}

#[test]
fn the_largest_board_opens_in_one_flood() {
    let mut played = TestGame::new(Rules::plain(Grid::square(MAX_SIDE, MAX_SIDE), 1), &[0]);
    assert_eq!(played.play(Open, 700, 300).game.status(), Status::Won);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_play_keeps_every_count_true((rules, mines) in boards(4..5), actions in vec(actions(), 0..120)) {
        let (grid, mut played) = (rules.grid(), TestGame::new(rules.clone(), &mines));
        for action in actions.into_iter().filter(|&action| is_on(grid, action)) {
            played.game.play(&mut played.cells, action);
            let TestGame { game, cells } = &played;
            let count = |holds: fn(CellState) -> bool| grid.cells().filter(|&cell| holds(cells.get(cell))).count();
            assert_eq!(count(|state| state.mine), 4);
            assert_eq!(count(|state| state.covered && !state.mine), game.safe_left() as usize);
            assert_eq!(count(|state| !state.covered && state.mark != Mark::None), 0);
            assert!(game.status() != Status::Won || game.safe_left() == 0);
            assert!(game.status() != Status::Playing || game.safe_left() > 0);
            for cell in grid.cells() {
                let mines = rules.topology.around(cell).filter(|&other| cells.get(other).mine);
                assert_eq!(mines.count(), usize::from(cells.get(cell).count));
            }
        }
    }
}
