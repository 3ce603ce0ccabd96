//! The one slim bar: the preset's name, the counter, the face, the clock and the menu.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Intent, Model, Sheet,
    element::{El, Role},
    kit::{BODY, GAP, HAIR, Kit, LARGE, SMALL, TARGET, Weight, shortened},
};
use crate::{
    content::{settings::KeyAction, setup::guessing_label},
    logic::message::say,
    play::{Help, Pace, Phase, Purpose, Request},
    skin::{Icon, Mood, Picture},
    view::BAR_HEIGHT,
};

const SEGMENT_HEIGHT: f32 = 32.0;

pub(super) fn bar(kit: Kit, model: &Model, pace: &mut Pace) -> El {
    let (round, colors, narrow) = (&model.round, kit.colors(), kit.screen.is_narrow());
    let (now, elapsed) = (model.now.get(), round.clock.elapsed(model.now.get()));
    // Against a limit the clock counts down, and shows 0 only when the time is up.
    let (seconds, to_next) = match round.rules().time_limit.map(|limit| limit.saturating_sub(elapsed)) {
        Some(left) => (left.as_secs_f64().ceil(), (left.as_secs_f64() - 1e-6).rem_euclid(1.0) + 1e-6),
        None => (elapsed.as_secs_f64().floor(), 1.0 - elapsed.as_secs_f64().fract()),
    };
    if round.clock.is_running() {
        pace.frame_at(now + Duration::from_micros((to_next * 1e6).round() as u64));
    }
    let (mines, seconds) = (i64::from(round.game.mines_left()), seconds as i64);
    let clock_ink = if round.rules().time_limit.is_some() { colors.danger } else { colors.muted };
    // Both are as wide as either may need to be, which keeps the face in the middle.
    let places = [mines, seconds, round.rules().mines.into()]
        .map(|value| value.to_string().len())
        .into_iter()
        .fold(3, usize::max);
    let (counter_width, flag, clock) = match kit.is_bevelled() || narrow {
        true if kit.is_bevelled() => (places as f32 * SEGMENT_HEIGHT * Picture::Segments(0).aspect() + 4.0, None, None),
        true => (places as f32 * 13.5, None, None),
        false => (
            places as f32 * 13.5 + 28.0,
            Some(El::picture(Picture::Flag, 22.0)),
            Some(El::picture(Picture::Icon(Icon::Clock, clock_ink), 22.0)),
        ),
    };
    let counter = |value, icon, justify| {
        counter(kit, value, places, icon).justified(justify).styled(|node| node.width = px(counter_width))
    };

    let mood = match model.phase.get() {
        Phase::Won => Mood::Won,
        Phase::Lost => Mood::Lost,
        Phase::Asking => Mood::Tense,
        _ if model.hand.pressing.is_some() && round.takes_moves() => Mood::Tense,
        _ => Mood::Calm,
    };
    let named = |label, control| kit.named(label, control);
    let weight = if kit.is_bevelled() { Weight::Plain } else { Weight::Quiet };
    let face = El::picture(Picture::Face(mood), 32.0);
    let face =
        kit.picture_button(face, named(say!("new-game"), KeyAction::NewGame), Intent::Play(Request::NewGame), weight);
    let gap = if narrow { HAIR } else { 12.0 };
    let middle = El::row(gap).with(counter(mines, flag, JustifyContent::End)).with(face).with(counter(
        seconds,
        clock,
        JustifyContent::Start,
    ));

    let lives = round.game.lives().map(|lives| {
        let heart = El::picture(Picture::Icon(Icon::Heart, colors.danger), 18.0);
        El::row(2.0)
            .padded(HAIR, 0.0)
            .with(heart)
            .with(kit.bold(lives.min(99).to_string(), BODY, colors.text).unbroken())
    });
    let pause = match model.phase.get() {
        Phase::Paused => kit.icon_button(
            Icon::Play,
            named(say!("resume"), KeyAction::Pause),
            Intent::Play(Request::Pause(false)),
            Weight::Quiet,
        ),
        phase => kit
            .icon_button(
                Icon::Pause,
                named(say!("pause"), KeyAction::Pause),
                Intent::Play(Request::Pause(true)),
                Weight::Quiet,
            )
            .enabled_if(*phase == Phase::Playing && round.purpose == Purpose::Play),
    };
    let hint =
        kit.icon_button(Icon::Hint, named(say!("hint"), KeyAction::Hint), Intent::help(Help::Hint), Weight::Quiet);
    let hint = hint.enabled_if(round.takes_moves() || model.coach.verdict.is_some() || model.viewer.is_some());
    let menu =
        kit.icon_button(Icon::Menu, named(say!("menu"), KeyAction::Decline), Intent::Show(Sheet::Menu), Weight::Quiet);
    let right =
        El::row(0.0).justified(JustifyContent::End).with(lives).with((!narrow).then_some(pause)).with(hint).with(menu);

    let beside_middle = kit.screen.logical().x - 2.0 * (counter_width + gap + GAP) - TARGET;
    let (right, name_room) = match narrow {
        true => (right.clone(), beside_middle - TARGET * right.children.len() as f32),
        false => (right.growing(), beside_middle / 2.0 - 56.0),
    };
    let size = if narrow { SMALL } else { BODY };
    let date = round.setup.date().map(|date| date.to_string());
    let promise = guessing_label(round.rules()).filter(|_| model.school.is_none());
    // Where there is no room for the year, the day and the month still tell the days apart.
    let promise = match &date {
        Some(date) if shortened(date, name_room, SMALL) != *date => Some(date["2000-".len()..].to_owned()),
        Some(date) => Some(date.clone()),
        None => promise.map(|label| shortened(&label.to_string(), name_room, SMALL)),
    };
    let promise = promise.map(|text| kit.note(text).unbroken());
    let name = model.title();
    let speech = kit.named(say!("bar-presets", name = &name), KeyAction::Presets);
    // A board that goes by its size and its mines does without the mines, rather than cut their word short.
    let is_too_long = date.is_some() || shortened(&name, name_room, size) != name;
    let name = if is_too_long { name.split([',', '，']).next().unwrap_or_default() } else { &name };
    let name = kit.bold(shortened(name, name_room, size), size, colors.text).unbroken();
    let name = El::column(0.0).with(name).with(promise);
    let chevron = (!narrow).then(|| El::picture(Picture::Icon(Icon::Down, colors.muted), 20.0));
    let presets = kit.control(Intent::Show(Sheet::Presets), Weight::Quiet).padded(if narrow { HAIR } else { GAP }, 0.0);
    let presets = presets.styled(|node| node.column_gap = px(2)).with(name).with(chevron).spoken(speech);

    let bar = El::row(0.0)
        .with(El::row(0.0).growing().with(presets))
        .with(middle)
        .with(right)
        .padded(if narrow { HAIR } else { GAP }, 0.0);
    let bar =
        bar.acting_as(Role::Panel).pinned([px(0), px(0), px(0), auto()]).styled(|node| node.height = px(BAR_HEIGHT));
    bar.filled(colors.background)
}

fn counter(kit: Kit, value: i64, places: usize, icon: Option<El>) -> El {
    if !kit.is_bevelled() {
        let figure = kit.bold(value.to_string().replace('-', "−"), LARGE, kit.colors().text).unbroken();
        return El::row(6.0).with(icon).with(figure);
    }
    let segments = |digit: char| El::picture(Picture::Segments(digit.to_digit(10).unwrap_or(10)), SEGMENT_HEIGHT);
    kit.surface(El::row(0.0).with_all(format!("{value:0places$}").chars().map(segments)), kit.colors().text, 0.0, false)
}
