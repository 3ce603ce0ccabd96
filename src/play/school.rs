//! A lesson or a drill on the table.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Coach, EcsCells, Profile, Purpose, Request, Requests, Round, Step, TurnEnded, coach, saves, table};
use crate::{
    generate::fresh_seed,
    hints::Page,
    lessons::{self, Lesson, Task},
    locale::Phrase,
    replay::Tape,
    rules::Action,
    solver::{self, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Lesson(Arc<Lesson>),
    Drill(&'static str),
    /// Past a step that is only read, or from the end to what follows.
    GoOn,
}

#[derive(Resource)]
pub struct School {
    pub lesson: Arc<Lesson>,
    pub step: usize,
    safe_at_first: u32,
    /// A drill's pattern, and how many of its positions have been solved before this one.
    pub drill: Option<(&'static str, u32)>,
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
        (Study::Lesson(lesson), _) => begin(world, Some(lesson), None),
        (Study::Drill(pattern), _) => {
            begin(world, lessons::drill(pattern, fresh_seed()).map(Arc::new), Some((pattern, 0)))
        }
        (Study::GoOn, None) => {}
        (Study::GoOn, Some(mut school)) => match (school.current(), school.drill) {
            (Some(_), _) => school.step += usize::from(!school.waits_for_a_move()),
            (None, Some((pattern, solved))) => {
                begin(world, lessons::drill(pattern, fresh_seed()).map(Arc::new), Some((pattern, solved + 1)));
            }
            (None, None) => {
                let id = school.lesson.id.clone();
                begin(world, Lesson::all().flatten().skip_while(|lesson| lesson.id != id).nth(1), None);
            }
        },
    }
}

/// With no lesson left, the player's own game comes back.
fn begin(world: &mut World, lesson: Option<Arc<Lesson>>, drill: Option<(&'static str, u32)>) {
    let Some(lesson) = lesson else { return world.resource_mut::<Requests>().push_front(Request::Leave) };
    _ = world.run_system_cached(saves::put_aside);
    let tape = Tape { label: default(), rules: lesson.rules.clone(), log: lesson.log.clone() };
    table::start(world, Round::of_tape(&tape, Purpose::Lesson));
    world.resource_mut::<Round>().log = tape.log;
    table::follow_log(world);
    let safe_at_first = world.resource::<Round>().game.safe_left();
    world.insert_resource(School { lesson, step: 0, safe_at_first, drill });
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
        let odds =
            (step.task == Task::Guess).then(|| solver::analyse(&Position::of(&round.game, &cells)).ok()).flatten();
        Page { odds, ..Page::new(school.title(), step.cells_to_look_at(round.rules())) }
    });
    let id = &school.lesson.id;
    if school.current().is_none() && school.drill.is_none() && !profile.settings.lessons_done.contains(id) {
        profile.change(|settings| _ = settings.lessons_done.insert(id.clone()));
    }
}
