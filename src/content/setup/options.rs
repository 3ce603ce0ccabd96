//! A game's options, as a flag or a link gives them, laid over a preset.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::{
    CUSTOM, Carried, DAILY, DEFAULT_PRESET, LINK, RACE, Setup,
    daily_puzzle::{self, DAILY_PUZZLE},
    size_label,
};
use crate::{
    content::mods::{Layer, Mods, id_of, unknown_preset},
    logic::{
        formats::BoardFile,
        generate,
        message::{Phrase, say},
        preset::{Fault, PresetFile},
        problem::{Problem, excerpt, suggestion},
        replay::Replay,
        rules::{Cell, FirstClick, Guessing, Reasoning, Rules},
        solver::Position,
    },
    platform::calendar::today,
};

pub const NAMES: [&str; 14] = [
    "preset",
    "size",
    "mines",
    "seed",
    "start",
    "first-click",
    "guessing",
    "reasoning",
    "bbbv",
    "board",
    DAILY,
    "puzzle",
    DAILY_PUZZLE,
    LINK,
];

const FIRST_CLICKS: [(&str, FirstClick); 4] = [
    ("risky", FirstClick::Risky),
    ("safe", FirstClick::Safe),
    ("opening", FirstClick::Opening),
    ("given", FirstClick::Given),
];

const GUESSING: [(&str, Guessing); 4] = [
    ("allowed", Guessing::Allowed),
    ("never", Guessing::Never),
    ("rescued", Guessing::Rescued),
    ("punished", Guessing::Punished),
];
const REASONING: [(&str, Reasoning); 4] = {
    use Reasoning::*;
    [(Single.word(), Single), (Pairs.word(), Pairs), (Chains.word(), Chains), (Counting.word(), Counting)]
};

/// A preset, and what is to differ from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub preset: Option<String>,
    pub size: Option<(u64, u64)>,
    pub mines: Option<u64>,
    pub seed: Option<u64>,
    pub start: Option<(u64, u64)>,
    pub first_click: Option<FirstClick>,
    pub guessing: Option<Guessing>,
    pub reasoning: Option<Reasoning>,
    /// The least and the most 3BV.
    pub bbbv: Option<(u32, u32)>,
    pub board: Option<Arc<BoardFile>>,
    /// The board of this date, whatever else is set.
    pub daily: Option<NaiveDate>,
    /// This, the day's puzzle and a link each take the place of the preset. It has a pack's id, and a number from 1.
    pub puzzle: Option<(String, usize)>,
    pub daily_puzzle: Option<NaiveDate>,
    pub link: Option<Arc<Carried>>,
}

impl Options {
    pub fn of_today() -> Self {
        Self { daily: Some(today()), ..Self::default() }
    }

    pub fn of_preset(id: &str) -> Self {
        Self { preset: Some(id.into()), ..Self::default() }
    }

    pub fn of_puzzle(pack: &str, number: usize) -> Self {
        Self { puzzle: Some((pack.into(), number)), ..Self::default() }
    }

    /// The game of a preset that is not among the mods.
    pub fn carrying(file: &PresetFile) -> Result<Self, Phrase> {
        Ok(Self { link: Some(Carried::of_preset(file)?.into()), ..Self::default() })
    }

    /// The position that its link carries, if any.
    pub fn position(&self) -> Option<&Position> {
        self.link.as_ref()?.position.as_ref()
    }

    /// The game that its link has to race against, if any.
    pub fn ghost(&self) -> Option<&Arc<Replay>> {
        self.link.as_ref()?.ghost.as_ref()
    }

    /// As much of `rules` as options can say.
    pub fn of_rules(rules: &Rules) -> Self {
        Self {
            size: Some((rules.grid().width.into(), rules.grid().height.into())),
            mines: Some(rules.mines.into()),
            first_click: Some(rules.first_click),
            guessing: Some(rules.guessing),
            reasoning: rules.reasoning,
            bbbv: rules.three_bv,
            ..Self::default()
        }
    }

    pub fn preset_id(&self) -> &str {
        self.preset.as_deref().unwrap_or(DEFAULT_PRESET)
    }

    /// Naming the default preset is the same as naming none.
    pub fn names_same_game(&self, other: &Self) -> bool {
        self.preset_id() == other.preset_id() && Self { preset: other.preset.clone(), ..self.clone() } == *other
    }

    pub fn is_custom(&self) -> bool {
        self.size.is_some() || self.mines.is_some() || self.board.is_some()
    }

