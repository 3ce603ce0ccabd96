//! `surefoot solve`: analyses positions, for a person or for a bot.

mod pages;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
};

use clap::ArgMatches;
use serde::Serialize;

use self::pages::PageReport;
use super::{CommandResult, Failure, game_arguments, report};
use crate::{
    content::mods::Mods,
    logic::{
        autoplay, explanation,
        formats::{self, FileKind, Lines, PositionReader},
        hints,
        message::{Phrase, percent, say},
        preset::PresetFile,
        problem::Problem,
        rules::{Cell, Face, Grid, OnMine, Rules},
        solver::{self, MineChances, Position},
    },
};

/// The longest line of a position: room for a thousand cells of three digits each.
const LONGEST_LINE: u64 = 16_384;

type JsonCell = (u32, u32);

#[derive(Serialize)]
struct PositionReport {
    mine_probability: Vec<Vec<Option<f64>>>,
    safe: Vec<JsonCell>,
    mines: Vec<JsonCell>,
    exact: bool,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    next_move: Option<Option<JsonCell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pages: Option<Vec<PageReport>>,
}

#[derive(Serialize)]
struct StepReport {
    clues: Vec<JsonCell>,
    mine_count: bool,
    laws: Vec<usize>,
    totals: Vec<usize>,
    safe: Vec<JsonCell>,
    mines: Vec<JsonCell>,
    text: String,
}

pub fn run(matches: &ArgMatches, mut mods: Mods) -> CommandResult {
    let options = game_arguments::game_without_fallback(matches, &mut mods)?;
    let preset = if options.preset.is_some() { options.preset_file(&mods)? } else { PresetFile::of_plain_squares() };
    let path = matches.get_one::<PathBuf>("POSITIONS").filter(|path| path.as_os_str() != "-");
    let source = path.map_or("stdin".into(), |path| path.display().to_string());
    if let Some(kind) =
        path.map(|path| FileKind::of_path(path)).filter(|it| ![FileKind::Position, FileKind::TextBoard].contains(it))
    {
        return Err(Problem::of(source, kind.misplaced()).into());
    }
    let input: io::Result<Box<dyn BufRead>> = match path {
        Some(path) => File::open(path).map(|file| Box::new(BufReader::new(file)) as _),
        None => Ok(Box::new(io::stdin().lock())),
    };
    let answered = input.map_err(unreadable).and_then(|input| answer_all(input, &source, &preset, matches));
    answered.map_err(|failure| match failure {
        Failure::Input(problem) => problem.within(source).into(),
        other => other,
    })
}

fn unreadable(error: io::Error) -> Failure {
    Problem::from(formats::unreadable(&error)).into()
}

fn answer_all(mut input: Box<dyn BufRead>, source: &str, preset: &PresetFile, matches: &ArgMatches) -> CommandResult {
    let (mut reader, mut lines) = (PositionReader::new(preset.layers.unwrap_or(1) as u32), Lines::new(LONGEST_LINE));
    let mut known: Option<(Grid, Rules)> = None;
    let (mut answered, mut outcome) = (0, Ok(()));
    loop {
        let number = lines.number + 1;
        let Some(line) = lines.next_line()? else {
            if lines.is_over() {
                break;
            }
            // No more than has come, since a bot waits for the answer before it sends more.
            let count = input.fill_buf().inspect(|bytes| lines.push(bytes)).map_err(unreadable)?.len();
            input.consume(count);
            continue;
        };
        let Some(text) = reader.push(number, line)? else { continue };
        let (place, grid, mines, first_exploded) = (text.place, text.grid.clone(), text.mines, text.first_exploded);
        let rules = match known.take() {
            Some((last, rules)) if last == grid && u64::from(rules.mines) == mines => rules,
            _ => preset.rules_on(&grid, mines).map_err(|fault| Problem::at(place, fault.cause))?,
        };
        let position = text.under(&rules)?;
        let answer = solver::analyse(&position).map(|analysis| answer(preset, &rules, &position, &analysis, matches));
        let text = match (&answer, matches.get_flag("json")) {
            (Ok(answer), true) => serde_json::to_string(answer).unwrap_or_default(),
            (Err(_), true) => r#"{"contradiction":true}"#.into(),
            (Ok(answer), false) => drawn(&position, answer),
            (Err(_), false) => format!("{}\n", say!("solve-contradiction")),
        };
        writeln!(io::stdout(), "{text}")?;
        if let (Err(_), Some((place, mark))) = (&answer, first_exploded) {
            report(&Problem::at(place, say!("solve-exploded", found = mark)).within(source));
        }
        outcome = outcome.and(answer.map(drop).map_err(|_| Failure::Reported));
        (answered, known) = (answered + 1, Some((grid, rules)));
    }
    reader.finish()?;
    if answered == 0 { Err(Problem::at((1, 1), say!("text-no-rows")).into()) } else { outcome }
}

