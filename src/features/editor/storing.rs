//! Keeps the editor's work: as a draft by itself, and as a preset's file or a link when the player asks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};

use super::{Editor, OpenEditor};
use crate::{
    commands::player_commands,
    content::{
        drafts::{Drafts, Origin, StoredDraft},
        mods::{Mods, PRESETS, preset_key},
        setup::{Options, link},
    },
    frame_order::UiSet,
    game::{CurrentGame, Mode, Profile},
    logic::{
        message::{plain, say},
        puzzle::Draft,
    },
    notices::Notices,
    platform::{
        clock::Now,
        messages::{JustCopied, PlatformRequest},
        redraw::RedrawRequests,
        storage::Document,
    },
    ui::{CloseDialog, Dialog, Element, GAP, Menu, MenuPlace, SMALL_GAP, Slot, Slots, Weight, Widgets},
};

/// A draft is stored this long after it has changed, so that a stroke is one write.
const DELAY: Duration = Duration::from_millis(400);

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Keep {
    AsFile,
    AsLink,
}

/// Discards a stored draft, or puts it back.
#[derive(Event, Clone, Debug, PartialEq)]
struct Discard(u64);

player_commands!(AtOnce: Keep, Discard);

/// How far an editor's work has been kept.
pub struct Stored {
    /// The draft as it was opened, or last stored or saved.
    draft: Draft,
    /// It is among the stored drafts.
    is_listed: bool,
    due: Option<Duration>,
    origin: Option<Origin>,
}

impl Stored {
    pub fn new(draft: &Draft, is_listed: bool, origin: Option<Origin>) -> Self {
        Self { draft: draft.clone(), is_listed, due: None, origin }
    }
}

/// The ids and the names of the stored drafts, the latest first. They are read as the dialog of puzzles opens.
#[derive(Resource, Default)]
struct DraftList {
    named: Vec<(u64, String)>,
    /// Those that have been discarded since, so that they can be put back.
    discarded: Drafts,
}

#[derive(SystemParam)]
pub struct DraftStore<'w> {
    profile: Res<'w, Profile>,
    pub notices: ResMut<'w, Notices>,
}

impl DraftStore<'_> {
    fn open(&mut self) -> Document<Drafts> {
        let mut told = Vec::new();
        let drafts = Document::open(&self.profile.store, &mut told);
        told.into_iter().for_each(|notice| self.notices.tell(notice));
        drafts
    }

    fn update(&mut self, change: impl Fn(&mut Drafts)) {
        let mut told = Vec::new();
        self.open().update(&self.profile.store, &mut told, change);
        told.into_iter().for_each(|notice| self.notices.tell(notice));
    }

    pub fn read(&mut self, id: u64) -> Option<(Draft, Option<Origin>)> {
        let StoredDraft { text, origin } = self.open().0.get(&id)?.clone();
        Some((Draft::read(&text)?, origin))
    }

    /// The id of the file that saving replaces: the one that the draft came from, unless that has been edited since or
    /// has another name.
    fn replaced(&self, editor: &Editor, name: &str) -> Option<String> {
        let origin = editor.stored.origin.as_ref()?;
        let text = String::from_utf8(self.profile.store.read(&preset_key(&origin.id)).ok()?).ok()?;
        (Origin::new(&origin.id, &text) == *origin && Draft::read(&text)?.file.name == name).then(|| origin.id.clone())
    }

    pub fn latest_like(&mut self, other: &Draft) -> Option<u64> {
        self.open()
            .0
            .iter()
            .rfind(|(_, it)| Draft::read(&it.text).is_some_and(|it| it.is_like(other)))
            .map(|(&id, _)| id)
    }

    /// Whether the stored draft is the one that this editor stored, or opened. Another window may have gone on with it.
    fn is_own(&mut self, editor: &Editor) -> bool {
        self.read(editor.id).is_none_or(|(stored, _)| editor.stored.is_listed && stored == editor.stored.draft)
    }

    pub(super) fn store(&mut self, editor: &mut Editor) {
        editor.stored.due = None;
        if *editor.draft == editor.stored.draft {
            return;
        }
        while !self.is_own(editor) {
            editor.id = editor.id.wrapping_add(1);
            editor.stored.is_listed = false;
        }
        let stored = StoredDraft { text: editor.draft.puzzle_file().bare_text(), origin: editor.stored.origin.clone() };
        self.update(|drafts| _ = drafts.0.insert(editor.id, stored.clone()));
        editor.stored.draft = Draft::clone(&editor.draft);
        editor.stored.is_listed = true;
    }
}

pub fn plugin(app: &mut App) {
    let offers = (offer_buttons.run_if(in_state(Dialog::Puzzles)), offer_menu_lines.run_if(in_state(Dialog::Menu)));
    app.init_resource::<DraftList>()
        .add_observer(keep)
        .add_observer(discard)
        .add_systems(OnEnter(Dialog::Puzzles), list_drafts)
        .add_systems(Update, (store_when_due.run_if(resource_exists::<Editor>), offers.in_set(UiSet::Offer)))
        .add_systems(Last, store_now.run_if(on_message::<AppExit>).after(ExitSystems));
}

