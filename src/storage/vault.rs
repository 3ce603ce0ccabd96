//! The files that grow with play: saves, records and replays. They are written through a queue.

use super::{Store, clerk::Clerk};
use crate::{
    background::Wake,
    locale::{Phrase, say},
};

const VERSION_KEY: &str = "games/version";
const VERSION: u32 = 1;

/// Jobs are done in their order. A key is a path with `/`.
#[derive(Debug)]
pub enum Job {
    Append(String, String),
    Write(String, String),
    Remove(String),
    /// These files, and those in these folders, as one text.
    Read(Vec<String>),
}

pub(super) enum Reply {
    Read(String),
    Failed(Phrase),
}

pub struct Vault {
    clerk: Clerk,
    /// A newer release has been here, so nothing may be written.
    is_newer: bool,
    is_stamped: bool,
    /// The same trouble comes back with every save, and is told once.
    has_complained: bool,
}

impl Vault {
    pub fn open(store: &Store, wake: Wake, notices: &mut Vec<Phrase>) -> Self {
        let stamp = store.read(VERSION_KEY).ok().and_then(|bytes| String::from_utf8(bytes).ok()?.trim().parse().ok());
        let is_newer = stamp.is_some_and(|version: u32| version > VERSION);
        notices.extend(is_newer.then(|| say!("store-newer", file = store.locate("games"))));
        let clerk = Clerk::new(store.clone(), wake);
        Self { clerk, is_newer, is_stamped: stamp.is_some(), has_complained: false }
    }

    pub fn is_writable(&self) -> bool {
        !self.is_newer
    }

    pub fn send(&mut self, job: Job) {
        if !matches!(job, Job::Read(_)) {
            if self.is_newer {
                return;
            }
            if !std::mem::replace(&mut self.is_stamped, true) {
                self.clerk.stamp(VERSION_KEY, format!("{VERSION}\n"));
            }
        }
        self.clerk.send(job);
    }

    /// The answer to the oldest [`Job::Read`] that has none yet, once it is in.
    pub fn receive(&mut self, notices: &mut Vec<Phrase>) -> Option<String> {
        loop {
            match self.clerk.receive()? {
                Reply::Read(text) => return Some(text),
                Reply::Failed(_) if std::mem::replace(&mut self.has_complained, true) => {}
                Reply::Failed(cause) => notices.push(cause),
            }
        }
    }

    /// For a command, which has no frames to keep. Every earlier job is done by the time it returns.
    #[cfg(not(target_family = "wasm"))]
    pub fn ask_and_wait(&mut self, job: Job, notices: &mut Vec<Phrase>) -> String {
        self.send(job);
        self.clerk.finish();
        self.receive(notices).unwrap_or_default()
    }

    /// The keys and texts of the saves, as they stand now.
    pub fn saves(&self, folder: &str) -> Vec<(String, String)> {
        self.clerk.saves(folder)
    }

    /// Tells other windows that this one plays the save `key`, in place of any other. False if one of them does.
    pub fn claim(&mut self, key: Option<&str>) -> bool {
        self.is_newer || self.clerk.claim(key)
    }
}
