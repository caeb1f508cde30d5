//! Reading and writing the files that a director names. None of it needs the club, so none of it makes a game wait.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use chrono::NaiveDateTime;
use gyoji_sheets::{MAX_PICTURE_BYTES, Picture};
use gyoji_store::{flush, is_named_as_backup, is_named_as_data, rename};

use crate::{Problem, Result};

const NAME_CHARS_IN_A_STEM: usize = 40;
const TIME_IN_A_STEM: &str = "%Y-%m-%d-%H%M%S";

/// Reads at most one byte past the limit, which is enough to refuse it.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::file(path, &error))?;
    Ok(bytes)
}

/// Whole or not at all: if it fails, any file of that name stays as it was.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.canonicalize().is_ok_and(|existing| is_named_as_data(&existing) || is_named_as_backup(&existing)) {
        return Err(Problem::FileIsOwn { path: path.display().to_string() }.into());
    }
    let written = match fs::metadata(path) {
        // A pipe or a device has nothing to lose, and must not be replaced.
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        // Renaming would go through where writing is not allowed, and would replace a link and not its file.
        Ok(existing) => (File::options().write(true).open(path).and_then(|_| path.canonicalize()))
            .and_then(|path| write_beside_and_rename(&path, bytes, Some(existing.permissions()))),
        Err(_) => write_beside_and_rename(path, bytes, None),
    };
    written.map_err(|error| Problem::file(path, &error).into())
}

fn write_beside_and_rename(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // The files that `tempfile` creates by itself would be readable by their owner alone.
    let mut temp = tempfile::Builder::new().prefix(".gyoji-").make_in(folder, |path| File::create_new(path))?;
    let file = temp.as_file_mut();
    if let Some(permissions) = permissions {
        // This fails on a USB stick, whose files have no permissions.
        file.set_permissions(permissions).ok();
    }
    file.write_all(bytes)?;
    flush(file)?;
    rename(temp.into_temp_path(), path)
}

/// A name for a file that is safe on every system, without an extension.
pub(crate) fn stem(made_at: NaiveDateTime, name: &str, contents: &str) -> String {
    let name: String = name.chars().take(NAME_CHARS_IN_A_STEM).collect();
    hyphenated(&format!("{} {name} {contents}", made_at.format(TIME_IN_A_STEM)))
}

/// When a file that was named by [`stem`] was made.
pub(crate) fn time_of_stem(stem: &str) -> Option<NaiveDateTime> {
    NaiveDateTime::parse_and_remainder(stem, TIME_IN_A_STEM).ok().map(|(made_at, _)| made_at)
}

/// Only its letters and digits, with a hyphen between words.
pub(crate) fn hyphenated(text: &str) -> String {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

pub(crate) fn read_picture(path: &Path, longest_side: u32) -> Result<Picture> {
    Ok(Picture::read(&read(path, MAX_PICTURE_BYTES)?, longest_side)?)
}
