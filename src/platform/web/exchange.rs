//! Files that leave or enter the game in a browser, a piece at a time. See `assets/web/exchange.js`.

use std::io::{self, Write};

use wasm_bindgen_futures::js_sys::Uint8Array;

use super::Store;
use crate::{
    logic::{
        formats::{self, MAX_EXPORT_BYTES},
        message::Phrase,
    },
    platform::web::page,
};

/// A file for the player to keep. The browser gets it once it is finished.
pub struct Download(page::Download);

impl Download {
    pub fn begin(_: &Store, name: &str) -> io::Result<Self> {
        Ok(Self(page::begin_download(name)))
    }

    /// Hands the file to the browser, which tells the player itself.
    pub fn finish(self) -> io::Result<Option<Phrase>> {
        self.0.finish();
        Ok(None)
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An export, or one of a folder of replays, that the player has chosen, and that the page holds under a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    pub number: u32,
    pub name: String,
    pub size: u64,
    pub modified_ms: i64,
}

impl Upload {
    pub fn name(&self) -> String {
        self.name.clone()
    }

    pub fn modified_ms(&self) -> i64 {
        self.modified_ms
    }

    /// Opens the file. Each call of the result gives the next bytes, and none at the end.
    pub fn open(&self) -> Result<impl AsyncFnMut() -> io::Result<Vec<u8>> + use<>, Phrase> {
        formats::require_within(self.size, MAX_EXPORT_BYTES)?;
        let (number, mut offset) = (self.number, 0.0);
        Ok(async move || {
            let bytes = Uint8Array::new(&page::outcome(page::read_piece(number, offset)).await?).to_vec();
            offset += bytes.len() as f64;
            Ok(bytes)
        })
    }
}
