//! The game in a page: what its address asks for, and what the page is told of the game.

use std::process::ExitCode;

use bevy::{prelude::*, window::WindowResizeConstraints};

use super::{add_game, engine};
use crate::{
    board::TouchMode,
    content::{
        languages::Language,
        mods::{Mods, Rgb},
        settings::KeyAction,
        setup::link,
    },
    frame_order::FrameSet,
    game::{
        AppState, ChosenGame, CurrentGame, GameInfo, Launch, Mode, Profile, add_asset_sources, open_first_game,
        take_loaded_presets,
    },
    logic::message::{Phrase, say},
    notices::Notices,
    platform::web::{Store, page, window},
    solver_jobs::serves_as_worker,
    theme::ActiveTheme,
    ui::Dialog,
};

pub fn open() -> ExitCode {
    if serves_as_worker() {
        return ExitCode::SUCCESS;
    }
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let parameter = |wanted| parameters().into_iter().find(|(name, _)| name == wanted).map(|(_, value)| value);
    let launch = Launch {
        language: parameter("lang").and_then(|tag| Language::find(&tag)),
        cell_size: parameter("cell-size").and_then(|size| size.parse().ok()),
        print: parameter("console").map(|_| page::print as _),
        ..default()
    };
    let window = Window {
        canvas: Some("canvas".into()),
        fit_canvas_to_parent: true,
        // The page stops only the events that the game uses.
        prevent_default_event_handling: false,
        // The page sizes the canvas. A large first size could pass a phone's limit for textures.
        resolution: (320, 320).into(),
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    add_asset_sources(&mut app, &Store);
    add_game(
        app.add_plugins(engine::plugins(window, bevy::render::RenderPlugin::default())),
        Store,
        Mods::without_presets(Store),
        launch,
    );
    app.insert_resource(TouchMode { has_touch_screen: page::has_touch(), ..default() })
        .add_plugins(window::plugin)
        .add_observer(|_: On<Add, GameInfo>| page::ready())
        .add_systems(OnEnter(AppState::Failed), page::ready)
        .add_systems(OnEnter(AppState::Running), read_address.after(take_loaded_presets).before(open_first_game))
        .add_systems(PreUpdate, use_fetched_language.in_set(FrameSet::Receive))
        .add_systems(PostUpdate, (keep_address_true, inform_page).run_if(any_with_component::<GameInfo>))
        .run();
    ExitCode::SUCCESS
}

fn parameters() -> Vec<(String, String)> {
    page::parameters().as_chunks().0.iter().cloned().map(|[name, value]| (name, value)).collect()
}

/// The address may name a preset, so it is read once those have loaded.
fn read_address(mods: Res<Mods>, mut launch: ResMut<Launch>, mut notices: ResMut<Notices>) {
    match link::read(
        &Vec::from_iter(parameters().into_iter().chain(link::fragment_parameter(&page::fragment()))),
        &mods,
    ) {
        Ok(options) => launch.options = options,
        Err(problem) => notices.tell(say!("link-unusable", problem = Phrase::from(problem))),
    }
}

/// Once another game is on screen the address stops naming one, so that a reload opens what was on screen.
fn keep_address_true(
    launch: Res<Launch>,
    choice: Res<ChosenGame>,
    game: CurrentGame,
    mode: Res<State<Mode>>,
    mut has_analysed: Local<bool>,
    mut is_done: Local<bool>,
) {
    let is_taken_over = game.info.options.is_none() && game.board.is_under_way();
    *has_analysed |= *mode == Mode::Analyser;
    let has_left = match launch.position {
        Some(_) => *has_analysed && *mode != Mode::Analyser,
        None => is_taken_over || !choice.options.names_same_game(&launch.options),
    };
    if !*is_done && has_left {
        page::drop_parameters(
            parameters().into_iter().map(|(name, _)| name).filter(|name| link::is_game_parameter(name)).collect(),
            link::fragment_parameter(&page::fragment()).is_some(),
        );
        *is_done = true;
    }
}

/// Changes to the player's language once its font has come.
fn use_fetched_language(mut profile: ResMut<Profile>) {
    if profile.usable_language().tag != Language::current().tag {
        profile.use_language();
        profile.set_changed();
    }
}

fn inform_page(theme: Res<ActiveTheme>, profile: Res<Profile>, dialog: Res<State<Dialog>>) {
    if profile.is_changed() {
        page::use_language(Language::current().tag, profile.settings.language.as_deref());
    }
    if theme.is_changed() || profile.is_changed() {
        let colors = [theme.colors.background, theme.colors.text, theme.colors.accent];
        page::use_colors(
            colors.map(|Rgb([r, g, b])| format!("#{r:02x}{g:02x}{b:02x}")).into(),
            profile.settings.theme.is_some(),
        );
    }
    if profile.is_changed() || dialog.is_changed() {
        let keys = KeyAction::ALL.iter().map(|&action| profile.settings.key(action).to_owned());
        page::claim_keys(keys.collect(), *dialog != Dialog::Closed);
    }
}
