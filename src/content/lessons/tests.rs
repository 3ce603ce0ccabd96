//! Every lesson and drill can be followed.

use super::*;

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

#[test]
fn every_lesson_can_be_followed_and_no_allowed_move_loses() {
    let lessons: Vec<_> = Lesson::all().map(Result::unwrap).collect();
    assert_eq!(lessons.len(), 10);
    for lesson in lessons {
        let (mut game, mut cells) = lesson.log.replay(&lesson.rules);
        for step in lesson.steps.iter().filter(|step| step.task != Task::Read) {
            let safe_at_first = game.safe_left();
            assert!(!step.is_done(&game, &cells, safe_at_first), "{}", step.text);
            while !step.is_done(&game, &cells, safe_at_first) {
                for mine in lesson
                    .rules
                    .grid()
                    .cells()
                    .filter(|&cell| cells.get(cell).mine && cells.get(cell).mark != Mark::Flag)
                {
                    assert!(step.objection(&game, &cells, Action::Open(mine)).is_some() || step.task == Task::Guess);
                }
                for action in answer(step, &game, &cells) {
                    assert_eq!(step.objection(&game, &cells, action), None, "{}", step.text);
                    assert_ne!(game.play(&mut cells, action), crate::logic::rules::Effect::Nothing, "{}", step.text);
                }
            }
        }
        assert!(game.status() == Status::Won || lesson.id == "guessing", "{}", lesson.id);
    }
}

#[test]
fn a_pattern_lesson_or_drill_needs_its_pattern() {
    let lessons: Vec<_> = Lesson::all().flatten().collect();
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
}
