//! Erasing a person from the club's file and from every copy of it.
//!
//! 1. `tracing` works out an [`Erasure`]: how to recognise the person in any file, without holding their details.
//! 2. It is written to the `register`, a file beside the database. From then on the erasure is decided: it outlasts a
//!    kill and a restore, and every copy that is made or restored has it applied.
//! 3. `blanking` applies it to the club's file, which is then written afresh.
//! 4. `Backups::finish_erasing` does the same to the files that were there before. That can take long, and a second
//!    folder may be away, so the register also lists the places that are still to be done.

mod blanking;
mod erasure;
mod inventory;
mod keys;
mod mentions;
mod register;
mod rewriting;
mod tracing;

use std::time::Duration;

use gyoji_rules::PlayerId;
use rusqlite::Connection;

pub(crate) use blanking::{blank, holds_anyone};
pub(crate) use erasure::Erasure;
pub use erasure::number_of;
pub(crate) use keys::give_missing_keys;
pub(crate) use register::Location;
pub(crate) use rewriting::{TEMP_NAME, rewrite};

use crate::{Backups, GameId, PictureId, Result, Store};
use inventory::Inventory;

impl Store {
    /// Erases these records of one person, the kept one first. Returns the games whose record or settings named them.
    /// [`Store::scrub`] and [`Backups::finish_erasing`] must follow.
    pub fn erase_person(&mut self, records: &[PlayerId]) -> Result<Vec<GameId>> {
        let backups = self.backups();
        let erasures =
            tracing::trace(&self.connection, &Inventory::read(&self.connection)?, &[records.to_vec()], &backups)?;
        backups.register_erasures(&erasures)?;
        blank(&mut self.connection, &erasures)
    }

    /// Finishes an erasure that was cut short, and erases anyone who has come back with an older file.
    pub(crate) fn apply_registered_erasures(&mut self) -> Result<()> {
        let erasures = self.backups().erasures_known_to(&self.connection)?;
        if holds_anyone(&self.connection, &erasures)? {
            blank(&mut self.connection, &erasures)?;
            self.write_afresh()?;
        }
        Ok(())
    }

    /// If someone was erased, writes the file afresh and empties its WAL. `secure_delete` would not do: earlier
    /// versions of their rows lie in space that was freed long before.
    pub fn scrub(&mut self) -> Result<()> {
        if needs_scrubbing(&self.connection)? { self.write_afresh() } else { Ok(()) }
    }

    /// The WAL cannot be emptied while a backup reads. That may take long, so this does not wait for it, and is to be
    /// called again from time to time.
    pub fn finish_scrubbing(&mut self) -> Result<()> {
        if self.is_half_scrubbed && self.try_to_empty_log()? {
            mark_scrubbed(&self.connection)?;
            self.is_half_scrubbed = false;
        }
        Ok(())
    }

    /// Moves every commit into the database itself. Returns whether that could be done without waiting for a reader.
    pub fn try_to_empty_log(&self) -> Result<bool> {
        let timeout: u32 = self.connection.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_blocked = self.connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.connection.busy_timeout(Duration::from_millis(timeout.into()))?;
        Ok(!is_blocked?)
    }

    /// Whether a backup shows that this picture was the record's own. The first release moved a picture in a merge and
    /// kept no note of it.
    pub fn was_picture_of(&self, record: PlayerId, picture: PictureId) -> Result<bool> {
        let Some(bytes) = self.picture(picture)? else { return Ok(false) };
        let sql = "SELECT 1 FROM players JOIN pictures ON pictures.id = picture
            WHERE players.id = ?1 AND picture = ?2 AND bytes = ?3
            AND NOT EXISTS (SELECT 1 FROM players WHERE merged_into = ?1)";
        let shows_it = |backup: Connection| backup.prepare(sql)?.exists((record.0, picture.0, &bytes));
        Ok(self.backups().open_each()?.any(|(backup, _)| shows_it(backup).unwrap_or(false)))
    }

    fn write_afresh(&mut self) -> Result<()> {
        self.is_half_scrubbed = false;
        self.connection.execute_batch("VACUUM")?;
        self.is_half_scrubbed = true;
        self.finish_scrubbing()
    }
}

impl Backups {
    /// All in the register, after adding those who are erased in the club's file and not there yet: they were erased by
    /// the first release or on another computer, or the register was lost.
    pub(crate) fn erasures_known_to(&self, data: &Connection) -> Result<Vec<Erasure>> {
        let mut erasures = self.register()?.erasures;
        let has_erased = data.column_exists(None, "players", "presence")?
            && data.prepare("SELECT 1 FROM players WHERE presence = 'erased'")?.exists([])?;
        if has_erased {
            let inventory = Inventory::read(data)?;
            let unregistered = inventory.erased_apart_from(&erasures);
            if !unregistered.is_empty() {
                let traced = tracing::trace(data, &inventory, &unregistered, self)?;
                self.register_erasures(&traced)?;
                erasures.extend(traced);
            }
        }
        Ok(erasures)
    }
}

/// Whether erased text may still lie in the file's unused space.
pub(crate) fn needs_scrubbing(connection: &Connection) -> Result<bool> {
    Ok(connection.column_exists(None, "players", "needs_scrubbing")?
        && connection.prepare("SELECT 1 FROM players WHERE needs_scrubbing")?.exists([])?)
}

pub(crate) fn mark_scrubbed(connection: &Connection) -> Result<()> {
    if needs_scrubbing(connection)? {
        connection.execute("UPDATE players SET needs_scrubbing = 0 WHERE needs_scrubbing", [])?;
    }
    Ok(())
}
