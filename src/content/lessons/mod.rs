//! Lessons and drills: small boards on which a learner makes the moves.

mod drill;
mod objection;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub use self::drill::{Drill, PATTERNS};
use crate::logic::{
    explanation::{Bound, Letter, Mark as PageMark, Page, Shading},
    formats::{self, BoardFile, ron},
    message::{Phrase, say, tidy},
    preset::{Fault, MAX_DESCRIPTION, MAX_NAME, check_length, require},
    problem::Problem,
    rules::{Action, Cell, Cells, GameState, Guessing, Log, LogEvent, Mark, Rules, Status},
};

/// Each move of a learner is judged within its frame.
const MAX_CELLS: u32 = 400;
const MAX_STEPS: usize = 100;

type ColumnAndRow = (u32, u32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    /// `*` is a mine, `F` a flagged one, `.` a safe cell and `o` one that starts open.
    board: Vec<String>,
    #[serde(default)]
    letters: Vec<ColumnAndRow>,
    steps: Vec<LessonStep>,
    ending: String,
}

impl LessonFile {
    fn tidy_and_check(&mut self) -> Result<(), Fault> {
        let of_steps = self.steps.iter_mut().map(|step| &mut step.text);
        of_steps.chain([&mut self.title, &mut self.ending]).for_each(|text| *text = tidy(text));
        check_length("title", &self.title, MAX_NAME)?;
        check_length("ending", &self.ending, MAX_DESCRIPTION)?;
        require(self.letters.len() <= MAX_STEPS, "letters", say!("list-too-long", limit = MAX_STEPS))?;
        require(self.steps.len() <= MAX_STEPS, "steps", say!("list-too-long", limit = MAX_STEPS))?;
        self.steps.iter().enumerate().try_for_each(|(index, step)| {
            let is_short = step.points().count() <= MAX_CELLS as usize;
            let checked = require(is_short, "steps", say!("list-too-long", limit = MAX_CELLS));
            checked.and(check_length("steps", &step.text, MAX_DESCRIPTION)).map_err(|fault| fault.at_item(index))
        })
    }
}

/// A lesson that can be played. Its texts are the ids of messages, or else the words themselves.
#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub rules: Rules,
    /// The board as the learner first sees it.
    pub log: Log,
    /// The numbers that its texts call A, B, C and so on.
    letters: Vec<ColumnAndRow>,
    pub steps: Vec<LessonStep>,
    pub ending: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    pub text: String,
    #[serde(default)]
    look: Vec<ColumnAndRow>,
    #[serde(default)]
    shade: Vec<Shade>,
    #[serde(default)]
    pencil_mines: Vec<ColumnAndRow>,
    #[serde(default)]
    pencil_safe: Vec<ColumnAndRow>,
    /// Points at the counter.
    #[serde(default)]
    counter: bool,
    pub task: Task,
}

/// A group among the cells of the number `of`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shade {
    of: ColumnAndRow,
    cells: Vec<ColumnAndRow>,
    mines: Bound,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub enum Task {
    Read,
    Open(ColumnAndRow),
    Flag(Vec<ColumnAndRow>),
    Chord(ColumnAndRow),
    /// Open any cell that is certain to be safe.
    OpenAny,
    /// Open a cell that is as safe as any.
    Guess,
    #[default]
    Clear,
}

