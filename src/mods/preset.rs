//! A preset file, and the checks that make rules of it.

use serde::Deserialize;

use crate::{
    formats::{self, Board, ron},
    locale::{Phrase, plain, say},
    problem::Problem,
    rules::{FirstClick, Grid, Guessing, MAX_SIDE, Marks, OnMine, Reasoning, Rules},
};

const MAX_NAME: usize = 80;
const MAX_DESCRIPTION: usize = 400;

/// The fields as they are written.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename = "Preset", deny_unknown_fields)]
pub struct PresetFile {
    pub name: String,
    pub width: u64,
    pub height: u64,
    pub mines: u64,
    #[serde(default)]
    pub first_click: FirstClick,
    #[serde(default)]
    pub on_mine: OnMine,
    #[serde(default)]
    pub guessing: Guessing,
    pub reasoning: Option<Reasoning>,
    pub marks: Option<Marks>,
    pub description: Option<String>,
    pub theme: Option<String>,
    pub group: Option<String>,
    pub order: Option<f32>,
}

/// A preset that can be played.
#[derive(Debug, PartialEq)]
pub struct Preset {
    pub file: PresetFile,
    pub rules: Rules,
}

/// Why a preset cannot be played, and the field to blame.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub field: &'static str,
    pub cause: Phrase,
}

pub(super) fn require(holds: bool, field: &'static str, cause: Phrase) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { field, cause }) }
}

pub(super) fn check_name(name: &str) -> Result<(), Fault> {
    require(!name.trim().is_empty(), "name", say!("name-empty"))?;
    check_length("name", name, MAX_NAME)
}

fn check_length(field: &'static str, text: &str, limit: usize) -> Result<(), Fault> {
    require(text.chars().count() <= limit, field, say!("text-too-long", limit = limit))
}

impl Fault {
    pub(super) fn in_text(self, text: &str) -> Problem {
        Problem::at(ron::place_of(text, &[self.field]), self.cause)
    }
}

impl Preset {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let text = formats::decode(bytes)?;
        let mut file: PresetFile = ron::parse(&text)?;
        for shown in [Some(&mut file.name), file.description.as_mut(), file.group.as_mut()].into_iter().flatten() {
            *shown = plain(shown).split_whitespace().collect::<Vec<_>>().join(" ");
        }
        let rules = file.rules(None).map_err(|fault| fault.in_text(&text))?;
        Ok(Self { file, rules })
    }
}

impl PresetFile {
    /// A `board` brings its own size and mines.
    pub fn rules(&self, board: Option<&Board>) -> Result<Rules, Fault> {
        match board {
            Some(board) => self.rules_on(&board.grid, board.mines.len() as u64),
            None => self.checked(self.grid()?, self.mines, self.first_click(), self.guessing),
        }
    }

    /// For mines that are given and not dealt, so that nothing can be promised about them.
    pub fn rules_on(&self, outline: &Grid, mines: u64) -> Result<Rules, Fault> {
        let guessing = if self.guessing == Guessing::Never { Guessing::Allowed } else { self.guessing };
        self.checked(outline.clone(), mines, FirstClick::Risky, guessing)
    }

    pub fn first_click(&self) -> FirstClick {
        if self.guessing == Guessing::Never { FirstClick::Opening } else { self.first_click }
    }

