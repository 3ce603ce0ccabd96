//! A game under way, as it is stored.

use serde::{Deserialize, Serialize};

use super::split_id;
use crate::{formats::sealed::Kind, locale::say, problem::Problem, replay::Tape, setup::Options};

pub const SAVES: &str = "games/saves";
pub(super) const SAVE: Kind = Kind { name: "save", version: 1 };

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub id: u64,
    pub tape: Tape,
    /// What had been chosen when it was dealt.
    pub options: Options,
    /// What the window had been opened with, which a page's address still says after any other choice.
    pub launch: Options,
    /// It has ended once already, and was taken back.
    pub counted: bool,
}

#[derive(Deserialize, Serialize)]
struct Details {
    options: Vec<(String, String)>,
    launch: Vec<(String, String)>,
    counted: bool,
}

impl Save {
    pub fn key(id: u64) -> String {
        format!("{SAVES}/{id:x}.log")
    }

    pub fn text(&self) -> String {
        let pairs = |options: &Options| options.pairs().into_iter().map(|(name, value)| (name.into(), value)).collect();
        let details = Details { options: pairs(&self.options), launch: pairs(&self.launch), counted: self.counted };
        SAVE.seal(&format!(
            "{} {} {}",
            self.id,
            self.tape.packed(),
            serde_json::to_string(&details).unwrap_or_default()
        ))
    }

    pub fn is_newer(text: &str) -> bool {
        SAVE.only(text) == Err(say!("file-newer"))
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        let parts = split_id(SAVE.only(text)?).and_then(|(id, rest)| {
            let (tape, details) = rest.split_once(' ')?;
            Some((id, tape, serde_json::from_str(details).ok()?))
        });
        let (id, tape, Details { options, launch, counted }) = parts.ok_or(say!("file-damaged"))?;
        let read = |pairs: Vec<(String, String)>| {
            let mut options = Options::default();
            pairs.iter().try_for_each(|(name, value)| options.set(name, value)).map(|()| options)
        };
        Ok(Self { id, tape: Tape::unpack(tape)?, options: read(options)?, launch: read(launch)?, counted })
    }
}
