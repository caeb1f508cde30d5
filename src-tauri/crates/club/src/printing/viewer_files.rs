//! The sheets that were sent to the viewer. Each can be printed again, so they are kept only for a while.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, TimeDelta};
use gyoji_sheets::Paper;
use gyoji_store::SHEETS_FOLDER;
use gyoji_words::Reader;

use super::Printout;
use crate::{Problem, Result, files};

const KEPT_FOR: TimeDelta = TimeDelta::days(7);
const MOST_KEPT: usize = 100;

impl Printout {
    /// Writes it into the data folder. Returns the file, and the characters that no font has.
    pub fn write_for_viewer(
        &self,
        data: &Path,
        reader: impl Into<Reader>,
        paper: Paper,
    ) -> Result<(PathBuf, Vec<String>)> {
        let folder = data.join(SHEETS_FOLDER);
        fs::create_dir_all(&folder).map_err(|error| Problem::file(&folder, &error))?;
        prune(&folder, self.heading.printed_at.naive_local(), MOST_KEPT - 1);
        let path = folder.join(format!("{}.pdf", self.file_stem()));
        self.write(&path, reader, paper).map(|missing| (path, missing))
    }
}

/// `now` is the local time, as in their names.
pub(crate) fn prune_sheets(data: &Path, now: NaiveDateTime) {
    prune(&data.join(SHEETS_FOLDER), now, MOST_KEPT);
}

/// A file that Gyoji did not name is the director's own. One that cannot be removed now goes the next time.
fn prune(folder: &Path, now: NaiveDateTime, most: usize) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let dated = |file: fs::DirEntry| {
        Some((files::time_of_stem(file.file_name().to_str()?.strip_suffix(".pdf")?)?, file.path()))
    };
    let mut sheets: Vec<_> = files.filter_map(dated).collect();
    sheets.sort();
    for (newer, (printed_at, path)) in sheets.into_iter().rev().enumerate() {
        if newer >= most || now - printed_at > KEPT_FOR {
            fs::remove_file(path).ok();
        }
    }
}
