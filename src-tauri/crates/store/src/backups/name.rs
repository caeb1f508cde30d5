//! A backup's file name. It says when and why the backup was made, so there is no index to fall out of step.

use std::path::Path;

use chrono::{DateTime, NaiveDateTime};
use gyoji_rules::Instant;

use super::{BackupReason, CLUB_EXTENSION};

const STAMP: &str = "%Y%m%dT%H%M%SZ";
const DAMAGED: &str = "-damaged";

/// Such as `000042-20270109T190000Z-break.gyoji`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BackupName {
    /// It gives the order, since the computer's time may be set back.
    pub(super) number: u32,
    pub(super) at: Instant,
    pub(super) reason: BackupReason,
    /// A game could not be read when it was made. Its name then ends in `-damaged`.
    pub(super) is_damaged: bool,
}

impl BackupName {
    pub(super) fn after(newest: Option<Self>, now: Instant, reason: BackupReason) -> Self {
        let number = newest.map_or(1, |newest| newest.number.saturating_add(1));
        Self { number, at: Instant(now.0 - now.0.rem_euclid(1_000)), reason, is_damaged: false }
    }

    pub(super) fn file_name(self) -> String {
        let mark = if self.is_damaged { DAMAGED } else { "" };
        format!("{:06}-{}-{}{mark}.{CLUB_EXTENSION}", self.number, stamp(self.at), self.reason.word())
    }

    /// `None` unless the name is exactly as Gyoji gives them. Any other file is the director's own, and is never
    /// removed.
    pub(super) fn read(name: &str) -> Option<Self> {
        let mut parts = name.split(['-', '.']);
        let (number, at, word) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
        let at = Instant(NaiveDateTime::parse_from_str(at, STAMP).ok()?.and_utc().timestamp_millis());
        let reason = BackupReason::ALL.into_iter().find(|reason| reason.word() == word)?;
        Some(Self { number, at, reason, is_damaged: name.contains(DAMAGED) }).filter(|read| read.file_name() == name)
    }
}

/// Whether it has a name exactly as Gyoji gives its backups.
pub fn is_named_as_backup(file: &Path) -> bool {
    file.file_name().and_then(|name| BackupName::read(name.to_str()?)).is_some()
}

pub(super) fn stamp(at: Instant) -> String {
    DateTime::from_timestamp_millis(at.0).unwrap_or_default().format(STAMP).to_string()
}
