//! The order in which systems run. Each set follows the one listed before it.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

/// The order of `PreUpdate`. States change right after it, so `Update` draws what this frame did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Takes in what the platform, the solver and the game store have sent.
    Receive,
    /// Runs [`InputSchedule`] once for each event of the window.
    Input,
    /// Queues the moves that no device makes, such as a replay's.
    Queue,
    /// Runs [`Turn`] until every board's queue is empty or waits.
    Turns,
    /// Acts on where those turns have led.
    Respond,
    /// Fits each board into the room that it now has.
    Fit,
}

/// Runs once for each event of the window, so that no click in a frame is lost or misplaced.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct InputSchedule;

/// The order of [`InputSchedule`]. A system may consume the event, and then later ones do not see it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputSet {
    /// Notes where the pointer is, and which modifier keys are down.
    Track,
    /// For a screen that wants the next key, whichever it is.
    Capture,
    Interface,
    Boards,
}

/// Runs once for each move or command, so that the next one meets a settled board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

/// The order of [`Turn`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnSet {
    /// Decides whether a board's queue must wait.
    Hold,
    /// Takes the next move from each queue, or triggers the next command.
    Take,
    /// May take the player's move to mean another, before it can deal a board.
    Interpret,
    /// Looks for a saved game to go on with.
    FindSave,
    /// Settles which game comes next.
    Switch,
    /// Saves or records the game that is about to be replaced.
    StoreOldGame,
    /// Puts the next game on the board.
    Start,
    /// Makes a new or rewound board's cells, and lays its mines.
    LayOut,
    /// May put other moves in the place of the player's.
    Assist,
    /// May refuse the move.
    Check,
    /// Makes the move.
    Play,
    /// Forgets what the turn has made untrue.
    Forget,
    /// Reads the turn's messages. Only here do they surely name cells of the present game.
    React,
    /// Enters the states that the turn has led to.
    EnterStates,
}

/// The order in which boards are drawn, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawSet {
    /// Decides which boards to draw again.
    Invalidate,
    Background,
    Cells,
    Assists,
    Variants,
    Advice,
    Trail,
    Pointer,
    /// Turns what was drawn into sprites.
    Show,
}

/// The order in which the interface is made, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Forgets what the last frame offered.
    Clear,
    /// Features offer menu lines, keys, and parts of other features' screens.
    Offer,
    /// Features describe their dialogs and their cards.
    Describe,
    /// The bar and the status panel are put together.
    Compose,
    /// Reads the finished descriptions aloud.
    Speak,
    /// Brings the entities up to the descriptions.
    Show,
}

pub fn plugin(app: &mut App) {
    {
        use FrameSet::*;
        app.configure_sets(PreUpdate, (Receive, Input, Queue, Turns, Respond, Fit).chain());
    }
    {
        use InputSet::*;
        app.configure_sets(InputSchedule, (Track, Capture, Interface, Boards).chain());
    }
    {
        use TurnSet::*;
        app.configure_sets(
            Turn,
            (
                Hold,
                Take,
                Interpret,
                FindSave,
                Switch,
                StoreOldGame,
                Start,
                LayOut,
                Assist,
                Check,
                Play,
                Forget,
                React,
                EnterStates,
            )
                .chain(),
        );
    }
    {
        use DrawSet::*;
        app.configure_sets(
            Update,
            (Invalidate, Background, Cells, Assists, Variants, Advice, Trail, Pointer, Show).chain(),
        );
    }
    {
        use UiSet::*;
        app.configure_sets(Update, (Clear, Offer, Describe, Compose, Speak, Show).chain());
    }
    // These run many times a frame, and each run is too short to share among threads.
    for schedule in [InputSchedule.intern(), Turn.intern()] {
        app.edit_schedule(schedule, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}
