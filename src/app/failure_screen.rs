//! The screen for an asset that could not be loaded.

use bevy::{asset::UntypedAssetLoadFailedEvent, prelude::*};

use crate::{content::builtin_assets, game::AppState, logic::message::say, ui::TEXT_FONT};

#[derive(Resource, Default)]
struct Missing(Vec<String>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Missing>()
        .add_systems(Update, note_failures.run_if(in_state(AppState::Loading)))
        .add_systems(OnEnter(AppState::Failed), (note_failures, explain).chain());
}

fn note_failures(mut failures: MessageReader<UntypedAssetLoadFailedEvent>, mut missing: ResMut<Missing>) {
    missing.0.extend(failures.read().map(|failure| builtin_assets::locate(&failure.path.to_string())));
    missing.0.sort();
    missing.0.dedup();
}

/// Uses only the font inside the binary, since any other may be what failed.
fn explain(missing: Res<Missing>, mut fonts: ResMut<Assets<Font>>, mut commands: Commands) {
    let font = fonts.add(Font::from_bytes(builtin_assets::embedded(TEXT_FONT).unwrap_or_default().into()));
    let text = format!("{}\n\n{}\n\n{}", say!("assets-failed"), missing.0.join("\n"), say!("assets-failed-remedy"));
    commands.spawn((
        Node { margin: UiRect::all(auto()), padding: UiRect::all(px(24)), max_width: percent(100), ..default() },
        Text::new(text),
        TextFont { font: font.into(), font_size: FontSize::Px(16.0), ..default() },
        TextLayout::new(Justify::Left, LineBreak::WordOrCharacter),
    ));
}

#[cfg(test)]
mod tests {
    use bevy_asset_loader::prelude::*;

    use super::*;
    use crate::app::testing::Player;

    #[derive(AssetCollection, Resource)]
    struct Absent {
        #[asset(path = "icons/absent.png")]
        _picture: Handle<Image>,
    }

    #[test]
    fn a_missing_asset_is_named() {
        let mut player = Player::extended(|app| {
            _ = app.configure_loading_state(LoadingStateConfig::new(AppState::Loading).load_collection::<Absent>())
        });
        assert_eq!(*player.get::<State<AppState>>(), AppState::Failed);
        assert!(player.words().contains("absent.png"));
    }
}
