//! A game of the player's own size: a form that is checked as it is typed, and can be saved as a preset.

mod form;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::form::{Field, Form};
use crate::{
    commands::{Submit, player_commands},
    content::{mods::Mods, setup::Options},
    game::{ChooseGame, Profile},
    logic::message::say,
    notices::Notices,
    ui::{AddDialog, Dialog, Element, FieldEdited, GAP, SMALL, Weight, Widgets},
};

#[derive(Event, Clone, Debug, PartialEq)]
enum FormCommand {
    /// Enter in a field. It saves a preset from its name's field, and plays it from any other.
    Confirm(Field),
    Step(Field, i64),
    Play,
    SaveAsPreset,
}

player_commands!(AtOnce: FormCommand);

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_dialog(Dialog::CustomGame, describe_form)
        .add_systems(OnEnter(Dialog::CustomGame), |profile: Res<Profile>, mut form: ResMut<Form>| {
            *form = Form::new(profile.settings.custom)
        })
        .add_observer(take_edit)
        .add_observer(carry_out);
}

fn take_edit(edit: On<FieldEdited>, mut form: ResMut<Form>) {
    if let Some(&FormCommand::Confirm(field)) = edit.intent.get() {
        form.set(field, edit.text.clone());
    }
}

fn carry_out(
    command: On<FormCommand>,
    mut form: ResMut<Form>,
    mut profile: ResMut<Profile>,
    mut mods: ResMut<Mods>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let is_saved = match *command {
        FormCommand::Step(field, by) => return form.step(field, by),
        FormCommand::SaveAsPreset | FormCommand::Confirm(Field::Name) => true,
        FormCommand::Play | FormCommand::Confirm(_) => false,
    };
    let Ok((game, file)) = form.check() else { return };
    profile.change(&mut notices, |settings| settings.custom = game);
    let mut options = Options { size: file.width.zip(file.height), mines: file.mines, ..default() };
    if is_saved {
        match mods.save_new(&file.name, &file.text()) {
            Ok(id) => options = Options::of_preset(&id),
            Err(notice) => notices.tell(notice),
        }
    }
    commands.trigger(Submit::new(ChooseGame(options)));
}

fn describe_form(ui: Widgets, form: Res<Form>) -> Element {
    let entry = |field, width| ui.text_field(form.describe(field), FormCommand::Confirm(field), width);
    let number = |field: Field| {
        let steps = [(FormCommand::Step(field, -1), form.number(field) > 0), (FormCommand::Step(field, 1), true)];
        ui.stepper(field.label(), entry(field, 96.0).focused_first_if(field == Field::Width), steps)
    };
    let verdict = match &form.fault {
        Some(fault) => ui.text(say!("custom-fault", cause = fault.cause.clone()), SMALL, ui.colors().danger),
        None => {
            let cells = form.number(Field::Width) * form.number(Field::Height);
            ui.note(say!("custom-density", percent = (form.number(Field::Mines) * 100 + cells / 2) / cells.max(1)))
        }
    };
    let button = |label, command: FormCommand, weight| {
        ui.button(label, command, weight).enabled_if(form.fault.is_none()).growing()
    };
    let buttons = [
        button(say!("custom-keep"), FormCommand::SaveAsPreset, Weight::Plain),
        button(say!("custom-play"), FormCommand::Play, Weight::Strong),
    ];
    let body = Element::column(GAP)
        .with_all([Field::Width, Field::Height, Field::Mines].map(number))
        .with(ui.labelled(ui.body(Field::Name.label()), entry(Field::Name, 192.0)))
        // Room for two lines, so that nothing moves under the pointer as the verdict changes.
        .with(Element::row(0.0).padded(GAP, 0.0).styled(|node| node.min_height = px(36)).with(verdict.growing()))
        .with(Element::row(GAP).with_all(buttons));
    ui.dialog(say!("custom-game"), 380.0, body)
}
