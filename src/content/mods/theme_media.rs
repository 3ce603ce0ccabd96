//! A theme's pictures and sounds. They may come from a stranger, so each is checked whole before use.

use std::{
    io::{self, Cursor},
    sync::Arc,
};

use serde::Deserialize;

use super::THEMES;
use crate::{
    content::builtin_assets,
    logic::{
        formats::{self, MAX_FILE_BYTES},
        message::{Phrase, say},
        problem::excerpt,
    },
};

const MAX_PICTURE_SIDE: u32 = 2_048;
/// The least width of a strip's frame, as a share of its height. A seven-segment digit has over half.
const NARROWEST_FRAME: f64 = 0.3;
const MAX_SOUND_SECONDS: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct Media {
    /// From the theme's folder.
    pub path: String,
    /// `None` for a file that is the same as its copy inside the binary.
    bytes: Option<Arc<[u8]>>,
}

#[derive(Clone, Copy)]
pub(super) enum MediaKind {
    /// With how many frames lie side by side in it.
    Picture(u32),
    Sound,
}

/// Reads a file in a theme's folder.
pub type ThemeFileReader<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

impl From<String> for Media {
    fn from(path: String) -> Self {
        Self { path: path.replace('\\', "/").trim_start_matches("./").into(), bytes: None }
    }
}

impl Media {
    pub fn contents(&self) -> &[u8] {
        self.bytes
            .as_deref()
            .or_else(|| builtin_assets::embedded(&format!("{THEMES}/{}", self.path)))
            .unwrap_or_default()
    }

    pub fn is_modded(&self) -> bool {
        self.bytes.is_some()
    }

    /// A name that the folder lacks may be that of a shipped file.
    pub(super) fn load(&mut self, folder: ThemeFileReader, kind: MediaKind) -> Result<(), Phrase> {
        let about = |cause| say!("media-fault", file = excerpt(&self.path), cause = cause);
        if self.path.split('/').any(|part| part.is_empty() || part == ".." || part.contains(':')) {
            return Err(about(say!("media-outside")));
        }
        let embedded = builtin_assets::embedded(&format!("{THEMES}/{}", self.path));
        let bytes = match (folder(&self.path), embedded) {
            (Err(error), Some(embedded)) if error.kind() == io::ErrorKind::NotFound => embedded.into(),
            (Err(error), _) if error.kind() == io::ErrorKind::InvalidFilename => {
                return Err(about(say!("media-outside")));
            }
            (read, _) => read.map_err(|error| about(formats::unreadable(&error)))?,
        };
        formats::require_within(bytes.len() as u64, MAX_FILE_BYTES).map_err(about)?;
        let is_shipped = embedded == Some(&bytes);
        match kind {
            MediaKind::Picture(frames) => check_picture(&bytes, frames, is_shipped).map_err(about)?,
            MediaKind::Sound if is_shipped && self.path.ends_with(".wav") => {}
            MediaKind::Sound => check_sound(&bytes).map_err(about)?,
        }
        self.bytes = (!is_shipped).then(|| bytes.into());
        Ok(())
    }
}

/// A shipped picture is known to be whole.
fn check_picture(bytes: &[u8], frames: u32, is_shipped: bool) -> Result<(), Phrase> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(|_| say!("media-not-png"))?;
    let (width, height) = reader.info().size();
    if width.max(height) > MAX_PICTURE_SIDE {
        return Err(say!("media-picture-limit", limit = MAX_PICTURE_SIDE));
    }
    if frames > 1 && f64::from(width) / f64::from(frames) < NARROWEST_FRAME * f64::from(height) {
        return Err(say!("media-not-a-strip", frames = frames, width = width, height = height));
    }
    if is_shipped {
        return Ok(());
    }
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut pixels).map(drop).map_err(|_| say!("media-not-png"))
}

fn check_sound(bytes: &[u8]) -> Result<(), Phrase> {
    let mut reader = hound::WavReader::new(bytes).map_err(|_| say!("media-not-wav"))?;
    let spec = reader.spec();
    let is_usual = (1..=2).contains(&spec.channels) && (4_000..=192_000).contains(&spec.sample_rate);
    let is_whole = match spec.sample_format {
        hound::SampleFormat::Int => reader.samples::<i32>().all(|sample| sample.is_ok()),
        hound::SampleFormat::Float => reader.samples::<f32>().all(|sample| sample.is_ok()),
    };
    match is_usual && is_whole {
        false => Err(say!("media-not-wav")),
        true if reader.duration() > MAX_SOUND_SECONDS * spec.sample_rate => {
            Err(say!("media-sound-limit", limit = MAX_SOUND_SECONDS))
        }
        true => Ok(()),
    }
}
