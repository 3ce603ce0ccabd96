//! What is wrong with the mods or the chosen game, shown for as long as it is.

use bevy::prelude::*;

use crate::{
    content::mods::Mods,
    frame_order::UiSet,
    game::ChosenGame,
    logic::{message::say, problem::Problem},
    theme::Icon,
    ui::{
        AddDialog, Cards, Dialog, Element, GAP, LARGE_GAP, Menu, MenuPlace, SMALL, ShowDialog, Urgency, Weight,
        Widgets, with_quotes,
    },
};

#[derive(Resource, Default, Deref)]
struct Problems(Vec<Problem>);

pub fn plugin(app: &mut App) {
    let may_have_changed = resource_changed::<Mods>.or_eager(resource_changed::<ChosenGame>);
    app.init_resource::<Problems>().add_dialog(Dialog::Problems, describe_problems).add_systems(
        Update,
        (list_problems.run_if(may_have_changed), offer_first_problem).chain().in_set(UiSet::Offer),
    );
}

fn list_problems(mods: Res<Mods>, choice: Res<ChosenGame>, mut problems: ResMut<Problems>) {
    problems.0 = Vec::from_iter(choice.problem.clone());
    problems.0.extend(mods.problems().into_iter().filter(|problem| Some(problem) != choice.problem.as_ref()));
}

fn offer_first_problem(ui: Widgets, problems: Res<Problems>, mut cards: ResMut<Cards>, mut menu: ResMut<Menu>) {
    let Some(problem) = problems.first() else { return };
    let (file, count) =
        (problem.source.rsplit(['/', '\\']).next().unwrap_or_default(), say!("problems-count", count = problems.len()));
    let words = ui.card_message(Icon::Warning, ui.colors().danger, &problem.clone().within(file));
    cards.offer(Urgency::ModProblem, words, [ui.button(count.clone(), ShowDialog(Dialog::Problems), Weight::Plain)]);
    menu.offer(MenuPlace::Problems, count, ShowDialog(Dialog::Problems));
}

fn describe_problems(ui: Widgets, problems: Res<Problems>) -> Element {
    let entries = problems.iter().map(|problem| {
        let place = match problem.place {
            Some((line, column)) => format!("{}:{line}:{column}", problem.source),
            None => problem.source.clone(),
        };
        Element::column(2.0).with(ui.text(place, SMALL, ui.colors().danger)).with(ui.body(with_quotes(&problem.cause)))
    });
    let note = ui.note(if problems.is_empty() { say!("problems-none") } else { say!("problems-note") });
    let body = Element::column(LARGE_GAP).with_all(entries).with(note).padded(GAP, GAP);
    ui.dialog(say!("problems"), 560.0, Element::column(0.0).with(body))
}
