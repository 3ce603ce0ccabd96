//! Files in memory that can be made to fail, for the tests and the fuzzers.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    io,
    rc::Rc,
};

use super::{Backend, Write};

#[derive(Default)]
pub struct MemoryState {
    pub files: BTreeMap<String, String>,
    /// An append then leaves half of its text, and only removing works.
    pub is_full: bool,
    pub is_disconnected: bool,
    /// How many writes have been begun.
    pub writes: usize,
    /// The write in which its window dies, and whether that write gets through whole.
    pub crash: Option<(usize, bool)>,
    locks: BTreeSet<String>,
}

/// One window's connection to the files in memory.
#[derive(Clone, Default)]
pub struct Memory {
    pub state: Rc<RefCell<MemoryState>>,
    pub has_crashed: Rc<Cell<bool>>,
}

pub struct Lock(Rc<RefCell<MemoryState>>, String);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.borrow_mut().locks.remove(&self.1);
    }
}

impl Memory {
    fn connect(&self) -> io::Result<()> {
        let fails = self.has_crashed.get() || self.state.borrow().is_disconnected;
        if fails { Err(io::ErrorKind::NotConnected.into()) } else { Ok(()) }
    }
}

impl Backend for Memory {
    type Lock = Lock;

    async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.sizes(folder).await?.into_iter().map(|(key, _)| key).collect())
    }

    async fn sizes(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        self.connect()?;
        let files = &self.state.borrow().files;
        Ok(files
            .iter()
            .filter(|(key, _)| key.starts_with(folder))
            .map(|(key, text)| (key.clone(), text.len() as u64))
            .collect())
    }

    async fn read(&self, key: &str) -> io::Result<String> {
        self.connect().map(|()| self.state.borrow().files.get(key).cloned().unwrap_or_default())
    }

    async fn write(&self, write: &Write) -> io::Result<()> {
        self.connect()?;
        let state = &mut *self.state.borrow_mut();
        let crash = state.crash.filter(|&(at, _)| at == state.writes);
        state.writes += 1;
        self.has_crashed.set(crash.is_some());
        let is_cut =
            crash.is_some_and(|(_, is_whole)| !is_whole) || (state.is_full && !matches!(write, Write::Remove(_)));
        match write {
            Write::Append(key, text) => {
                let end = if is_cut { text.floor_char_boundary(text.len() / 2) } else { text.len() };
                state.files.entry(key.clone()).or_default().push_str(&text[..end]);
            }
            _ if is_cut => {}
            Write::Replace(key, text) => _ = state.files.insert(key.clone(), text.clone()),
            Write::Remove(key) => _ = state.files.remove(key),
            Write::Rename(from, to) => {
                let moved = state.files.remove(from);
                state.files.extend(moved.map(|text| (to.clone(), text)));
            }
        }
        if is_cut || crash.is_some() { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    async fn lock(&self, key: &str) -> Option<Lock> {
        let is_free = self.state.borrow_mut().locks.insert(key.into());
        is_free.then(|| Lock(self.state.clone(), key.into()))
    }
}
