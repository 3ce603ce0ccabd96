//! The board plugin by itself, in an app with no window.

use std::collections::HashMap;

use bevy::prelude::*;
use proptest::collection::vec;

use super::{
    BoardPlugin,
    cells::{Count, Covered, Flagged, Mine, Place},
    component::{Board, Phase},
    queue::{MoveQueue, PlayMove},
    turn::TurnEnded,
};
use crate::{
    logic::{
        Game, Move, Point,
        rules::{
            Action, Cell, CellState, Cells, Face, GameState, Grid, Mark, Rules,
            testing::{TestGame, actions, boards, is_on},
        },
    },
    solver_jobs::SolverQueue,
    testing::for_all,
};

struct Boards(App);

impl Boards {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, BoardPlugin));
        Self(app)
    }

    fn add(&mut self, board: Board) -> Entity {
        let entity = self.0.world_mut().spawn(board).id();
        self.0.update();
        entity
    }

    /// Makes these moves in one frame, and goes on until none of them waits for the solver or for a result to show.
    fn play(&mut self, board: Entity, actions: impl IntoIterator<Item = Action>) -> &Board {
        let mut queue = self.0.world_mut().get_mut::<MoveQueue>(board).unwrap();
        actions.into_iter().for_each(|action| queue.push(action));
        self.settle(board)
    }

    fn settle(&mut self, board: Entity) -> &Board {
        self.0.update();
        while self.0.world().resource::<SolverQueue>().worker.0.has_replies() {
            self.0.update();
        }
        self.0.world().get(board).unwrap()
    }

    /// The entity and the contents of each cell of a board, by its point.
    fn cells(&mut self, board: Entity) -> HashMap<Point, (Entity, CellState)> {
        let world = self.0.world_mut();
        let mut cells = world.query::<(Entity, &Place, &Mine, &Count, &Covered, &Flagged)>();
        let own = cells.iter(world).filter(|(_, place, ..)| place.board() == board);
        own.map(|(entity, place, mine, count, covered, flagged)| {
            (place.point(), (entity, CellState { mine: mine.0, count: count.0, covered: covered.0, mark: flagged.0 }))
        })
        .collect()
    }
}

fn given(rules: Rules, mines: &[Cell]) -> Board {
    let mut board = Board::new(rules);
    board.log.deal = Some(mines.to_vec().into());
    board.dealing_for = None;
    board
}

#[test]
fn entities_and_flat_cells_agree_under_random_batching() {
    let mut app = Boards::new();
    let entity = app.add(Board::new(Rules::plain(Grid::square(2, 2), 1)));
    for_all(120, (boards(3..4), vec(vec(actions(), 0..8), 12)), |((rules, mines), batches)| {
        app.0.world_mut().entity_mut(entity).insert(given(rules.clone(), &mines));
        let (grid, mut flat) = (rules.grid(), TestGame::new(rules.clone(), &mines));
        for mut batch in batches {
            batch.retain(|&action| is_on(grid, action));
            batch.iter().for_each(|&action| _ = flat.game.play(&mut flat.cells, action));
            let summary = |it: &GameState| (it.status(), it.mines_left(), it.safe_left());
            let board = app.play(entity, batch);
            assert_eq!([summary(&board.game), summary(&board.log.replay(&rules).0)], [summary(&flat.game); 2]);
            let cells = app.cells(entity);
            assert_eq!(cells.len(), grid.cell_count() as usize);
            assert!(
                cells.iter().all(|(point, (_, state))| flat.cells.get(grid.cell(point.x, point.y).unwrap()) == *state)
            );
        }
    });
}

