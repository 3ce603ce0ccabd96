//! Lessons and drills on the main board: their steps, and the refusing of wrong moves.

mod screens;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    board::CellReader,
    commands::player_commands,
    content::{
        lessons::{Drill, Lesson, LessonStep, Task},
        mods::Mods,
    },
    frame_order::{FrameSet, Turn, TurnSet},
    game::{Advice, ChooseGame, CurrentGame, GameMessages, GameSwitch, MainQueue, Mode, NextGame, Profile, SameBoard},
    logic::{
        explanation::{Odds, Page},
        message::Phrase,
        random::fresh_seed,
        replay::Replay,
        solver::{self, Position},
    },
    notices::Notices,
    solver_jobs::{FindDrill, Pending, SolverQueue},
};

/// The preset that follows the last lesson.
const FIRST_GAME: &str = "gentle";

#[derive(Event, Clone, Debug, PartialEq)]
enum LessonCommand {
    Start(Arc<Lesson>, Course),
    /// Looks for a position with this pattern.
    Drill(&'static str),
    /// Goes past a step that is only read, or from the end to what follows.
    GoOn,
    GoBack,
}

player_commands!(ReplacesGame: LessonCommand);

/// What a lesson is one of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Course {
    /// With its number, from 1, and how many there are.
    Lessons(usize, usize),
    /// A position counts once, however often it is begun again.
    Drills { is_counted: bool },
}

/// Present in `Mode::Lesson`.
#[derive(Resource)]
struct ActiveLesson {
    lesson: Arc<Lesson>,
    step: usize,
    /// The first step that has shown on the board as it now is. The learner can go back to it, and no further.
    earliest_step: usize,
    /// How many safe cells were covered as the step began. `None` until the lesson's board has been laid out.
    safe_at_first: Option<u32>,
    course: Course,
}

impl ActiveLesson {
    /// `None` at the end.
    fn current(&self) -> Option<&LessonStep> {
        self.lesson.steps.get(self.step)
    }

    fn can_go_back(&self) -> bool {
        self.step > self.earliest_step && self.lesson.steps[self.step - 1].task == Task::Read
    }

    fn waits_for_a_move(&self) -> bool {
        self.current().is_some_and(|step| step.task != Task::Read)
    }
}

#[derive(Resource, Default)]
struct AwaitedDrill(Option<Pending<Option<Drill>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<AwaitedDrill>()
        .add_plugins(screens::plugin)
        .add_observer(carry_out)
        .add_observer(begin_again)
        .add_systems(
            PreUpdate,
            (start_found_drill, follow_edits.run_if(resource_changed::<Mods>)).in_set(FrameSet::Queue),
        )
        .add_systems(Turn, refuse_wrong_move.run_if(resource_exists::<ActiveLesson>).in_set(TurnSet::Check))
        .add_systems(Turn, follow_lesson.in_set(TurnSet::React))
        .add_systems(OnExit(Mode::Lesson), |mut commands: Commands| commands.remove_resource::<ActiveLesson>());
}

fn title_of(lesson: &Lesson) -> Phrase {
    Phrase::new(lesson.title.clone(), vec![("pattern", (&lesson.id).into())])
}

fn carry_out(
    command: On<LessonCommand>,
    active: Option<ResMut<ActiveLesson>>,
    mut drill: ResMut<AwaitedDrill>,
    mut solver: ResMut<SolverQueue>,
    mut switch: ResMut<GameSwitch>,
    mods: Res<Mods>,
    mut commands: Commands,
) {
    let mut find_drill =
        |pattern: &str| drill.0 = Some(solver.start(FindDrill { pattern: pattern.into(), seed: fresh_seed() }));
    match (command.clone(), active) {
        (LessonCommand::Start(lesson, course), _) => {
            let replay = Replay { label: default(), rules: lesson.rules.clone(), log: lesson.log.clone() };
            let mut next = NextGame::of_replay(&replay, Mode::Lesson);
            next.board.log = replay.log;
            next.info.title = Some(title_of(&lesson));
            switch.start(next);
            commands.insert_resource(ActiveLesson { lesson, step: 0, earliest_step: 0, safe_at_first: None, course });
        }
        (LessonCommand::Drill(pattern), _) => find_drill(pattern),
        (LessonCommand::GoBack, Some(mut active)) if active.can_go_back() => active.step -= 1,
        (LessonCommand::GoBack, _) | (LessonCommand::GoOn, None) => {}
        (LessonCommand::GoOn, Some(active)) if active.waits_for_a_move() => {}
        (LessonCommand::GoOn, Some(mut active)) if active.current().is_some() => active.step += 1,
        (LessonCommand::GoOn, Some(active)) => match active.course {
            Course::Drills { .. } => find_drill(&active.lesson.id),
            Course::Lessons(number, count) => match mods.lessons().into_iter().nth(number) {
                Some(next) => commands.trigger(LessonCommand::Start(next, Course::Lessons(number + 1, count))),
                None => commands.trigger(ChooseGame::preset(FIRST_GAME)),
            },
        },
    }
}