fn answer(
    preset: &PresetFile,
    rules: &Rules,
    position: &Position,
    analysis: &MineChances,
    matches: &ArgMatches,
) -> PositionReport {
    let grid = rules.grid();
    let points = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| grid.position(cell)).collect::<Vec<_>>();
    let chance = |x, y| grid.cell(x, y).filter(|&cell| position.is_covered(cell)).map(|cell| analysis.chance(cell));
    let explain = || {
        let steps = explanation::graded_proof(position, analysis, analysis.safe(position));
        let step = |(step, sentence): (&solver::ProofStep, Phrase)| {
            let [clues, safe, mines] =
                [&step.clues, &step.safe, &step.mines].map(|cells| points(&mut cells.iter().copied()));
            StepReport {
                clues,
                mine_count: step.uses_total,
                laws: step.laws.clone(),
                totals: step.totals.clone(),
                safe,
                mines,
                text: sentence.into(),
            }
        };
        steps.iter().zip(explanation::graded_sentences(position, &steps)).map(step).collect()
    };
    let rules = Rules { first_click: preset.first_click(), ..rules.clone() };
    let pages = || hints::hint(&rules, position, None).into_iter().map(|page| PageReport::new(grid, page)).collect();
    let next_move = || {
        let lives = if let OnMine::Lives(lives) = rules.on_mine { lives as usize } else { 1 };
        let is_lost = position.faces.iter().filter(|&&face| face == Face::Exploded).count() >= lives;
        autoplay::next_move(&rules, position, analysis).filter(|_| !is_lost).map(|cell| grid.position(cell))
    };
    PositionReport {
        mine_probability: (0..grid.rows()).map(|y| (0..grid.width).map(|x| chance(x, y)).collect()).collect(),
        safe: points(&mut position.covered().filter(|&cell| analysis.chance(cell) == 0.0)),
        mines: points(&mut analysis.mines(position)),
        exact: analysis.exact,
        next_move: matches.get_flag("move").then(next_move),
        steps: (matches.get_flag("explain") && matches.get_flag("json")).then(explain),
        pages: matches.get_flag("explain").then(pages),
    }
}

fn drawn(position: &Position, answer: &PositionReport) -> String {
    let grid = position.rules.grid();
    let labels = position.faces.iter().filter_map(|&face| position.rules.variant.text_of(face));
    let width = labels.map(|label| label.chars().count()).fold(3, usize::max);
    let mut lines = vec![(0..grid.width).fold("     ".into(), |line, x| format!("{line} {x:>width$}"))];
    for (y, chances) in (0..).zip(&answer.mine_probability) {
        let marks = (0..).zip(chances).map(|(x, chance)| {
            match (chance, grid.cell(x, y).map(|cell| position.faces[cell as usize])) {
                (Some(0.0), _) => "ok".into(),
                (Some(1.0), _) | (None, Some(Face::Exploded)) => "*".into(),
                (Some(chance), _) => format!("{}%", percent(*chance)),
                (None, face) => face.and_then(|face| position.rules.variant.text_of(face)).unwrap_or_default(),
            }
        });
        lines.push(marks.fold(format!("{y:>3} │"), |line, mark| format!("{line} {mark:>width$}")));
    }
    lines.push(say!("solve-summary", safe = answer.safe.len(), mines = answer.mines.len()).into());
    if !answer.exact {
        lines.push(say!("odds-estimated").into());
    }
    for (number, page) in (1..).zip(answer.pages.iter().flatten()) {
        lines.push(String::new());
        lines.extend(page.drawn(number, position));
    }
    if let Some(next) = answer.next_move {
        lines.push(next.map_or(say!("solve-over"), |(x, y)| say!("solve-move", cell = format!("{x},{y}"))).into());
    }
    lines.join("\n") + "\n"
}
