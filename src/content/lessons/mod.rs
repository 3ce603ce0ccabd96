//! Lessons and drills: small boards on which a learner makes the moves.

mod drill;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Deserialize;

pub use self::drill::{Drill, PATTERNS};
use crate::{
    content::{builtin_assets, mods::id_of},
    logic::{
        formats::{self, BoardFile, ron},
        hints::{self, Page},
        message::{percent, say},
        problem::Problem,
        rules::{Action, Cell, Cells, GameState, Guessing, Log, LogEvent, Mark, Rules, Status},
        solver::{self, Position},
    },
};

type ColumnAndRow = (u32, u32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    /// `*` is a mine, `F` a flagged one, `.` a safe cell and `o` one that starts open.
    board: Vec<String>,
    steps: Vec<LessonStep>,
    ending: String,
}

/// A lesson that can be played. Its texts are the ids of messages, or else the words themselves.
#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rules: Rules,
    /// The board as the learner first sees it.
    pub log: Log,
    pub steps: Vec<LessonStep>,
    pub ending: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    pub text: String,
    #[serde(default)]
    look: Vec<ColumnAndRow>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Task {
    Read,
    Open(ColumnAndRow),
    Flag(Vec<ColumnAndRow>),
    Chord(ColumnAndRow),
    /// Open any cell that is certain to be safe.
    OpenAny,
    /// Open a cell that is as safe as any.
    Guess,
    Clear,
}

impl Lesson {
    /// The shipped lessons, in the order of their files' names.
    pub fn all() -> impl Iterator<Item = Result<Arc<Self>, Problem>> {
        builtin_assets::list("lessons").into_iter().filter_map(|path| {
            let id = id_of(&path)?.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
            let bytes = builtin_assets::read(&path).map_err(|error| formats::unreadable(&error).into());
            Some(
                bytes
                    .and_then(|bytes| Self::parse(id, &bytes))
                    .map(Arc::new)
                    .map_err(|it| it.within(builtin_assets::locate(&path))),
            )
        })
    }

    pub fn parse(id: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let text = formats::decode(bytes)?;
        let LessonFile { title, board: rows, steps, ending } = ron::parse(&text)?;
        let at = |field, cause| Problem::at(ron::place_of(&text, &[field]), cause);
        let board = BoardFile::parse(&rows.join("\n").replace('F', "*").replace('o', "."));
        let BoardFile { grid, mines, .. } = board.map_err(|problem| at("board", problem.cause))?;
        if let Some(&(x, y)) = steps.iter().flat_map(LessonStep::points).find(|&&(x, y)| grid.cell(x, y).is_none()) {
            return Err(at("steps", say!("preset-end-off-board", x = x, y = y)));
        }
        let marks = (0..grid.span()).zip(rows.iter().flat_map(|row| row.trim().chars()));
        let moves = marks.filter_map(|(cell, mark)| match mark {
            'o' => Some(Action::Open(cell)),
            'F' => Some(Action::Flag(cell)),
            _ => None,
        });
        let log = Log::of(Some(mines.clone()), moves.map(|action| (0, LogEvent::Acted(action))));
        // A guess that the lesson asks for always comes off.
        let rules = Rules { guessing: Guessing::Rescued, ..Rules::plain(grid, mines.len() as u32) };
        Ok(Self { id: id.into(), title, rules, log, steps, ending })
    }
}

impl LessonStep {
    /// What is left after the last step: any move that logic backs.
    pub fn anything() -> Self {
        Self { text: String::new(), look: Vec::new(), task: Task::Clear }
    }

    fn points(&self) -> impl Iterator<Item = &ColumnAndRow> {
        self.look.iter().chain(match &self.task {
            Task::Open(point) | Task::Chord(point) => std::slice::from_ref(point),
            Task::Flag(points) => points,
            _ => &[],
        })
    }

    pub fn cells_to_look_at(&self, rules: &Rules) -> Vec<Cell> {
        self.look.iter().filter_map(|&(x, y)| rules.grid().cell(x, y)).collect()
    }

    /// `safe_at_first` is how many safe cells were covered when the step began.
    pub fn is_done(&self, game: &GameState, cells: &impl Cells, safe_at_first: u32) -> bool {
        let cell = |&(x, y): &ColumnAndRow| game.rules().grid().cell(x, y).unwrap_or_default();
        match &self.task {
            _ if game.status() == Status::Won => true,
            Task::Read | Task::Clear => false,
            Task::Open(point) => !cells.get(cell(point)).covered,
            Task::Flag(points) => points.iter().all(|point| cells.get(cell(point)).mark == Mark::Flag),
            Task::Chord(point) => game.surroundings(cells, cell(point)).is_some_and(|it| it.unflagged == 0),
            Task::OpenAny | Task::Guess => game.safe_left() < safe_at_first,
        }
    }

    /// Why a move is wrong, if it is. Any move that logic backs is right, asked for or not.
    pub fn objection(&self, game: &GameState, cells: &impl Cells, action: Action) -> Option<Vec<Page>> {
        let (position, cell, targets) = (Position::of(game, cells), action.cell()?, game.targets(cells, action));
        let analysis = solver::analyse(&position).ok()?;
        let explained = |text, focus: Vec<Cell>, goals: Vec<Cell>| {
            let proof = solver::prove(&position, goals);
            Some([Page::new(text, focus)].into_iter().chain(hints::proof_pages(&position, &proof)).collect())
        };
        let chance = |cell| percent(analysis.chance(cell));
        if matches!(action, Action::Flag(_) | Action::CycleMark(_)) {
            return match chance(cell) {
                _ if !cells.get(cell).covered || cells.get(cell).mark == Mark::Flag => None,
                100 => None,
                0 => explained(say!("wrong-flag-safe"), vec![cell], vec![cell]),
                percent => explained(say!("wrong-flag-unsure", percent = percent), vec![cell], Vec::new()),
            };
        }
        let worst = targets.iter().copied().max_by_key(|&cell| chance(cell))?;
        let least = position.openable().map(chance).min()?;
        let is_at = |&(x, y): &ColumnAndRow| game.rules().grid().cell(x, y) == Some(cell);
        match (chance(worst), &self.task) {
            (100, _) => explained(say!("wrong-mine"), vec![worst], vec![worst]),
            (0, Task::Chord(_)) if worst == cell => {
                explained(say!("wrong-not-a-chord"), self.cells_to_look_at(game.rules()), Vec::new())
            }
            (0, _) => None,
            (_, Task::Open(point)) if is_at(point) => None,
            (percent, Task::Guess) if percent == least => None,
            (percent, _) if least == 0 => {
                explained(say!("wrong-needless", percent = percent), vec![worst], analysis.safe(&position).collect())
            }
            (percent, Task::Guess) => {
                explained(say!("wrong-riskier", percent = percent, least = least), vec![worst], Vec::new())
            }
            _ => explained(say!("wrong-not-yet"), self.cells_to_look_at(game.rules()), Vec::new()),
        }
    }
}