fn store_when_due(
    mut editor: ResMut<Editor>,
    mut drafts: DraftStore,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
) {
    let has_changed = editor.is_changed() && *editor.draft != editor.stored.draft;
    let editor = editor.bypass_change_detection();
    match editor.stored.due.or(has_changed.then(|| now.get() + DELAY)) {
        Some(due) if due <= now.get() => drafts.store(editor),
        Some(due) => redraw.frame_at(*editor.stored.due.insert(due)),
        None => {}
    }
}

fn store_now(mut editor: If<ResMut<Editor>>, mut drafts: DraftStore) {
    drafts.store(&mut editor);
}

fn list_drafts(editor: Option<ResMut<Editor>>, mut drafts: DraftStore, mut list: ResMut<DraftList>) {
    if let Some(mut editor) = editor {
        drafts.store(&mut editor);
    }
    let named = |(&id, stored): (&u64, &StoredDraft)| {
        let draft = Draft::read(&stored.text)?;
        let name = Some(plain(&draft.file.name)).filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| say!("editor-usual-name").into());
        let size = format!("{}×{}", draft.layout.width, draft.height());
        Some((id, format!("{name} · {}", say!("size-and-mines", size = size, mines = draft.layout.deal().mines.len()))))
    };
    *list = DraftList { named: drafts.open().0.iter().rev().filter_map(named).collect(), ..default() };
}

fn keep(
    keep: On<Keep>,
    mut editor: If<ResMut<Editor>>,
    mut mods: ResMut<Mods>,
    mut drafts: DraftStore,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    let kept = editor.preset().and_then(|preset| {
        if *keep == Keep::AsLink {
            requests.write(PlatformRequest::CopyText(link::text(&Options::carrying(&preset.file)?)));
            return Ok(None);
        }
        let id = drafts.replaced(&editor, &preset.file.name).unwrap_or_else(|| mods.free_id(&preset.file.name));
        mods.save(PRESETS, &id, &preset.text)?;
        let notice = say!("editor-saved", file = drafts.profile.store.locate(&preset_key(&id)));
        if drafts.is_own(&editor) {
            drafts.update(|drafts| _ = drafts.0.remove(&editor.id));
        }
        editor.stored = Stored::new(&editor.draft, false, Some(Origin::new(&id, &preset.text)));
        requests.write(PlatformRequest::KeepStorage);
        Ok(Some(notice))
    });
    if let Some(notice) = kept.unwrap_or_else(Some) {
        drafts.notices.tell(notice);
        commands.trigger(CloseDialog);
    }
}

fn discard(discard: On<Discard>, mut drafts: DraftStore, mut list: ResMut<DraftList>) {
    let id = discard.0;
    if let Some(draft) = list.discarded.0.remove(&id) {
        return drafts.update(|drafts| drafts.merge(&Drafts([(id, draft.clone())].into())));
    }
    list.discarded.0.extend(drafts.open().0.get(&id).map(|draft| (id, draft.clone())));
    drafts.update(|drafts| _ = drafts.0.remove(&id));
}

fn offer_buttons(
    ui: Widgets,
    game: CurrentGame,
    mode: Res<State<Mode>>,
    list: Res<DraftList>,
    editor: Option<Res<Editor>>,
    mut slots: ResMut<Slots>,
) {
    let is_puzzle = game.board.rules().puzzle.is_some() && *mode != Mode::Trial;
    let buttons = Element::row(SMALL_GAP)
        .wrapping()
        .with(ui.button(say!("editor-new"), OpenEditor::New, Weight::Plain).stretched())
        .with(is_puzzle.then(|| ui.button(say!("editor-played"), OpenEditor::Played, Weight::Plain).stretched()));
    let on_board = editor.filter(|_| mode.is_of_editor()).map(|editor| editor.id);
    let lines = list.named.iter().map(|(id, name)| {
        let is_kept = !list.discarded.0.contains_key(id);
        let action = if is_kept { say!("editor-discard") } else { say!("mods-put-back") };
        let open = ui
            .line(
                ui.body(name).fitted(if ui.screen.is_narrow() { 220.0 } else { 440.0 }).unbroken(),
                OpenEditor::Stored(*id),
                None,
            )
            .growing()
            .enabled_if(is_kept);
        let speech = say!("speech-action-on", action = action.clone(), name = name);
        let discard = ui.button(action, Discard(*id), Weight::Quiet).enabled_if(on_board != Some(*id));
        Element::row(GAP).with(open).with(discard.spoken(speech))
    });
    let heading = ui.heading(say!("editor-heading")).padded(GAP, 0.0);
    slots.fill(Slot::MakingButtons, Element::column(GAP).with(heading).with(buttons).with_all(lines));
}

fn offer_menu_lines(mode: Res<State<Mode>>, copied: Res<JustCopied>, mut menu: ResMut<Menu>) {
    menu.offer(MenuPlace::Editor, say!("editor-open"), OpenEditor::Fitting);
    if mode.is_of_editor() {
        menu.offer(MenuPlace::CopyLink, copied.label(Keep::AsLink, say!("copy-link")), Keep::AsLink);
    }
}
