//! The game in a page: its link, its wake-ups, its files and its errands.

use std::process::ExitCode;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use wasm_bindgen::closure::Closure;

use super::{
    files::{File, FileOpener},
    pacing::{self, Alarm},
};
use crate::{
    content::{
        languages::Language,
        mods::{Mods, Rgb, id_of_opened},
        settings::KeyAction,
        setup::{Options, link},
    },
    logic::{
        formats::{self, FileKind},
        message::{Phrase, say},
        preset::Preset,
        problem::Problem,
    },
    platform::{
        storage::{Store, Upload},
        web::page,
    },
    play::{Choice, Launch, Profile, Round, Stage, Step, System},
    screens::{Change, Errand, Form, Intent, Sheets, Speech},
    skin::Skin,
    view::{Console, Hand, Screen, Viewport},
};

pub fn open() -> ExitCode {
    if crate::thinking::serves_as_worker() {
        return ExitCode::SUCCESS;
    }
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mods = Mods::new(Store);
    let parameters: Vec<_> =
        page::parameters().as_chunks().0.iter().cloned().map(|[name, value]| (name, value)).collect();
    let language = parameters.iter().find(|(name, _)| name == "lang").and_then(|(_, tag)| Language::find(tag));
    let options = link::read(&parameters, &mods);

    let mut app = App::new();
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
    let engine = super::engine::plugins(&mut app, window);
    app.add_plugins((engine, pacing::plugin));
    page::on_wake(Closure::<dyn Fn()>::new(pacing::waker(&app)).into_js_value());
    // Timers round down, and one that came early would cost a second frame.
    app.insert_resource(Alarm(Box::new(|delay| page::wake_after(delay.map(|delay| delay.as_secs_f64() * 1e3 + 2.0)))))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::crashed(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .insert_resource(Linked(options.clone().unwrap_or_default()))
        .add_systems(OnEnter(Stage::Running), page::ready)
        .add_systems(OnEnter(Stage::Failed), page::ready)
        .add_systems(PreUpdate, (follow_page, open_files).in_set(Step::Input))
        .add_systems(PreUpdate, (run_errands, keep_address_true.run_if(resource_exists::<Linked>)).in_set(Step::Record))
        .add_systems(PostUpdate, inform_page.run_if(in_state(Stage::Running)));
    if parameters.iter().any(|(name, _)| name == "console") {
        app.insert_resource(Console::new(page::print));
    }
    super::add_game(
        &mut app,
        Launch { store: Store, mods, options: options.clone().unwrap_or_default(), playlist: None, language },
    );
    let notice = options.err().map(|problem| say!("link-unusable", problem = Phrase::from(problem)));
    app.world_mut().resource_mut::<Profile>().notices.extend(notice);
    app.world_mut().resource_mut::<Hand>().touches = page::has_touch();
    app.run();
    ExitCode::SUCCESS
}

/// The game that the page's address names.
#[derive(Resource)]
struct Linked(Options);

/// Once another game is on screen the address stops naming one, so that a reload opens what was on screen.
fn keep_address_true(linked: Res<Linked>, choice: Res<Choice>, round: Res<Round>, mut commands: Commands) {
    let is_taken_over = round.options.is_none() && round.is_under_way();
    if is_taken_over || !choice.options.names_same_game(&linked.0) {
        page::drop_parameters(
            page::parameters().into_iter().step_by(2).filter(|it| link::is_game_parameter(it)).collect(),
        );
        commands.remove_resource::<Linked>();
    }
}

fn follow_page(screen: Res<Screen>, mut profile: ResMut<Profile>, mut viewport: ResMut<Viewport>) {
    // The language's font may have come.
    if profile.wanted_language().tag != Language::current().tag {
        profile.speak();
        if profile.wanted_language().tag == Language::current().tag {
            profile.set_changed();
        }
    }
    let [dark, high_contrast, reduced_motion] =
        ["color-scheme: dark", "contrast: more", "reduced-motion: reduce"].map(page::prefers);
    profile.map_unchanged(|profile| &mut profile.system).set_if_neq(System { dark, high_contrast, reduced_motion });
    if let Some(&[factor, x, y]) = page::take_pinch().as_deref() {
        viewport.zoom(factor, Some(Vec2::new(x, y) * screen.pixel_ratio));
    }
}

fn inform_page(skin: Res<Skin>, profile: Res<Profile>, sheets: Res<Sheets>, speech: Res<Speech>) {
    if speech.is_changed() {
        page::speak(speech.count, &speech.latest, speech.screen.clone());
    }
    if profile.is_changed() {
        page::use_language(Language::current().tag, profile.settings.language.as_deref());
    }
    if skin.is_changed() || profile.is_changed() {
        let colors = &skin.theme.colors;
        let css =
            [colors.background, colors.text, colors.accent].map(|Rgb([r, g, b])| format!("#{r:02x}{g:02x}{b:02x}"));
        page::use_colors(css.into(), profile.settings.theme.is_some());
    }
    if profile.is_changed() || sheets.is_changed() {
        let keys = KeyAction::ALL.iter().map(|&control| profile.settings.key(control).to_owned());
        page::claim_keys(keys.collect(), sheets.current().is_some());
    }
}

fn run_errands(mut errands: MessageReader<Errand>, mut form: ResMut<Form>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(options) => page::copy(&link::url(&page::address(), options)),
            Errand::OpenFile => page::pick_file(),
            Errand::CopyText(text) => page::copy(text),
            Errand::OpenModsFolder => {}
            Errand::Vibrate => page::vibrate(),
            Errand::Ask(field) => form.type_text(*field, &page::ask(&field.label().to_string()).unwrap_or_default()),
        }
    }
}

fn open_files(mut opener: FileOpener) {
    let read = |file: page::OpenedFile| {
        let (name, size, bytes) = (file.name(), file.size() as u64, file.bytes());
        match FileKind::of(&name, bytes.as_deref().unwrap_or_default()) {
            FileKind::Export => Ok(File::Export(Upload { number: file.number(), name, size })),
            kind => {
                formats::require_within(size, kind.limit()).map_err(|cause| Problem::of(&name, cause))?;
                let bytes = bytes.ok_or_else(|| Problem::of(&name, say!("file-not-plain")))?;
                Ok(File::Read { name, bytes })
            }
        }
    };
    opener.open(page::take_files().into_iter().map(read).collect(), open_mod);
}

/// Only a good mod is kept, since there is no editor here to mend a broken one.
fn open_mod(
    kind: FileKind,
    name: &str,
    bytes: &[u8],
    mods: &mut Mods,
    profile: &mut Profile,
) -> Result<Intent, Problem> {
    let (id, text) = (id_of_opened(name), formats::decode(bytes)?);
    if kind == FileKind::Theme {
        mods.save_theme(&id, &text)?.into_iter().for_each(|notice| profile.tell(notice));
        return Ok(Intent::Change(Change::Theme(Some(id))));
    }
    mods.check_theme_of(&Preset::parse(bytes, name)?)?;
    mods.save(&id, &text).unwrap_or_else(|notice| profile.tell(notice));
    Ok(Intent::choose(&id))
}