fn begin_again(_: On<SameBoard>, active: Option<Res<ActiveLesson>>, mut commands: Commands) {
    if let Some(active) = active {
        commands.trigger(LessonCommand::Start(active.lesson.clone(), active.course));
    }
}

/// Begins a lesson anew once its file has been changed.
fn follow_edits(active: If<Res<ActiveLesson>>, mods: Res<Mods>, mut queue: MainQueue) {
    let lessons = if matches!(active.course, Course::Lessons(..)) { mods.lessons() } else { Vec::new() };
    let index = lessons.iter().rposition(|lesson| lesson.id == active.lesson.id);
    if let Some(index) = index.filter(|_| !lessons.contains(&active.lesson) && !queue.will_replace_game()) {
        queue.push(LessonCommand::Start(lessons[index].clone(), Course::Lessons(index + 1, lessons.len())));
    }
}

fn start_found_drill(awaited: Res<AwaitedDrill>, mut queue: MainQueue) {
    if let Some(Some(drill)) = awaited.0.as_ref().and_then(Pending::take_answer) {
        queue.push(LessonCommand::Start(Arc::new(drill.lesson()), Course::Drills { is_counted: false }));
    }
}

/// A wrong move is explained instead of made.
fn refuse_wrong_move(
    active: Res<ActiveLesson>,
    game: CurrentGame,
    cells: CellReader,
    mut queue: MainQueue,
    mut advice: ResMut<Advice>,
) {
    let Some(action) = queue.move_to_check() else { return };
    if let Some(pages) = active.lesson.objection(active.step, &game.board.game, &cells.of(game.entity), action) {
        advice.show(pages);
        queue.cancel_move();
    }
}

fn follow_lesson(
    mut news: GameMessages,
    active: Option<ResMut<ActiveLesson>>,
    game: CurrentGame,
    cells: CellReader,
    mut drill: ResMut<AwaitedDrill>,
    mut advice: ResMut<Advice>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    if news.has_new_game() {
        drill.0 = None;
    }
    let has_moved = news.last_turn().is_some();
    let Some(mut active) = active.filter(|active| has_moved || active.is_changed()) else { return };
    let (state, cells) = (&game.board.game, cells.of(game.entity));
    // A learner who goes on without being told to has read enough.
    while has_moved && active.current().is_some_and(|step| step.task == Task::Read) {
        active.step += 1;
    }
    let mut safe_at_first = active.safe_at_first.unwrap_or(state.safe_left());
    while active.current().is_some_and(|step| step.is_done(state, &cells, safe_at_first)) {
        active.step += 1;
        safe_at_first = state.safe_left();
    }
    active.safe_at_first = Some(safe_at_first);
    if has_moved {
        active.earliest_step = active.step;
    }
    advice.close();
    advice.backdrop = active.current().map(|step| {
        let position = (step.task == Task::Guess).then(|| Position::of(state, &cells));
        let odds = position.and_then(|position| Some(Odds::of(&position, &solver::analyse(&position).ok()?)));
        Page { odds, ..active.lesson.page(active.step, title_of(&active.lesson)) }
    });
    if active.current().is_none() {
        remember(&mut active, &mut profile, &mut notices);
    }
}

fn remember(finished: &mut ActiveLesson, profile: &mut Profile, notices: &mut Notices) {
    let id = &finished.lesson.id;
    match &mut finished.course {
        Course::Lessons(..) if !profile.settings.lessons_done.contains(id) => {
            profile.change(notices, |settings| _ = settings.lessons_done.insert(id.clone()));
        }
        Course::Drills { is_counted: is_counted @ false } => {
            *is_counted = true;
            // Another window may have solved some meanwhile.
            profile.reload_settings(notices);
            let solved = profile.settings.drills_solved.get(id).map_or(1, |solved| solved.saturating_add(1));
            profile.change(notices, |settings| _ = settings.drills_solved.insert(id.clone(), solved));
        }
        _ => {}
    }
}
