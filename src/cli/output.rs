//! What the commands' output has in common.

use std::{
    io::{self, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::Outcome;
use crate::{locale::say, problem::Problem, storage::Store};

/// Drawn only on a terminal, and only once the work has taken a moment.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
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
pub(super) fn save_as(path: &Path, bytes: &[u8]) -> Outcome {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let written = match path.exists() && !path.is_file() {
        // A device or a pipe must be written to, and not replaced.
        true => std::fs::write(path, bytes),
        false => Store::at(folder.into()).write(&path.file_name().unwrap_or_default().to_string_lossy(), bytes),
    };
    Ok(written.map_err(|error| Problem::of(path.display(), say!("file-unwritable", reason = error.to_string())))?)
}