#[test]
fn a_board_plays_as_the_librarys_game_does_where_the_solver_rules() {
    let mut app = Boards::new();
    let entity = app.add(Board::new(Rules::plain(Grid::square(2, 2), 1)));
    let variants = [
        "guessing: Rescued",
        "guessing: Punished",
        "guessing: Never",
        "goal: Cross(from: (0, 0), to: (5, 4), sure_route: false)",
    ];
    for_all(40, (0..variants.len(), 0..1_000_u64, vec((0..6_u32, 0..5_u32), 12)), |(variant, seed, points)| {
        let rules =
            Rules::from_ron(&format!("(name: \"T\", width: 6, height: 5, mines: 6, {})", variants[variant])).unwrap();
        let mut game = Game::new(&rules, seed).unwrap();
        app.0.world_mut().entity_mut(entity).insert(Board::seeded(rules, seed));
        for open in points.into_iter().map(|(x, y)| Move::Open(Point::new(x, y))) {
            game.play(open).unwrap();
            app.0.world_mut().write_message(PlayMove::new(entity, open));
            assert_eq!(app.settle(entity).game.status(), game.status());
            for (point, (_, state)) in
                app.cells(entity).into_iter().filter(|(_, (_, state))| !state.covered && !state.mine)
            {
                assert_eq!(game.face(point), Some(Face::Open(state.count)));
            }
        }
    });
}

#[test]
fn the_components_are_the_truth() {
    // Left alone, opening the right end floods all but the mine at the left end.
    let open_cells_after = |poke: fn(&mut EntityWorldMut)| {
        let mut app = Boards::new();
        let entity = app.add(given(Rules::plain(Grid::square(5, 1), 1), &[0]));
        let (cell, _) = app.cells(entity)[&Point::new(4, 0)];
        poke(&mut app.0.world_mut().entity_mut(cell));
        let phase = app.play(entity, [Action::Open(4)]).phase();
        (phase, app.cells(entity).values().filter(|(_, state)| !state.covered).count())
    };
    assert_eq!(open_cells_after(|_| {}), (Phase::Won, 4));
    assert_eq!(open_cells_after(|cell| _ = cell.insert(Mine(true))), (Phase::Lost, 1));
    assert_eq!(open_cells_after(|cell| _ = cell.insert(Count(1))), (Phase::Playing, 1));
    assert_eq!(open_cells_after(|cell| _ = cell.insert(Flagged(Mark::Flag))), (Phase::Ready, 0));
    // An open zero is not opened again, so no flood starts from it.
    assert_eq!(open_cells_after(|cell| _ = cell.insert(Covered(false))), (Phase::Ready, 1));
}

#[test]
fn two_boards_play_apart_and_their_messages_name_them() {
    let mut app = Boards::new();
    let [first, second] = [0, 2].map(|mine| app.add(given(Rules::plain(Grid::square(3, 1), 1), &[mine])));
    for board in [first, second] {
        app.0.world_mut().write_message(PlayMove::new(board, Move::Open(Point::new(2, 0))));
    }
    app.0.update();
    let ended = app.0.world().resource::<Messages<TurnEnded>>();
    let ended: HashMap<_, _> = ended.iter_current_update_messages().map(|turn| (turn.board, turn.phase)).collect();
    assert_eq!(ended, [(first, Phase::Won), (second, Phase::Lost)].into());
    app.0.world_mut().despawn(first);
    app.0.update();
    assert_eq!([first, second].map(|board| app.cells(board).len()), [0, 3]);
}

#[test]
fn the_largest_board_floods_through_its_entities() {
    let mut app = Boards::new();
    let entity = app.add(Board::seeded(Rules::plain(Grid::square(1000, 1000), 1), 1));
    assert_eq!(app.play(entity, [Action::Open(500_500)]).phase(), Phase::Won);
}

#[test]
fn a_flag_that_the_rules_forbid_is_not_placed() {
    let rules = crate::logic::Rules::from_ron(r#"(name: "A", width: 3, height: 3, mines: 1, marks: Nothing)"#).unwrap();
    let mut boards = Boards::new();
    let board = boards.add(Board::new(rules));
    boards.0.world_mut().write_message(PlayMove::new(board, Move::Flag(Point::new(0, 0))));
    assert_eq!(boards.settle(board).mines_left(), 1);
}

#[test]
fn rules_with_no_room_for_their_first_click_are_not_dealt() {
    let roomy = crate::logic::Rules::new(3, 3, 0).unwrap().with_first_click(crate::logic::FirstClick::Opening).unwrap();
    let mut boards = Boards::new();
    let board = boards.add(Board::new(crate::logic::Rules { mines: 1, ..roomy }));
    assert!(!boards.play(board, [Action::Open(4)]).is_dealt());
}
