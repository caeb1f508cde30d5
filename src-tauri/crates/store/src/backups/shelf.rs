//! A folder of backups. Their names say when and why they were made, so there is no index to fall out of step.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime};
use gyoji_rules::Instant;

use super::{Backup, BackupReason, CLUB_EXTENSION, Contents, thinning};
use crate::file;

const STAMP: &str = "%Y%m%dT%H%M%SZ";
const DAMAGED: &str = "-damaged";

/// Such as `000042-20270109T190000Z-break.gyoji`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    /// It gives the order, since the computer's time may be set back.
    pub(super) number: u32,
    pub(super) at: Instant,
    pub(super) reason: BackupReason,
    /// A game could not be read when it was made. Its name then ends in `-damaged`.
    pub(super) is_damaged: bool,
}

impl Label {
    pub(super) fn after(newest: Option<Self>, now: Instant, reason: BackupReason) -> Self {
        let number = newest.map_or(1, |newest| newest.number.saturating_add(1));
        Self { number, at: Instant(now.0 - now.0.rem_euclid(1_000)), reason, is_damaged: false }
    }

    fn name(self) -> String {
        let mark = if self.is_damaged { DAMAGED } else { "" };
        format!("{:06}-{}-{}{mark}.{CLUB_EXTENSION}", self.number, stamp(self.at), self.reason.word())
    }

    /// Only of a name exactly as Gyoji gave it. Any other file is the director's own, and is never removed.
    fn read(name: &str) -> Option<Self> {
        let mut parts = name.split(['-', '.']);
        let (number, at, word) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
        let at = Instant(NaiveDateTime::parse_from_str(at, STAMP).ok()?.and_utc().timestamp_millis());
        let reason = BackupReason::ALL.into_iter().find(|reason| reason.word() == word)?;
        Some(Self { number, at, reason, is_damaged: name.contains(DAMAGED) }).filter(|label| label.name() == name)
    }
}

/// Whether it has a name exactly as Gyoji gives its backups.
pub fn is_named_as_backup(file: &Path) -> bool {
    file.file_name().and_then(|name| Label::read(name.to_str()?)).is_some()
}

pub(super) fn stamp(at: Instant) -> String {
    DateTime::from_timestamp_millis(at.0).unwrap_or_default().format(STAMP).to_string()
}

#[derive(Debug, Clone)]
pub(super) struct Shelf(pub(super) PathBuf);

impl Shelf {
    /// Newest first.
    pub(super) fn labels(&self) -> io::Result<Vec<Label>> {
        let files = match fs::read_dir(&self.0) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Vec::new(),
            files => files?.collect::<io::Result<_>>()?,
        };
        let mut labels: Vec<_> = files.iter().filter_map(|file| Label::read(file.file_name().to_str()?)).collect();
        labels.sort_by(|one, other| other.cmp(one));
        Ok(labels)
    }

    pub(super) fn path(&self, label: Label) -> PathBuf {
        self.0.join(label.name())
    }

    pub(super) fn draft_path(&self) -> PathBuf {
        self.0.join("backup.partial")
    }

    pub(super) fn describe(&self, label: Label) -> Backup {
        let path = self.path(label);
        let contents = file::open_to_read(&path).and_then(|backup| Contents::read(&backup)).ok();
        Backup { path, at: label.at, reason: label.reason, is_damaged: label.is_damaged, contents }
    }

    /// One that cannot be removed now goes the next time.
    pub(super) fn thin(&self) {
        let labels = self.labels().unwrap_or_default();
        let are_copies = |one, other| file::have_same_pages(&self.path(one), &self.path(other));
        for label in thinning::surplus(&labels, &are_copies) {
            fs::remove_file(self.path(label)).ok();
        }
    }
}
