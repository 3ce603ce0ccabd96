//! The analyser: a position on the main board that the player paints, with its odds and its best move.

mod screens;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::{CellReader, Paint},
    commands::player_commands,
    frame_order::{FrameSet, Turn, TurnSet},
    game::{Advice, Analyse, Canvas, CurrentGame, CurrentGameMut, GameMessages, Mode, Redo, Undo, UndoHistory},
    game_store::Practice,
    logic::{
        explanation::Page,
        formats::check_size,
        message::{Phrase, say},
        preset::PresetFile,
        rules::{Cell, Face, Grid},
        solver::Position,
        variant::{Total, TotalPlace},
    },
    notices::Notices,
    platform::redraw::RedrawRequests,
    solver_jobs::{Findings, Pending, SolverQueue, StudyPosition},
};

const MAX_CELLS: u32 = 40_000;

/// Analyses what the board shows.
#[derive(Event, Clone, Debug, PartialEq)]
struct AnalyseBoard;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Tool {
    Cover,
    Flag,
    /// Writes the face that has been chosen.
    Write,
    /// Uncovers a board whose mines are known.
    Reveal,
}

player_commands!(ReplacesGame: AnalyseBoard);
player_commands!(InTurn: Tool);

#[derive(Clone, PartialEq)]
struct Study {
    position: Position,
    solved: Option<Arc<[Face]>>,
}

/// Present from the first analysis on.
#[derive(Resource)]
struct Analyser {
    study: UndoHistory<Study>,
    tool: Tool,
    /// An index into [`faces`](Self::faces).
    face: usize,
    /// What the stroke under way paints.
    stroke: Face,
    job: Option<Pending<Option<Findings>>>,
    /// `None` until the solver has answered, and then inside where no layout fits.
    findings: Option<Option<Findings>>,
    /// The mines and the totals, as they are being typed.
    entries: [String; 2],
}

#[derive(SystemParam)]
struct Analysing<'w, 's> {
    analyser: ResMut<'w, Analyser>,
    canvas: Canvas<'w, 's>,
    notices: ResMut<'w, Notices>,
    redraw: ResMut<'w, RedrawRequests>,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(screens::plugin)
        .add_observer(analyse_board)
        .add_observer(open)
        .add_observer(paint)
        .add_observer(|tool: On<Tool>, mut analyser: If<ResMut<Analyser>>| analyser.tool = *tool)
        .add_observer(|_: On<Undo>, analysing: If<Analysing>| analysing.0.go_back(true))
        .add_observer(|_: On<Redo>, analysing: If<Analysing>| analysing.0.go_back(false))
        .add_systems(Turn, forget_findings.in_set(TurnSet::React))
        .add_systems(PreUpdate, find.run_if(in_state(Mode::Analyser)).in_set(FrameSet::Respond));
}

impl Analyser {
    /// Every number, and then the silent cell.
    fn faces(&self) -> Vec<Face> {
        let rules = &self.study.position.rules;
        [rules.variant.all_faces(rules.topology.most_neighbours()), vec![Face::Blank]].concat()
    }

    fn chosen_face(&self) -> Face {
        let faces = self.faces();
        faces[self.face % faces.len()]
    }
}

/// The position on another grid or with other mines, under only those of its rules that bear on the odds. It keeps what
/// fits, from the top left of each layer.
fn refitted(old: &Position, (width, height): (u32, u32), mines: u64) -> Result<Position, Phrase> {
    let from = old.rules.grid();
    check_size(width.into(), height.into(), from.layers.into())?;
    let mut grid = Grid { layers: from.layers, ..Grid::square(width, height) };
    if grid.span() > MAX_CELLS {
        return Err(say!("analyser-too-large", limit = MAX_CELLS));
    }
    let source = |cell: Cell| {
        let (x, y, layer) = (cell % width, cell / width % height, cell / width / height);
        (x < from.width && y < from.height).then(|| (layer * from.height + y) * from.width + x)
    };
    grid.holes = (0..grid.span()).map(|cell| source(cell).is_some_and(|it| from.is_hole(it))).collect();
    grid.forget_holes_if_none();
    let rules = PresetFile::of(&old.rules).for_analysis().rules_on(&grid, mines).map_err(|fault| fault.cause)?;
    let face = |cell| match source(cell).map_or(Face::Covered, |it| old.faces[it as usize]) {
        face @ Face::Label(_) => {
            old.rules.variant.text_of(face).and_then(|it| rules.variant.face_with(&it)).unwrap_or(Face::Covered)
        }
        Face::Question => Face::Covered,
        face => face,
    };
    let mut position = Position::showing(&rules, (0..grid.span()).map(face).collect());
    let count_of = |total: &Total| {
        let is_same = |other: &Total| match (total.place, other.place) {
            (TotalPlace::Line(line, first), TotalPlace::Line(old_line, old_first)) => {
                line == old_line && source(first) == Some(old_first)
            }
            (_, TotalPlace::Line(..)) | (TotalPlace::Line(..), _) => false,
            _ => total.cells.iter().map(|&cell| source(cell)).eq(other.cells.iter().copied().map(Some)),
        };
        old.rules
            .variant
            .totals
            .iter()
            .zip(&old.totals)
            .find(|(other, _)| is_same(other))
            .map_or(0, |(_, &count)| count)
    };
    position.totals = rules.variant.totals.iter().filter(|_| !old.totals.is_empty()).map(count_of).collect();
    Ok(position)
}

