//! A snapshot of each screen's tree of entities: its panels, its controls with their commands, and its words.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test snapshots` writes them anew, to be read in the diff.

use bevy::{prelude::*, text::EditableText, ui::UiStack};

use crate::{
    app::testing::{FIELD, Player},
    content::setup::Options,
    game::ChooseGame,
    logic::rules::Action,
    platform::calendar::FIXED_DAY,
    testing::board,
    ui::{CloseDialog, Dialog, KnownDialogs, Role, ShowDialog},
};

fn write_tree(world: &World, entity: Entity, mut depth: usize, lines: &mut Vec<String>) {
    let role = world.get::<Role>(entity).map(|role| match role {
        Role::Control(control) => {
            // A command's fields may be a whole lesson or record.
            let command = format!("{:?}", control.intent);
            let command = command
                .split_once('{')
                .map_or(&command["Intent(".len()..command.len() - 1], |(head, _)| &head["Intent(".len()..]);
            format!("[{}]{}", command.trim_end(), if control.enabled { "" } else { " disabled" })
        }
        other => format!("{other:?}"),
    });
    let text = world.get::<Text>(entity).map(|text| text.0.clone());
    let typed = world.get::<EditableText>(entity).map(|field| format!("field: {}", field.value()));
    for line in [role, text, typed].into_iter().flatten() {
        lines.push(format!("{}{line}", "  ".repeat(depth)).trim_end().into());
        depth += 1;
    }
    for &child in world.get::<Children>(entity).into_iter().flatten() {
        write_tree(world, child, depth, lines);
    }
}

/// The open dialog, or else the bar and the status panel. What differs from run to run is replaced.
fn screen(player: &mut Player) -> String {
    let (in_dialog, mut lines) = (player.settle().dialog() != Dialog::Closed, Vec::new());
    let world = player.app.world();
    for &root in world.resource::<UiStack>().uinodes.iter().filter(|&&node| world.get::<ChildOf>(node).is_none()) {
        if in_dialog == (world.get::<Role>(root) == Some(&Role::Scrim)) {
            write_tree(world, root, 0, &mut lines);
        }
    }
    let mut screen = lines.join("\n").replace(&player.store.locate(""), "HOME/").replace('\\', "/");
    for record in player.records() {
        screen = screen.replace(&record.day_and_time().to_string(), "DATE");
    }
    screen
}

#[test]
fn each_dialog() {
    FIXED_DAY.set(chrono::NaiveDate::from_ymd_opt(2026, 3, 14));
    let mut player = Player::new(board(FIELD));
    player.save_preset("broken", "width: ").request(Action::Open(0)).wait(2_000).win();
    for dialog in player.get::<KnownDialogs>().to_vec() {
        insta::assert_snapshot!(
            format!("dialog_{dialog:?}"),
            screen(player.submit(CloseDialog).submit(ShowDialog(dialog)))
        );
    }
}

#[test]
fn each_state_of_the_board() {
    let mut player = Player::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    for (name, keys) in [
        ("ready", "Right"),
        ("hint", "Space h"),
        ("paused", "Esc p"),
        ("second_chance", "p Right Down Space"),
        ("lost", "Esc"),
    ] {
        keys.split(' ').for_each(|key| _ = player.keys(key).settle().wait(500));
        insta::assert_snapshot!(name, screen(&mut player));
    }
    insta::assert_snapshot!("replay", screen(player.watch_own_game().keys("Right")));
    insta::assert_snapshot!("review", screen(player.keys("s")));
    insta::assert_snapshot!("lesson", screen(player.keys("Esc l").settle().keys("Enter")));
    insta::assert_snapshot!(
        "won",
        screen(player.request(ChooseGame(board(FIELD))).request(Action::Open(0)).wait(1_000).win())
    );
}
