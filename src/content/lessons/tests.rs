//! Every lesson and drill can be followed.

use super::*;
use crate::logic::{
    explanation::explain,
    message::percent,
    solver::{self, Position},
};
use crate::testing::shipped_mods;

/// The moves that a step asks for, as the board stands.
fn answer(step: &LessonStep, game: &GameState, cells: &impl Cells) -> Vec<Action> {
    let (position, cell) =
        (Position::of(game, cells), |&(x, y): &ColumnAndRow| game.rules().grid().cell(x, y).unwrap());
    let analysis = solver::analyse(&position).unwrap();
    match &step.task {
        Task::Read => Vec::new(),
        Task::Open(point) => vec![Action::Open(cell(point))],
        Task::Flag(points) => points.iter().map(|point| Action::Flag(cell(point))).collect(),
        Task::Chord(point) => vec![Action::Chord(cell(point))],
        _ => Vec::from_iter(position.openable().min_by_key(|&cell| percent(analysis.chance(cell))).map(Action::Open)),
    }
}

/// In no layout that fits does a group hold other than its count, and every letter is on a number.
fn assert_shading_is_true(page: &Page, game: &GameState, cells: &impl Cells) {
    let position = Position::of(game, cells);
    let covered: Vec<_> = position.covered().collect();
    assert!(page.letters.iter().all(|&(cell, _)| position.count(cell).is_some()));
    for layout in (0..1_u32 << covered.len()).filter(|layout| layout.count_ones() == game.rules().mines) {
        let is_mine = |cell: &Cell| covered.iter().position(|it| it == cell).is_some_and(|bit| layout >> bit & 1 == 1);
        let is_met = |cell| {
            position
                .count(cell)
                .is_none_or(|count| game.rules().topology.around(cell).filter(is_mine).count() == usize::from(count))
        };
        for group in page.groups.iter().filter(|_| game.rules().grid().cells().all(is_met)) {
            let mines = group.cells.iter().copied().filter(is_mine).count() as i32;
            assert!(
                (group.bound.least().unwrap_or(0)..=group.bound.most().unwrap_or(mines)).contains(&mines),
                "{group:?}"
            );
        }
    }
}

#[test]
fn the_lessons_on_chains_and_supposing_have_no_easier_way() {
    for lesson in
        shipped_mods().lessons().into_iter().filter(|lesson| ["chains", "supposing"].contains(&lesson.id.as_str()))
    {
        let (game, cells) = lesson.log.replay(&lesson.rules);
        let position = Position::of(&game, &cells);
        let analysis = solver::analyse(&position).unwrap();
        assert!(solver::patterns(&position).is_empty());
        assert_eq!(explain(&position, &analysis, analysis.safe(&position), None).len(), 2);
    }
}

#[test]
fn every_lesson_can_be_followed_and_no_allowed_move_loses() {
    let lessons: Vec<_> = shipped_mods().lessons();
    assert_eq!(lessons.len(), 13);
    for lesson in lessons {
        let (mut game, mut cells) = lesson.log.replay(&lesson.rules);
        for (index, step) in lesson.steps.iter().enumerate() {
            assert_shading_is_true(&lesson.page(index, say!("hint")), &game, &cells);
            if step.task == Task::Read {
                continue;
            }
            let safe_at_first = game.safe_left();
            assert!(!step.is_done(&game, &cells, safe_at_first), "{}", step.text);
            while !step.is_done(&game, &cells, safe_at_first) {
                for mine in lesson
                    .rules
                    .grid()
                    .cells()
                    .filter(|&cell| cells.get(cell).mine && cells.get(cell).mark != Mark::Flag)
                {
                    assert!(
                        lesson.objection(index, &game, &cells, Action::Open(mine)).is_some()
                            || step.task == Task::Guess
                    );
                }
                for action in answer(step, &game, &cells) {
                    assert_eq!(lesson.objection(index, &game, &cells, action), None, "{}", step.text);
                    assert_ne!(game.play(&mut cells, action), crate::logic::rules::Effect::Nothing, "{}", step.text);
                }
            }
        }
        assert!(game.status() == Status::Won || lesson.id == "guessing", "{}", lesson.id);
    }
}

#[test]
fn a_pencil_mark_is_new_on_the_step_that_makes_it() {
    let lesson = shipped_mods().lessons().into_iter().find(|lesson| lesson.id == "supposing").unwrap();
    let new = |step| lesson.page(step, say!("hint")).marks.iter().filter(|mark| mark.is_new).count();
    assert_eq!([0, 1, 2, 3].map(new), [1, 2, 2, 0]);
}

#[test]
fn a_refusal_shows_no_later_step_and_an_ended_lesson_asks_for_none() {
    let objection = |id, step, cell| {
        let lesson = shipped_mods().lessons().into_iter().find(|lesson| lesson.id == id).unwrap();
        let (game, cells) = lesson.log.replay(&lesson.rules);
        let page = lesson.objection(step, &game, &cells, Action::Open(cell)).map(|mut pages| pages.remove(0));
        (page, lesson)
    };
    let (page, lesson) = objection("one-one", 0, 4);
    assert_eq!(page, Some(lesson.page(0, say!("wrong-too-soon"))));
    assert_eq!(objection("guessing", 2, 3).0, None);
    assert_eq!(objection("guessing", 2, 1).0.unwrap().text.id(), "wrong-riskier");
}

#[test]
fn a_pattern_lesson_or_drill_needs_its_pattern() {
    let lessons: Vec<_> = shipped_mods().lessons();
    let ways_on = |lesson: &Lesson| {
        let (game, cells) = lesson.log.replay(&lesson.rules);
        let position = Position::of(&game, &cells);
        let steps = solver::prove(&position, solver::analyse(&position).unwrap().safe(&position));
        assert!(steps.iter().any(|step| step.clues.len() > 1), "{}", lesson.id);
        solver::patterns(&position)
    };
    for (lesson, pattern) in lessons[3..].iter().zip(PATTERNS) {
        assert!(ways_on(lesson).contains(&Some(pattern)), "{pattern}");
        let drills = [1, 2].map(|seed| Drill::find(pattern.into(), seed).unwrap().lesson());
        assert_ne!(drills[0].log, drills[1].log);
        for mut ways in drills.iter().map(ways_on) {
            ways.dedup();
            assert_eq!(ways, [Some(pattern)]);
        }
    }
}

#[test]
fn a_mistake_in_a_lesson_has_its_place() {
    let text = "(title: \"A\", board: [\"o*\"], ending: \"B\",\n steps: [(text: \"C\", task: Open((2, 0)))])";
    assert_eq!(Lesson::parse("a", text.as_bytes()).unwrap_err().place, Some((2, 9)));
    let text =
        text.replace("task: Open((2, 0))", "shade: [(of: (0, 0), cells: [(1, 0)], mines: Exactly(1))], task: Read");
    assert!(Lesson::parse("a", text.as_bytes()).unwrap_err().to_string().contains("among the `letters`"));
}
