//! What leaves the game for somebody else: a link to the board, and the replay or the board as a file.

mod keeping;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::CellReader,
    commands::player_commands,
    content::{
        mods::Mods,
        setup::{Carried, Options, link},
    },
    frame_order::UiSet,
    game::{CurrentGame, CurrentGameMut, Mode, Profile},
    game_store::Practice,
    logic::{
        formats::byte_sized,
        generate::usual_start,
        message::say,
        rules::{Deal, FirstClick},
        solver::Position,
    },
    notices::Notices,
    platform::{
        calendar::today,
        clock::Now,
        messages::{JustCopied, PlatformRequest},
    },
    ui::{CloseDialog, Dialog, Element, GAP, Menu, MenuPlace, Slot, Slots, Weight, Widgets},
};

#[derive(Event, Clone, Debug, PartialEq)]
struct CopyLink;

/// Saves the game or its board, in the format with this extension.
#[derive(Event, Clone, Debug, PartialEq)]
struct SaveAs(&'static str);

player_commands!(AtOnce: CopyLink, SaveAs);

pub fn plugin(app: &mut App) {
    let offers = (offer_menu_line.run_if(in_state(Dialog::Menu)), offer_save_buttons.run_if(in_state(Dialog::Details)));
    app.add_plugins(keeping::plugin)
        .add_observer(copy_link)
        .add_observer(save_as)
        .add_systems(Update, offers.in_set(UiSet::Offer));
}

fn copy_link(
    _: On<CopyLink>,
    mut game: CurrentGameMut,
    mode: Res<State<Mode>>,
    mods: Res<Mods>,
    cells: CellReader,
    mut requests: MessageWriter<PlatformRequest>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (board, info) = (&*game.board, &*game.info);
    // Where the mines are dealt for, or would be if somebody had to choose now.
    let start = board.dealing_for.or(board.start).or_else(|| (!board.is_dealt()).then(|| usual_start(board.rules())));
    let is_given = board.rules().first_click == FirstClick::Given;
    let layout = board
        .log
        .deal
        .as_ref()
        .is_some_and(Deal::has_only_mines)
        .then(|| game.as_ref().whole_replay(default()).board());
    let shared = link::SharedGame {
        chosen: info.options.as_ref(),
        preset: &info.setup.id,
        name: &info.setup.name,
        rules: board.rules(),
        seed: board.seed,
        start: start.filter(|_| !is_given),
        board: layout,
    };
    let of_position = || {
        let carried = Carried::of_position(&Position::of(&board.game, &cells.of(game.entity))).ok()?;
        Some(Options { link: Some(carried.into()), ..default() })
    };
    let Some(options) = (if *mode == Mode::Analyser { of_position() } else { link::naming(&shared, &mods) }) else {
        notices.tell(say!("link-impossible"));
        return commands.trigger(CloseDialog);
    };
    requests.write(PlatformRequest::CopyText(link::text(&options)));
    // Whoever has the link can look the mines up. A board that is still to come is dealt now, as theirs will be.
    if *mode == Mode::Play {
        game.make_practice(Practice::Shared);
        if !game.board.is_dealt() && game.board.dealing_for.is_none() {
            game.board.start = start.filter(|_| !is_given);
            game.board.dealing_for = start;
        }
    }
}

fn save_as(
    save: On<SaveAs>,
    game: CurrentGame,
    profile: Res<Profile>,
    now: Res<Now>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let replay = game.signed_replay(now.get(), &profile);
    let name = format!("surefoot-{}-{}ms.{}", today(), replay.label.time_ms, save.0);
    match replay.to_file(&name) {
        Ok(bytes) => profile.download(&name, &bytes, &mut notices),
        Err(problem) => notices.tell(problem.within(name)),
    }
    commands.trigger(CloseDialog);
}

/// The editor has a line of its own.
fn offer_menu_line(just_copied: Res<JustCopied>, mode: Res<State<Mode>>, mut menu: ResMut<Menu>) {
    if mode.is_of_editor() {
        return;
    }
    menu.offer(MenuPlace::CopyLink, just_copied.label(CopyLink, say!("copy-link")), CopyLink);
}

/// Other programs' formats hold only a plain board.
fn offer_save_buttons(ui: Widgets, game: CurrentGame, mut slots: ResMut<Slots>) {
    let is_plain = byte_sized(game.board.grid()).is_some() && game.board.rules().has_plain_deals();
    let formats =
        [(say!("save-replay"), "sfr", true), (say!("save-evf"), "evf", is_plain), (say!("save-mbf"), "mbf", is_plain)];
    let buttons = formats
        .into_iter()
        .filter(|(.., fits)| *fits)
        .map(|(label, extension, _)| ui.button(label, SaveAs(extension), Weight::Plain).stretched());
    slots.fill(Slot::SaveButtons, Element::row(GAP).wrapping().with_all(buttons));
}
