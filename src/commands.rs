//! What a player can ask for. Each command is a Bevy event, which the feature that carries it out observes.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::{ecs::event::GlobalTrigger, prelude::*};

pub trait PlayerCommand: Event<Trigger<'static> = GlobalTrigger> + Clone + Debug + PartialEq {
    const TIMING: Timing;
}

/// Makes commands of events, and gives them a [`Timing`]: `player_commands!(InTurn: Pause, Undo);`.
macro_rules! player_commands {
    ($timing:ident: $($command:ty),+) => {
        $(impl $crate::commands::PlayerCommand for $command {
            const TIMING: $crate::commands::Timing = $crate::commands::Timing::$timing;
        })+
    };
}
pub(crate) use player_commands;

/// The player has asked for a command, which is carried out now or in its turn, as its [`Timing`] says.
#[derive(Event)]
pub struct Submit(pub Intent);

impl Submit {
    pub fn new(command: impl PlayerCommand) -> Self {
        Self(command.into())
    }
}

/// When a command is carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    AtOnce,
    /// After the moves and commands that came before it.
    InTurn,
    /// In turn, and it may put another game on the board. No click is picked until it has.
    ReplacesGame,
}

/// A command of any type, as a control, a key or a board's queue holds it.
#[derive(Clone, Debug)]
pub struct Intent(Arc<dyn AnyCommand>);

trait AnyCommand: Any + Debug + Send + Sync {
    fn timing(&self) -> Timing;
    fn equals(&self, other: &Intent) -> bool;
    fn trigger(&self, commands: &mut Commands);
}

impl<C: PlayerCommand> AnyCommand for C {
    fn timing(&self) -> Timing {
        C::TIMING
    }

    fn equals(&self, other: &Intent) -> bool {
        other.get() == Some(self)
    }

    fn trigger(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }
}

impl Intent {
    /// The command, if it is of this type.
    pub fn get<C: PlayerCommand>(&self) -> Option<&C> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn timing(&self) -> Timing {
        self.0.timing()
    }

    /// Has it carried out now, whatever its timing.
    pub fn trigger(&self, commands: &mut Commands) {
        self.0.trigger(commands);
    }
}

impl<C: PlayerCommand> From<C> for Intent {
    fn from(command: C) -> Self {
        Self(Arc::new(command))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}
