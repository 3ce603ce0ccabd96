//! Undo and redo, for what is painted on the canvas.

const MOST_STEPS: usize = 200;

/// A value, with those before it and those that were undone.
pub struct UndoHistory<T> {
    present: T,
    past: Vec<T>,
    undone: Vec<T>,
    /// Further changes belong to the step that the last one began.
    is_in_step: bool,
}

impl<T> std::ops::Deref for UndoHistory<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.present
    }
}

impl<T: PartialEq> UndoHistory<T> {
    pub fn new(present: T) -> Self {
        Self { present, past: Vec::new(), undone: Vec::new(), is_in_step: false }
    }

    /// The next change is undone apart from the last.
    pub fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// It says whether that is a change.
    pub fn set(&mut self, value: T) -> bool {
        if value == self.present {
            return false;
        }
        let old = std::mem::replace(&mut self.present, value);
        if !std::mem::replace(&mut self.is_in_step, true) {
            self.past.push(old);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.undone.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Undoes a step, or with `false` makes it again. It says whether there was one.
    pub fn go_back(&mut self, is_back: bool) -> bool {
        let (from, to) = if is_back { (&mut self.past, &mut self.undone) } else { (&mut self.undone, &mut self.past) };
        self.is_in_step = false;
        from.pop().map(|value| to.push(std::mem::replace(&mut self.present, value))).is_some()
    }
}