    fn checked(&self, grid: Grid, mines: u64, first_click: FirstClick, guessing: Guessing) -> Result<Rules, Fault> {
        check_name(&self.name)?;
        check_length("description", self.description.as_deref().unwrap_or_default(), MAX_DESCRIPTION)?;
        check_length("group", self.group.as_deref().unwrap_or_default(), MAX_NAME)?;
        require(self.on_mine != OnMine::Lives(0), "on_mine", say!("preset-no-lives"))?;
        require(
            self.reasoning.is_none() || self.guessing == Guessing::Never,
            "reasoning",
            say!("preset-reasoning-alone"),
        )?;

        let reasoning = self.reasoning.filter(|_| guessing == Guessing::Never);
        let rules = Rules {
            first_click,
            guessing,
            reasoning,
            on_mine: self.on_mine,
            marks: self.marks,
            ..Rules::plain(grid, 0)
        };
        let cells = rules.grid().cell_count();
        require(cells > 0, "shape", say!("text-no-safe-cell"))?;
        let (most, cause) = match first_click {
            FirstClick::Opening => {
                let most = cells - 1 - rules.topology.most_neighbours();
                (most, say!("preset-too-full-for-opening", limit = most))
            }
            _ => (cells - 1, say!("preset-too-many-mines", cells = cells, limit = cells - 1)),
        };
        require(mines <= most.into(), "mines", cause)?;
        Ok(Rules { mines: mines as u32, ..rules })
    }

    fn grid(&self) -> Result<Grid, Fault> {
        let field = if (1..=MAX_SIDE.into()).contains(&self.width) { "height" } else { "width" };
        formats::check_size(self.width, self.height, 1).map_err(|cause| Fault { field, cause })?;
        Ok(Grid::square(self.width as u32, self.height as u32))
    }

    /// The file for a plain game, with a first line that says where to learn more.
    pub fn plain_text(&self) -> String {
        let Self { width, height, mines, .. } = self;
        let (comment, name) = (say!("preset-file-comment"), ron::write(&self.name));
        let name = name.trim_end();
        format!(
            "// {comment}\n(\n    name: {name},\n    width: {width},\n    height: {height},\n    mines: {mines},\n)\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str = "// 初级\n(\n    name: \"Café\",\n    width: 7,\n    height: 5,\n    mines: 6,\n)\n";

    #[test]
    fn mistakes_name_their_place_and_cause() {
        for (right, wrong, wanted) in [
            ("width", "widht", "p:4:5: there is no field `widht`. Did you mean `width`?"),
            ("5,", "-5,", "p:5:13: expected a whole number"),
            ("5,", "0,", "p:5:13: a side is 1 to 1000"),
            ("7,", "65536,", "p:4:12: a side is 1 to 1000"),
            ("7,", "7", "p:5:5: a comma is missing"),
            ("6,", "35,", "p:6:12: 35 cells hold at most 34"),
            ("6,", "27, first_click: Opening", "p:6:12: to leave room for an opening, this board holds at most 26"),
            ("6,", "6, first_click: opning", "p:6:28: there is no value `opning` here. Did you mean `Opening`?"),
            ("6,", "6, on_mine: Lives(0)", "p:6:24: `Lives` needs"),
            ("    mines: 6,\n", "", "p:6:1: the field `mines` is missing"),
            ("\"Café\"", "Café", "p:3:11: expected text in"),
            ("\"Café\"", "\" \"", "p:3:11: the name is empty"),
            (")\n", "", "p:6:14: a bracket is not closed"),
        ] {
            let problem = Preset::parse(GOOD.replace(right, wrong).as_bytes()).unwrap_err();
            let message = problem.within("p").to_string();
            assert!(message.starts_with(wanted), "{message}\n{wanted}");
        }
    }

    #[test]
    fn any_name_survives_being_kept() {
        let name = r#"a "b" \ 雷 ), mines: 1"#.to_owned();
        let file = PresetFile { name, width: 4, height: 3, mines: 2, ..PresetFile::default() };
        assert_eq!(Preset::parse(file.plain_text().as_bytes()).unwrap().file, file);
    }

    #[test]
    fn damaged_files_never_panic() {
        let mut random = crate::generate::Random::new(3, 0);
        let damage = |_: &u32| {
            let mut bytes = GOOD.as_bytes().to_vec();
            let at = random.below(bytes.len() as u32) as usize;
            bytes[at] = random.below(256) as u8;
            bytes.truncate(bytes.len() - random.below(8) as usize);
            Preset::parse(&bytes).is_err_and(|problem| problem.place.is_some())
        };
        assert!((0..2_000).filter(damage).count() > 1_500);
    }
}