fn to_study(position: &Position) -> Result<Position, Phrase> {
    let rules = &position.rules;
    refitted(position, (rules.grid().width, rules.grid().height), rules.mines.into())
}

impl Analysing<'_, '_> {
    /// With `begins_step` it is undone apart from the last change.
    fn change(&mut self, begins_step: bool, change: impl FnOnce(&mut Study) -> Result<(), Phrase>) {
        let mut study = Study::clone(&self.analyser.study);
        if begins_step {
            self.analyser.study.end_step();
        }
        match change(&mut study) {
            _ if *self.canvas.mode != Mode::Analyser => {}
            Err(cause) => self.notices.tell(say!("editor-refused", cause = cause)),
            Ok(()) if self.analyser.study.set(study) => self.show(),
            Ok(()) => {}
        }
    }

    fn go_back(mut self, is_back: bool) {
        if *self.canvas.mode == Mode::Analyser && self.analyser.study.go_back(is_back) {
            self.show();
        }
    }

    fn show(&mut self) {
        self.canvas.show(self.analyser.study.position.clone(), Mode::Analyser, say!("analyser"));
        self.redraw.next_frame();
    }
}

/// A board that shows nothing leads back to the last position under its rules.
fn analyse_board(
    _: On<AnalyseBoard>,
    mut game: CurrentGameMut,
    cells: CellReader,
    analyser: Option<Res<Analyser>>,
    mut commands: Commands,
) {
    let position = Position::of(&game.board.game, &cells.of(game.entity));
    let shows_nothing = position.is_blank();
    let kind = |position: &Position| PresetFile::of(&position.rules).for_analysis();
    if to_study(&position).is_ok() {
        game.make_practice(Practice::Odds);
    }
    commands.trigger(match analyser.map(|it| Study::clone(&it.study)) {
        Some(last) if shows_nothing && kind(&last.position) == kind(&position) => {
            Analyse { position: last.position.into(), solved: last.solved }
        }
        _ => position.into(),
    });
}

/// The last position is one step of undo away.
fn open(
    open: On<Analyse>,
    analyser: Option<ResMut<Analyser>>,
    mut canvas: Canvas,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let position = match to_study(&open.position) {
        Ok(position) => position,
        Err(cause) => return notices.tell(say!("analyser-cannot-open", cause = cause)),
    };
    canvas.show(position.clone(), Mode::Analyser, say!("analyser"));
    let (study, tool) =
        (Study { position, solved: open.solved.clone() }, open.solved.as_ref().map_or(Tool::Write, |_| Tool::Reveal));
    match analyser {
        Some(mut analyser) => {
            analyser.study.end_step();
            analyser.study.set(study);
            analyser.tool = tool;
        }
        None => {
            let (study, entries) = (UndoHistory::new(study), default());
            commands.insert_resource(Analyser {
                study,
                tool,
                face: 1,
                stroke: Face::Covered,
                job: None,
                findings: None,
                entries,
            });
        }
    }
}

/// Painting what a cell shows already covers it.
fn paint(paint: On<Paint>, analysing: If<Analysing>) {
    let (mut analysing, Paint { cell, begins, is_secondary }) = (analysing.0, *paint);
    let analyser = &mut *analysing.analyser;
    let Some(&old) = analyser.study.position.faces.get(cell as usize) else { return };
    let tool = if is_secondary { Tool::Flag } else { analyser.tool };
    let wanted = match tool {
        Tool::Cover | Tool::Reveal => Face::Covered,
        Tool::Flag => Face::Flag,
        Tool::Write => analyser.chosen_face(),
    };
    if begins {
        analyser.stroke = if old == wanted { Face::Covered } else { wanted };
    }
    let face = analyser.stroke;
    analysing.change(begins, |study| {
        match study.solved.clone().filter(|_| tool == Tool::Reveal) {
            Some(solved) => reveal(&mut study.position, &solved, cell),
            None => study.position.faces[cell as usize] = face,
        }
        Ok(())
    });
}

fn reveal(position: &mut Position, solved: &[Face], cell: Cell) {
    let mut waiting = vec![cell];
    while let Some(cell) = waiting.pop() {
        let face = solved[cell as usize];
        if std::mem::replace(&mut position.faces[cell as usize], face) != face && face == Face::Open(0) {
            waiting.extend(position.rules.topology.around(cell));
        }
    }
}

fn forget_findings(mut news: GameMessages, analyser: Option<ResMut<Analyser>>) {
    if let (Some(_), Some(mut analyser)) = (news.reset(), analyser) {
        analyser.job = None;
        analyser.findings = None;
    }
}

fn find(
    game: CurrentGame,
    cells: CellReader,
    mut analyser: ResMut<Analyser>,
    mut solver: ResMut<SolverQueue>,
    mut advice: ResMut<Advice>,
) {
    let job = analyser.job.get_or_insert_with(|| solver.start(StudyPosition(cells.snapshot(game.entity, game.board))));
    if let Some(findings) = job.take_answer() {
        let page = |it: &Findings| Page { odds: Some(it.odds.clone()), ..Page::new(say!("analyser"), it.guess) };
        advice.backdrop = findings.as_ref().map(page);
        analyser.findings = Some(findings);
    }
}
