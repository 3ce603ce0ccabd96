//! What the solver says of the draft, and the changes that it makes to it. All of that is worked out off the frame.

use std::time::Duration;

use bevy::prelude::*;

use super::{Editing, Editor};
use crate::{
    commands::player_commands,
    frame_order::FrameSet,
    game::Mode,
    logic::{
        generate::usual_start,
        message::{Phrase, say},
        preset::{Fault, PresetFile},
        puzzle::{Assessment, Brush, ClueChange, Layout, LayoutMark},
        random::fresh_seed,
        rules::{Cell, Rules},
    },
    platform::{clock::Now, redraw::RedrawRequests},
    solver_jobs::{AssessPuzzle, ChangeClues, ClueTask, FindDeal, Pending, SolverJob, SolverQueue},
};

/// The last verdict stays for this long while the next is awaited, so that the panel does not flicker.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Improve {
    Clues(ClueTask),
    /// Lays the mines anew, so that they obey the laws.
    Scatter,
    Cancel,
}

player_commands!(InTurn: Improve);

#[derive(Default)]
pub struct Verdict {
    /// The draft's rules, where it can be played.
    rules: Option<Rules>,
    /// Why it cannot be, with the cells to blame.
    pub flaw: Option<(Phrase, Vec<Cell>)>,
    /// It may be of the draft before the last change.
    pub assessment: Option<Assessment>,
    /// The job for the present draft, with when it began. It stays once it has been answered.
    assessing: Option<(Pending<Assessment>, Option<Duration>)>,
    improving: Option<Improvement>,
    /// What the last improvement did.
    pub outcome: Option<Phrase>,
}

enum Improvement {
    Clues(ClueTask, Pending<Option<ClueChange>>),
    Mines(Pending<<FindDeal as SolverJob>::Answer>),
}

impl Verdict {
    /// Forgets all that was about an earlier draft, but for its assessment.
    pub fn renew(&mut self, rules: Result<Rules, Fault>) {
        let breach = |rules: &Rules| {
            let (law, mut cells) = rules.breach_of_puzzle()?;
            let mines = &rules.puzzle.as_ref()?.mines;
            if cells.iter().any(|cell| mines.contains(cell)) {
                cells.retain(|cell| mines.contains(cell));
            }
            Some((say!("editor-breaks-law", law = rules.law_sentence(law)), cells))
        };
        let flaw = match &rules {
            Ok(rules) => breach(rules),
            Err(fault) => Some((say!("editor-unplayable", cause = fault.cause.clone()), Vec::new())),
        };
        let rules = rules.ok().filter(|rules| flaw.is_none() && rules.mines > 0);
        let assessment = self.assessment.take().filter(|_| rules.is_some());
        *self = Self { rules, flaw, assessment, ..default() };
    }

    pub fn is_improving(&self) -> bool {
        self.improving.is_some()
    }

    pub fn is_playable(&self) -> bool {
        self.rules.is_some()
    }
}

pub fn plugin(app: &mut App) {
    let is_editing = in_state(Mode::Editor).and_then(resource_exists::<Editor>);
    app.add_observer(improve)
        .add_systems(PreUpdate, take_improvement.run_if(is_editing.clone()).in_set(FrameSet::Queue))
        .add_systems(PreUpdate, assess.run_if(is_editing).in_set(FrameSet::Respond))
        .add_systems(OnExit(Mode::Editor), |mut editor: ResMut<Editor>| editor.verdict = default());
}

fn assess(
    mut editor: ResMut<Editor>,
    mut solver: ResMut<SolverQueue>,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
) {
    let Verdict { rules: Some(rules), assessing, assessment, .. } = &mut editor.bypass_change_detection().verdict
    else {
        return;
    };
    let start = || (solver.start(AssessPuzzle(rules.clone())), Some(now.get()));
    let (pending, since) = assessing.get_or_insert_with(start);
    let answer = pending.take_answer();
    match since.map(|since| since + PATIENCE) {
        Some(due) if answer.is_none() && now.get() < due => redraw.frame_at(due),
        _ if answer.is_some() || since.is_some() => {
            *since = None;
            *assessment = answer;
            editor.set_changed();
        }
        _ => {}
    }
}

fn improve(improve: On<Improve>, editing: If<Editing>, mut solver: ResMut<SolverQueue>) {
    let Editing { editor, mut notices, .. } = editing.0;
    let Editor { verdict, limit, draft, density, .. } = editor.into_inner();
    verdict.improving = match *improve {
        Improve::Cancel => None,
        Improve::Clues(task) => {
            let job = verdict.rules.clone().map(|rules| ChangeClues { rules, task, limit: *limit });
            job.map(|job| Improvement::Clues(task, solver.start(job)))
        }
        Improve::Scatter => {
            let grid = draft.layout.outline(draft.layers());
            let usual = (*density * grid.cell_count() as f32).round() as usize;
            let mines = Some(draft.layout.deal().mines.len()).filter(|&count| count > 0).unwrap_or(usual);
            let file = PresetFile { name: "-".into(), ..draft.file.clone() };
            let rules =
                file.rules_on(&grid, mines as u64).map_err(|it| notices.tell(say!("editor-refused", cause = it.cause)));
            let job =
                |rules: Rules| FindDeal { start: usual_start(&rules), rules, seed: fresh_seed(), is_seed_named: false };
            rules.ok().map(|rules| Improvement::Mines(solver.start(job(rules))))
        }
    };
}

fn take_improvement(mut editing: Editing) {
    let outcome = match &editing.editor.verdict.improving {
        Some(Improvement::Clues(task, pending)) if let Some(change) = pending.take_answer() => {
            let task = *task;
            Some(change_clues(&mut editing, task, change))
        }
        Some(Improvement::Mines(pending)) if let Some(found) = pending.take_answer() => match found {
            Some(Ok(deal)) => {
                editing.change(true, |draft| {
                    let marks = draft.layout.marks.iter_mut().filter(|mark| **mark != LayoutMark::Hole);
                    marks.for_each(|mark| *mark = LayoutMark::SAFE);
                    deal.mines.iter().for_each(|&mine| draft.paint(mine, Brush::Mine, true));
                });
                None
            }
            failure => Some(failure.and_then(Result::err).unwrap_or(say!("no-fair-board"))),
        },
        _ => return,
    };
    editing.editor.verdict.improving = None;
    editing.editor.verdict.outcome = outcome;
}

/// Makes the change, and says what it was.
fn change_clues(editing: &mut Editing, task: ClueTask, change: Option<ClueChange>) -> Phrase {
    let Some(ClueChange { deal, is_best }) = change else {
        return if task == ClueTask::OpenFewest { say!("puzzle-too-tangled") } else { say!("editor-not-solvable-yet") };
    };
    let old = editing.editor.draft.layout.deal();
    let opened = old.given.iter().flatten().count().abs_diff(deal.given.iter().flatten().count());
    let (silenced, best) = (deal.silent.len() - old.silent.len(), if is_best { "yes" } else { "no" });
    editing.change(true, |draft| draft.layout = Layout::of(&draft.layout.outline(1), &deal));
    match task {
        ClueTask::OpenFewest if opened == 0 => say!("editor-opened-none"),
        ClueTask::OpenFewest => say!("editor-opened", count = opened, best = best),
        ClueTask::RemoveSpare if opened + silenced == 0 => say!("editor-trimmed-none"),
        ClueTask::RemoveSpare => say!("editor-trimmed", covered = opened, silenced = silenced),
    }
}
