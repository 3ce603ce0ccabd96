//! Chooses the theme, from the settings, the preset and the system's preferences.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::{current::GameInfo, profile::Profile, states::AppState};
use crate::{
    content::mods::Mods,
    frame_order::FrameSet,
    platform::messages::SystemPreferences,
    theme::{ActiveTheme, Artwork, PaintedImages, color},
};

const HIGH_CONTRAST: &str = "high-contrast";

#[derive(AssetCollection, Resource)]
struct IconAssets {
    #[asset(path = "icons/icons.png")]
    icons: Handle<Image>,
}

pub fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(AppState::Loading).load_collection::<IconAssets>())
        .add_systems(PreUpdate, choose_theme.run_if(in_state(AppState::Running)).in_set(FrameSet::Respond));
}

fn choose_theme(
    info: Single<Ref<GameInfo>>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    system: Res<SystemPreferences>,
    icons: Res<IconAssets>,
    images: Res<Assets<Image>>,
    mut active: ResMut<ActiveTheme>,
    mut painted: ResMut<PaintedImages>,
    mut clear: ResMut<ClearColor>,
) {
    // The sketches of presets that are gone would otherwise be kept for ever.
    if mods.is_changed() {
        painted.pictures.clear();
    }
    if !(mods.is_changed() || profile.is_changed() || system.is_changed() || info.is_changed()) {
        return;
    }
    let chosen = profile.settings.theme.as_deref();
    let usual = match *system {
        SystemPreferences { high_contrast: true, .. } => HIGH_CONTRAST,
        SystemPreferences { dark: true, .. } => "dark",
        _ => "light",
    };
    // Whoever needs contrast needs it whatever the preset would like.
    let needed = Some(chosen.unwrap_or(usual)).filter(|&id| id == HIGH_CONTRAST);
    let wishes = [needed, info.setup.theme.as_deref(), chosen, Some(usual)];
    if let Some(theme) = wishes.into_iter().flatten().find_map(|id| mods.theme(id)).filter(|theme| *theme != **active) {
        clear.0 = color(theme.colors.background);
        *active = ActiveTheme::new(theme, images.get(&icons.icons).map(Artwork::of).unwrap_or_default());
    }
}