impl Lesson {
    pub fn parse(id: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let text = formats::decode(bytes)?;
        let mut file: LessonFile = ron::parse(&text)?;
        file.tidy_and_check().map_err(|fault| fault.in_text(&text))?;
        let LessonFile { title, board: rows, letters, steps, ending } = file;
        let at = |field, cause| Problem::at(ron::place_of(&text, &[field]), cause);
        let board = BoardFile::parse(&rows.join("\n").replace('F', "*").replace('o', "."));
        let BoardFile { grid, mines, .. } = board.map_err(|problem| at("board", problem.cause))?;
        if grid.span() > MAX_CELLS {
            return Err(at("board", say!("lesson-too-large", limit = MAX_CELLS)));
        }
        if let Some(&(x, y)) = steps.iter().flat_map(LessonStep::points).find(|&&(x, y)| grid.cell(x, y).is_none()) {
            return Err(at("steps", say!("preset-end-off-board", x = x, y = y)));
        }
        let mut shades = steps.iter().flat_map(|step| &step.shade);
        if let Some(&Shade { of: (x, y), .. }) = shades.find(|shade| !letters.contains(&shade.of)) {
            return Err(at("steps", say!("lesson-no-letter", x = x, y = y)));
        }
        let marks =
            (0..grid.span()).zip(rows.iter().flat_map(|row| row.chars().filter(|mark| "*F.o-Ss".contains(*mark))));
        let moves = marks.filter_map(|(cell, mark)| match mark {
            'o' => Some(Action::Open(cell)),
            'F' => Some(Action::Flag(cell)),
            _ => None,
        });
        let log = Log::of(Some(mines.clone().into()), moves.map(|action| (0, LogEvent::Acted(action))));
        // A guess that the lesson asks for always comes off.
        let rules = Rules { guessing: Guessing::Rescued, ..Rules::plain(grid, mines.len() as u32) };
        Ok(Self { id: id.into(), title, rules, log, letters, steps, ending })
    }

    /// What the step with this index draws on the board, under this sentence.
    pub fn page(&self, index: usize, text: Phrase) -> Page {
        let (step, before) = (&self.steps[index], self.steps[..index].last());
        let was_pencilled =
            |point| before.is_some_and(|it| it.pencil_mines.iter().chain(&it.pencil_safe).any(|it| it == point));
        let cell = |point: &ColumnAndRow| cell_at(&self.rules, point);
        let letter = |point: &ColumnAndRow| self.letters.iter().position(|it| it == point).map(Letter::nth);
        let (clues, focus): (Vec<_>, Vec<_>) = step.look.iter().partition(|point| letter(point).is_some());
        let owners = step.shade.iter().map(|shade| &shade.of).filter(|point| !clues.contains(point));
        let letters =
            clues.iter().copied().chain(owners).filter_map(|point| Some((cell(point), letter(point)?))).collect();
        let shading = |Shade { of, cells, mines }: &Shade| {
            Some(Shading {
                cells: cells.iter().map(cell).collect(),
                bound: *mines,
                letter: letter(of)?,
                is_faint: false,
            })
        };
        let pencilled =
            [(&step.pencil_mines, true), (&step.pencil_safe, false)].into_iter().flat_map(|(points, is_mine)| {
                points.iter().map(move |point| PageMark {
                    cell: cell(point),
                    is_mine,
                    is_pencilled: true,
                    is_new: !was_pencilled(point),
                })
            });
        Page {
            clues: clues.into_iter().map(cell).collect(),
            letters,
            groups: step.shade.iter().filter_map(shading).collect(),
            marks: pencilled.collect(),
            uses_counter: step.counter,
            ..Page::new(text, focus.into_iter().map(cell))
        }
    }
}

fn cell_at(rules: &Rules, &(x, y): &ColumnAndRow) -> Cell {
    rules.grid().cell(x, y).unwrap_or_default()
}

impl LessonStep {
    fn points(&self) -> impl Iterator<Item = &ColumnAndRow> {
        let asked = match &self.task {
            Task::Open(point) | Task::Chord(point) => std::slice::from_ref(point),
            Task::Flag(points) => points,
            _ => &[],
        };
        let shaded = self.shade.iter().flat_map(|shade| shade.cells.iter().chain([&shade.of]));
        self.look.iter().chain(asked).chain(shaded).chain(&self.pencil_mines).chain(&self.pencil_safe)
    }

    /// `safe_at_first` is how many safe cells were covered when the step began.
    pub fn is_done(&self, game: &GameState, cells: &impl Cells, safe_at_first: u32) -> bool {
        let cell = |point| cell_at(game.rules(), point);
        match &self.task {
            _ if game.status() == Status::Won => true,
            Task::Read | Task::Clear => false,
            Task::Open(point) => !cells.get(cell(point)).covered,
            Task::Flag(points) => points.iter().all(|point| cells.get(cell(point)).mark == Mark::Flag),
            Task::Chord(point) => game.surroundings(cells, cell(point)).is_some_and(|it| it.unflagged == 0),
            Task::OpenAny | Task::Guess => game.safe_left() < safe_at_first,
        }
    }
}