    /// Reads an option as a flag or a link gives it. A `board` is its rows, joined by `/`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        let number = |text: &str| text.trim().parse::<u64>().ok();
        let pair = |separators: &[char], example: &str| {
            let numbers = value.split_once(separators).and_then(|(a, b)| number(a).zip(number(b)));
            numbers.ok_or_else(|| say!("option-expected-pair", example = example))
        };
        let whole = || number(value).ok_or_else(|| say!("option-expected-number"));
        let date = || {
            let date = if ["", "today"].contains(&value) { Some(today()) } else { value.trim().parse().ok() };
            date.filter(|date: &NaiveDate| (1..=9999).contains(&date.year()))
                .ok_or_else(|| say!("option-expected-date"))
        };
        match name {
            "preset" => self.preset = Some(value.into()),
            "size" => self.size = Some(pair(&['x', 'X', '×'], "30x16")?),
            "mines" => self.mines = Some(whole()?),
            "seed" => self.seed = Some(whole()?),
            "start" => self.start = Some(pair(&[','], "4,2")?),
            "first-click" => self.first_click = Some(named(value, &FIRST_CLICKS)?),
            "guessing" => self.guessing = Some(named(value, &GUESSING)?),
            "reasoning" => self.reasoning = Some(named(value, &REASONING)?),
            "bbbv" => self.bbbv = Some(range(value).ok_or_else(|| say!("option-expected-range"))?),
            "board" => self.board = Some(Arc::new(BoardFile::from_line(value).map_err(|problem| problem.cause)?)),
            DAILY => self.daily = Some(date()?),
            DAILY_PUZZLE => self.daily_puzzle = Some(date()?),
            "puzzle" => {
                let (pack, place) = value.rsplit_once('/').filter(|_| id_of(value).is_none()).unwrap_or((value, "1"));
                let place = place.trim().parse().map_err(|_| say!("option-expected-puzzle"))?;
                self.puzzle = Some((pack.into(), place));
            }
            LINK => self.link = Some(Carried::read(value)?.into()),
            _ => return Err(suggestion(name, NAMES)),
        }
        Ok(())
    }

    /// The options that are set, as [`set`](Self::set) reads them.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let values = [
            self.preset.clone(),
            self.size.map(|(width, height)| format!("{width}x{height}")),
            self.mines.map(|mines| mines.to_string()),
            self.seed.map(|seed| seed.to_string()),
            self.start.map(|(x, y)| format!("{x},{y}")),
            name_of(self.first_click, &FIRST_CLICKS),
            name_of(self.guessing, &GUESSING),
            name_of(self.reasoning, &REASONING),
            self.bbbv.map(|(least, most)| format!("{least}-{most}")),
            self.board.as_ref().map(|board| board.line()),
            self.daily.map(|date| date.to_string()),
            self.puzzle.as_ref().map(|(pack, number)| format!("{pack}/{number}")),
            self.daily_puzzle.map(|date| date.to_string()),
            self.link.as_ref().map(|link| link.word.clone()),
        ];
        NAMES.into_iter().zip(values).filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The preset's fields, with these options laid over them.
    pub fn preset_file(&self, mods: &Mods) -> Result<PresetFile, Problem> {
        let file = match self {
            Self { daily_puzzle: Some(date), .. } => daily_puzzle::puzzle_on(*date)?,
            Self { puzzle: Some((pack, number)), .. } => {
                let blamed = |it: Problem| if it.source.is_empty() { blame("puzzle", it.cause) } else { it };
                mods.packed_puzzle(pack, *number).map_err(blamed)?.clone()
            }
            Self { link: Some(link), .. } => link.preset.file.clone(),
            _ => self.named_preset(mods)?,
        };
        Ok(self.override_fields(file))
    }

    /// The id under which its games are recorded.
    fn game_id(&self) -> String {
        match self {
            _ if self.is_custom() => CUSTOM.into(),
            Self { daily_puzzle: Some(date), .. } => daily_puzzle::id_of(*date),
            Self { puzzle: Some((pack, number)), .. } => format!("{pack}/{number}"),
            _ if self.ghost().is_some() => RACE.into(),
            Self { link: Some(_), .. } => LINK.into(),
            _ => self.preset_id().into(),
        }
    }

    fn named_preset(&self, mods: &Mods) -> Result<PresetFile, Problem> {
        let id = self.preset_id();
        let Some(preset) = mods.presets.get(id) else {
            let unknown = || unknown_preset(id, mods.presets.ids());
            return Err(mods.presets.problem(id).cloned().unwrap_or_else(|| blame("preset", unknown())));
        };
        Ok(preset.file.clone())
    }

    pub fn resolve(&self, mods: &Mods) -> Result<Setup, Problem> {
        if let Some(date) = self.daily {
            return Ok(Setup::daily(date));
        }
        self.lay_over(self.preset_file(mods)?)
    }

    /// As somebody would get it who has only the shipped presets.
    pub(super) fn resolve_elsewhere(&self, mods: &Mods) -> Option<Setup> {
        if self.link.is_some() {
            return self.resolve(mods).ok();
        }
        let (_, preset) = mods.presets.versions(self.preset_id()).find(|(layer, _)| *layer <= Layer::Shipped)?;
        self.lay_over(self.override_fields(preset.file.clone())).ok()
    }

    fn lay_over(&self, file: PresetFile) -> Result<Setup, Problem> {
        let rules = file.rules(self.board.as_deref()).map_err(|Fault { field, cause, .. }| match field {
            "width" | "height" => blame("size", cause),
            "mines" | "bbbv" => blame(field, cause),
            // The preset is sound by itself, so it is the options that do not go with this field.
            _ => say!("options-conflict", field = field, cause = cause).into(),
        })?;
        let (id, name) = (self.game_id(), if self.is_custom() { size_label(&rules).into() } else { file.name });
        let layout = self.board.as_ref().map(|board| Arc::new(board.mines.clone().into())).or(rules.puzzle.clone());
        let (layout, start) = match self.ghost() {
            Some(ghost) if ghost.rules != rules || self.board.is_some() => return Err(say!("ghost-other-rules").into()),
            Some(ghost) => (ghost.log.deal.clone().map(Arc::new), ghost.label.start),
            None => (layout, self.start_cell(&rules)?),
        };
        Ok(Setup { id, name, theme: file.theme, seed: self.seed, start, layout, rules })
    }

    fn override_fields(&self, mut file: PresetFile) -> PresetFile {
        if let Some((width, height)) = self.size {
            (file.width, file.height, file.shape) = (Some(width), Some(height), None);
        }
        if self.mines.is_some() {
            file.mines = self.mines;
            file.density = None;
        }
        file.bbbv = self.bbbv.or(file.bbbv);
        file.first_click = self.first_click.unwrap_or(file.first_click);
        // Asking for a grade is asking for a no-guess board, and any other guessing drops the preset's grade.
        file.guessing = self.guessing.or(self.reasoning.map(|_| Guessing::Never)).unwrap_or(file.guessing);
        let keeps_grade = file.guessing == Guessing::Never || file.layout.is_some();
        file.reasoning = self.reasoning.or(file.reasoning.filter(|_| keeps_grade));
        file
    }

    fn start_cell(&self, rules: &Rules) -> Result<Option<Cell>, Problem> {
        let board = self.board.as_deref();
        let Some((x, y)) = self.start else {
            return Ok(rules.walk.as_ref().map(|walk| walk.from).or(board.and_then(|board| board.start)));
        };
        if rules.first_click == FirstClick::Given {
            return Err(blame("start", say!("start-is-given")));
        }
        let cell = generate::start_at(rules, x, y).map_err(|cause| blame("start", cause))?;
        if board.is_some_and(|board| board.mines.contains(&cell)) {
            return Err(blame("start", say!("start-on-mine")));
        }
        Ok(Some(cell))
    }
}

/// Reads `25-30`, `25`, `25-` or `-30`.
fn range(value: &str) -> Option<(u32, u32)> {
    let (least, most) = value.split_once(['-', '–']).unwrap_or((value, value));
    let end = |text: &str, usual| if text.trim().is_empty() { Some(usual) } else { text.trim().parse().ok() };
    end(least, 0).zip(end(most, u32::MAX)).filter(|_| value.contains(|it: char| it.is_ascii_digit()))
}

fn named<T: Copy>(value: &str, names: &[(&str, T)]) -> Result<T, Phrase> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| suggestion(value, names.iter().map(|&(name, _)| name)))
}

fn name_of<T: PartialEq>(value: Option<T>, names: &[(&str, T)]) -> Option<String> {
    names.iter().find(|(_, named)| Some(named) == value.as_ref()).map(|&(name, _)| name.into())
}

/// A problem with the option `name`.
pub fn blame(name: &str, cause: Phrase) -> Problem {
    let dashes = if cfg!(target_family = "wasm") { "" } else { "--" };
    Problem::of(format!("{dashes}{}", excerpt(name)), cause)
}
