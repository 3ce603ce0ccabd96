//! The mouse table: which presses and releases open, flag and chord.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickButton {
    Left,
    Middle,
    Right,
}

impl ClickButton {
    pub fn swapped(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Middle => Self::Middle,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Open,
    Flag,
    Chord,
}

/// Anything that the player does with a button, key or finger over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Move,
    Down(ClickButton),
    Up(ClickButton),
    /// Left and right are down now, whatever was before.
    BothDown,
    /// Left went down with Shift, so that its release chords.
    ShiftedLeft,
    /// The buttons were taken away, as by a loss of focus.
    LetGo,
    /// A key or a finger, which needs no table.
    Direct(Gesture),
}

/// What sinks under the pointer while buttons are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    Cell,
    Neighbours,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Idle,
    Left,
    Right,
    Both,
    /// Left is still down after a chord, and its release must open nothing.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    held: Held,
    middle: bool,
    shifted: bool,
}

impl Mouse {
    pub fn take(&mut self, signal: Signal) -> Option<Gesture> {
        match signal {
            Signal::Move => None,
            Signal::Down(button) => self.feed(button, true),
            Signal::Up(button) => {
                let shifted = button == ClickButton::Left && std::mem::take(&mut self.shifted);
                self.feed(button, false).map(|gesture| if shifted { Gesture::Chord } else { gesture })
            }
            Signal::BothDown => {
                self.held = Held::Both;
                None
            }
            Signal::ShiftedLeft => {
                self.shifted = true;
                self.feed(ClickButton::Left, true)
            }
            Signal::LetGo => {
                *self = Self::default();
                None
            }
            Signal::Direct(gesture) => Some(gesture),
        }
    }

    /// Whether left and right are both down.
    pub fn holds_both(self) -> bool {
        self.held == Held::Both
    }

    fn feed(&mut self, button: ClickButton, down: bool) -> Option<Gesture> {
        use {ClickButton as B, Held::*};
        let (held, gesture) = match (self.held, button, down) {
            (held, B::Middle, _) => {
                self.middle = down;
                (held, (!down).then_some(Gesture::Chord))
            }
            (Idle, B::Left, true) => (Left, None),
            (Idle, B::Right, true) => (Right, Some(Gesture::Flag)),
            (Left, B::Left, false) => (Idle, Some(Gesture::Open)),
            (Left | Spent, B::Right, true) | (Right, B::Left, true) => (Both, None),
            (Right, B::Right, false) | (Spent, B::Left, false) => (Idle, None),
            (Both, B::Left, false) => (Right, Some(Gesture::Chord)),
            (Both, B::Right, false) => (Spent, Some(Gesture::Chord)),
            (held, ..) => (held, None),
        };
        self.held = held;
        gesture
    }

    pub fn pressure(self) -> Option<Pressure> {
        match self.held {
            _ if self.middle => Some(Pressure::Neighbours),
            Held::Both => Some(Pressure::Neighbours),
            Held::Left => Some(Pressure::Cell),
            _ => None,
        }
    }

    pub fn is_idle(self) -> bool {
        self == Self::default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::{Gesture::*, *};
    use crate::testing::seeded;

    /// The gestures that button events make. In `events`, capitals press and small letters release.
    fn gestures(events: &str) -> Vec<Gesture> {
        let mut mouse = Mouse::default();
        let feed = |event: char| match event.to_ascii_lowercase() {
            'l' => mouse.feed(ClickButton::Left, event.is_uppercase()),
            'r' => mouse.feed(ClickButton::Right, event.is_uppercase()),
            _ => mouse.feed(ClickButton::Middle, event.is_uppercase()),
        };
        events.chars().filter_map(feed).collect()
    }

    #[test]
    fn all_four_orders_of_two_buttons_chord_once() {
        assert_eq!(gestures("LRlr"), [Chord]);
        assert_eq!(gestures("LRrl"), [Chord]);
        // The flag falls on the open number, where it does nothing.
        assert_eq!(gestures("RLlr"), [Flag, Chord]);
        assert_eq!(gestures("RLrl"), [Flag, Chord]);
    }

    #[test]
    fn a_held_button_chords_as_often_as_the_other_clicks() {
        assert_eq!(gestures("RLlLlLlr"), [Flag, Chord, Chord, Chord]);
        assert_eq!(gestures("LRrRrl"), [Chord, Chord]);
    }

    #[test]
    fn the_middle_button_chords_in_any_state() {
        assert_eq!(gestures("MmLMml"), [Chord, Chord, Open]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn with_every_button_up_nothing_is_sunken(turns in vec(0..3_usize, 0..100)) {
            let buttons = [ClickButton::Left, ClickButton::Middle, ClickButton::Right];
            let (mut mouse, mut down) = (Mouse::default(), [false; 3]);
            for index in turns {
                down[index] ^= true;
                mouse.feed(buttons[index], down[index]);
                assert_eq!(mouse.is_idle(), down == [false; 3]);
                assert!(mouse.pressure().is_none() || !mouse.is_idle());
            }
        }
    }
}
