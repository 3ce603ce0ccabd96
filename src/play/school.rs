//! A lesson or a drill on the table.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Coach, EcsCells, Profile, Purpose, Request, Requests, Round, Step, Thinker, TurnEnded, coach, saves, table,
};
use crate::{
    content::lessons::{self, Drill, Lesson, Task},
    logic::{
        hints::{Odds, Page},
        message::Phrase,
        random::fresh_seed,
        replay::Replay,
        rules::Action,
        solver::{self, Position},
    },
    thinking::Question,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// With [`School::drilled`].
    Lesson(Arc<Lesson>, Option<u32>),
    Drill(&'static str),
    /// Past a step that is only read, or from the end to what follows.
    GoOn,
}

#[derive(Resource)]
pub struct School {
    pub lesson: Arc<Lesson>,
    pub step: usize,
    safe_at_first: u32,
    /// In a drill, how many positions have been solved before this one.
    pub drilled: Option<u32>,
}

impl School {
    /// `None` at the end.
    pub fn current(&self) -> Option<&lessons::Step> {
        self.lesson.steps.get(self.step)
    }

    pub fn waits_for_a_move(&self) -> bool {
        self.current().is_some_and(|step| step.task != Task::Read)
    }

    pub fn title(&self) -> Phrase {
        Phrase::new(self.lesson.title.clone(), vec![("pattern", (&self.lesson.id).into())])
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        follow_lesson.after(coach::follow_game).in_set(Step::Record).run_if(resource_exists::<School>),
    );
}

pub(super) fn obey(world: &mut World, study: Study) {
    match (study, world.get_resource_mut::<School>()) {
        (Study::Lesson(lesson, drilled), _) => begin(world, Some(lesson), drilled),
        (Study::Drill(pattern), _) => ask_for_drill(world, pattern.into()),
        (Study::GoOn, None) => {}
        (Study::GoOn, Some(mut school)) => match (school.current(), school.drilled, school.lesson.id.clone()) {
            (Some(_), ..) => school.step += usize::from(!school.waits_for_a_move()),
            (None, Some(_), pattern) => ask_for_drill(world, pattern),
            (None, None, id) => begin(world, Lesson::all().flatten().skip_while(|lesson| lesson.id != id).nth(1), None),
        },
    }
}

fn ask_for_drill(world: &mut World, pattern: String) {
    let question = Question::Drill(pattern, fresh_seed());
    world.resource_scope(|world, mut thinker: Mut<Thinker>| thinker.ask(question, world.resource()));
}

pub(super) fn begin_drill(world: &mut World, drill: &Drill) {
    let same = world.get_resource::<School>().filter(|school| school.lesson.id == drill.pattern);
    let solved = same.and_then(|school| Some(school.drilled? + u32::from(school.current().is_none())));
    world
        .resource_mut::<Requests>()
        .push_back(Request::Study(Study::Lesson(Arc::new(drill.lesson()), solved.or(Some(0)))));
}

pub(super) fn begin_again(world: &mut World) {
    let School { lesson, drilled, .. } = world.resource();
    begin(world, Some(lesson.clone()), *drilled);
}

/// With no lesson left, the player's own game comes back.
fn begin(world: &mut World, lesson: Option<Arc<Lesson>>, drilled: Option<u32>) {
    let Some(lesson) = lesson else { return world.resource_mut::<Requests>().push_front(Request::Leave) };
    _ = world.run_system_cached(saves::save_now);
    let replay = Replay { label: default(), rules: lesson.rules.clone(), log: lesson.log.clone() };
    table::start(world, Round::of_replay(&replay, Purpose::Lesson));
    world.resource_mut::<Round>().log = replay.log;
    table::follow_log(world);
    let safe_at_first = world.resource::<Round>().game.safe_left();
    world.insert_resource(School { lesson, step: 0, safe_at_first, drilled });
}

/// Whether the move is wrong, and so is explained instead of made.
pub(super) fn refuse(
    In(action): In<Action>,
    school: Option<Res<School>>,
    round: Res<Round>,
    cells: EcsCells,
    mut coach: ResMut<Coach>,
) -> bool {
    let free_play = lessons::Step::anything();
    let step = school.as_ref().map(|school| school.current().unwrap_or(&free_play));
    step.and_then(|step| step.objection(&round.game, &cells, action)).map(|pages| coach.show(pages)).is_some()
}

fn follow_lesson(
    mut school: ResMut<School>,
    (round, cells): (Res<Round>, EcsCells),
    (mut coach, mut profile): (ResMut<Coach>, ResMut<Profile>),
    mut turns: MessageReader<TurnEnded>,
) {
    let has_moved = turns.read().count() > 0;
    if !has_moved && !school.is_changed() {
        return;
    }
    // A learner who goes on without being told to has read enough.
    school.step += usize::from(has_moved && school.current().is_some_and(|step| step.task == Task::Read));
    while school.current().is_some_and(|step| step.is_done(&round.game, &cells, school.safe_at_first)) {
        (school.step, school.safe_at_first) = (school.step + 1, round.game.safe_left());
    }
    coach.show(Vec::new());
    coach.backdrop = school.current().map(|step| {
        let position = (step.task == Task::Guess).then(|| Position::of(&round.game, &cells));
        let odds = position.and_then(|position| Some(Odds::of(&position, &solver::analyse(&position).ok()?)));
        Page { odds, ..Page::new(school.title(), step.cells_to_look_at(round.rules())) }
    });
    let id = &school.lesson.id;
    if school.current().is_none() && school.drilled.is_none() && !profile.settings.lessons_done.contains(id) {
        profile.change(|settings| _ = settings.lessons_done.insert(id.clone()));
    }
}
