//! Reading and writing the files that a director names. None of it needs the club, so none of it holds it up.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use gyoji_sheets::{MAX_PICTURE_BYTES, Picture};

use crate::{Problem, Result};

/// At most one byte past the limit, which is enough to refuse it.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::file(path, &error))?;
    Ok(bytes)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| Problem::file(path, &error).into())
}

pub fn read_picture(path: &Path, longest_side: u32) -> Result<Picture> {
    Ok(Picture::read(&read(path, MAX_PICTURE_BYTES)?, longest_side)?)
}
