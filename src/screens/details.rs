//! A game's statistics, a replay's review, and the ways to save either.

use super::{
    Intent, Model,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, Weight},
    transport,
};
use crate::{
    logic::{
        formats::byte_sized,
        message::{say, seconds},
        replay::{Figure, Grade},
    },
    play::{Request, Transport, Viewer},
    skin::{Icon, Picture},
};

const WIDTH: f32 = 460.0;
const MOST_MARKS: usize = 40;

pub(super) fn details(kit: Kit, model: &Model) -> El {
    let new_bests = model.archive.outcome(&model.round).map_or(&[][..], |outcome| &outcome.bests.in_style);
    let lines = model.sheets.statistics.iter().flat_map(|it| it.lines()).enumerate().map(|(index, (name, value))| {
        let is_best = Figure::ALL.get(index).is_some_and(|figure| new_bests.contains(figure));
        let best = [
            El::picture(Picture::Icon(Icon::Star, kit.colors().accent), 14.0),
            kit.note(say!("personal-best")).unbroken(),
        ];
        fact(kit.body(name).unbroken().pushing())
            .with_all(best.into_iter().filter(|_| is_best))
            .with(kit.bold(value, BODY, kit.colors().text).unbroken())
    });
    let formats = [(say!("save-replay"), "sfr"), (say!("save-evf"), "evf"), (say!("save-mbf"), "mbf")];
    let is_plain = byte_sized(model.round.rules().grid()).is_some();
    let saves = formats.into_iter().take(if is_plain { 3 } else { 1 }).map(|(label, extension)| {
        kit.button(label, Intent::SaveAs(extension), Weight::Plain).styled(|node| node.flex_grow = 1.0)
    });
    let saves = El::row(GAP).wrapping().with_all(saves);
    let share = model.round.date().filter(|&date| model.profile.days.is_cleared(date)).map(|_| {
        kit.button(
            if model.sheets.copied { say!("copied") } else { say!("daily-share") },
            Intent::ShareDaily,
            Weight::Plain,
        )
    });
    let (body, figures) = (El::column(GAP), El::column(0.0).with_all(lines));
    let (title, body) = match &model.viewer {
        // A review above the figures would push buttons that follow them out of sight.
        Some(viewer) => {
            let heading = kit.heading(say!("details")).padded(GAP, 0.0);
            (say!("review"), body.with(review(kit, viewer)).with(share).with(saves).with(heading).with(figures))
        }
        None => {
            let watch = kit.button(say!("watch-replay"), Intent::WatchReplay, Weight::Strong);
            (say!("details"), body.with(watch).with(share).with(figures).with(saves))
        }
    };
    kit.sheet(title, WIDTH, model.sheets.can_go_back(), body)
}

fn fact(name: El) -> El {
    El::row(GAP).padded(GAP, HAIR).with(name)
}

fn review(kit: Kit, viewer: &Viewer) -> El {
    let Some(review) = &viewer.review else { return kit.note(say!("reviewing")).padded(GAP, HAIR) };
    let badge = |grade| El::row(0.0).sized(22.0, 20.0).with(transport::badge(kit, grade));
    let counts = review.counts().map(|(grade, count)| {
        fact(badge(grade)).with(kit.body(grade.label()).unbroken().pushing()).with(kit.bold(
            count.to_string(),
            BODY,
            kit.colors().text,
        ))
    });
    let marks = review.moves.iter().enumerate().filter(|(_, it)| it.grade > Grade::Unjudged).take(MOST_MARKS).map(
        |(index, it)| {
            let label = El::row(GAP).with(badge(it.grade)).with(kit.body(it.summary()).growing());
            kit.line(
                label,
                Intent::Play(Request::Transport(Transport::Show(index))),
                kit.note(seconds(it.time_ms)).unbroken(),
            )
        },
    );
    El::column(0.0)
        .with(
            viewer.replay.label.player.as_ref().map(|name| kit.note(say!("played-by", name = name)).padded(GAP, HAIR)),
        )
        .with_all(counts)
        .with(kit.rule())
        .with_all(marks)
        .with(El::column(GAP).padded(GAP, GAP).with_all(review.conclusions().into_iter().map(|line| kit.body(line))))
}
