//! The puzzles that the player has begun in the editor, and not saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::platform::storage::Stored;

/// By ids that rise with time. Each window makes ids of its own.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Drafts(pub BTreeMap<u64, StoredDraft>);

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct StoredDraft {
    pub text: String,
    pub origin: Option<Origin>,
}

/// The player's preset that a draft was last saved as, or opened from.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Origin {
    pub id: String,
    checksum: u32,
}

impl Origin {
    pub fn new(id: &str, text: &str) -> Self {
        Self { id: id.into(), checksum: crc32fast::hash(text.as_bytes()) }
    }
}

impl Stored for Drafts {
    const KEY: &str = "drafts.ron";
    const VERSION: u32 = 1;
}

impl Drafts {
    /// A draft that has gone another way elsewhere is kept beside this one's.
    pub fn merge(&mut self, other: &Self) {
        for (&id, draft) in &other.0 {
            if !self.0.values().any(|own| own.text == draft.text) {
                let free = (0..).map(|step| id.wrapping_add(step)).find(|id| !self.0.contains_key(id));
                self.0.extend(free.map(|id| (id, draft.clone())));
            }
        }
    }
}
