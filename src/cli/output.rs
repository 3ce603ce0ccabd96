//! What the commands' output has in common.

use std::{
    io::{self, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::CommandResult;
use crate::{
    logic::{formats::unwritable, message::Phrase, problem::Problem},
    platform::desktop::Draft,
};

/// Drawn only on a terminal, and only once the work has taken a moment.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    styled_bar(length, "{wide_bar} {pos}/{len} {eta}")
}

/// A progress bar without figures, for units that mean nothing to the reader.
pub(super) fn bare_progress_bar(length: u64) -> ProgressBar {
    styled_bar(length, "{wide_bar}")
}

fn styled_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// Columns as wide as their widest entries, in a terminal's cells.
pub(super) fn table<const COLUMNS: usize>(out: &mut impl Write, rows: Vec<[String; COLUMNS]>) -> io::Result<()> {
    let widths: [_; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let padded =
            row.iter().zip(widths).map(|(entry, width)| entry.clone() + &" ".repeat(width + 2 - entry.width()));
        writeln!(out, "{}", padded.collect::<String>().trim_end())
    })
}

/// A file that was there stays whole until the new one is.
pub(super) fn save_as(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<(), Phrase>) -> CommandResult {
    let save = || {
        // A device, a pipe or the program's own output must be written to, and not replaced.
        let is_own_output = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|it| path.starts_with(it));
        if path.exists() && (!path.is_file() || is_own_output) {
            return fill(&mut std::fs::File::options().append(true).open(path).map_err(unwritable)?);
        }
        // A link to a file stays, and leads to the new one.
        let path = path.canonicalize().unwrap_or(path.into());
        let mut draft = Draft::for_output(&path).map_err(unwritable)?;
        fill(&mut draft)?;
        draft.keep_as(&path).map_err(unwritable)
    };
    Ok(save().map_err(|cause| Problem::of(path.display(), cause))?)
}
