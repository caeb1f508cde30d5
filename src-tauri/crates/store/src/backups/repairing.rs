//! Recovering or discarding one game that cannot be read, while the rest of the club stays as it is.
//!
//! SQLite cannot replace a row whose pages are broken. So the file is built afresh from all that can be read, the game
//! is repaired there, and the last step is a rename.

use std::fs;
use std::path::PathBuf;

use gyoji_rules::{Instant, Record};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::damaged_record::{DamagedRecord, Step};
use super::restoring::{checkpoint, data_version, new_folder_for_damaged};
use super::{Backup, BackupLock, Backups, StagedClub};
use crate::file::{self, DATABASE};
use crate::temp_database::{self, TempDatabase};
use crate::{FORMAT, GameId, Result, StoreError, StoredGame, games, opening};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// Refused unless every step of the game comes back.
    Recover,
    /// Recovers the earlier steps even if the latest are in no backup.
    RecoverWhatThereIs,
    Discard,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Repaired {
    /// The one that the game came from, if it took one.
    pub backup: Option<Backup>,
    /// A folder with the damaged file as it was.
    pub kept: PathBuf,
}

/// The steps of games that are open. If a record was damaged after it was read, these are newer than any backup.
#[derive(Default)]
pub struct RememberedSteps(Vec<(GameId, Vec<Step>)>);

impl RememberedSteps {
    pub fn add<G: StoredGame>(&mut self, game: GameId, record: &Record<G>) -> Result<()> {
        let steps = record.entries().iter().map(|(at, entry)| Ok((at.0, FORMAT, serde_json::to_string(entry)?)));
        self.0.push((game, steps.collect::<Result<_>>()?));
        Ok(())
    }

    /// Mends every remembered game that is damaged, since the club forgets them all when it closes for the repair.
    fn write_back(&self, rebuilt: &Connection) -> Result<()> {
        for (game, steps) in self.0.iter().filter(|(game, _)| games::replay(rebuilt, *game).is_err()) {
            let record = DamagedRecord::read(rebuilt, *game)?;
            record.replace_first(steps)?;
            record.cut_after(steps.len())?;
        }
        Ok(())
    }
}

/// Ready to be applied. Dropping it changes nothing.
pub struct Repair {
    data_folder: PathBuf,
    /// To tell whether anything was committed since.
    data: Connection,
    version: i64,
    backup: Option<Backup>,
    staged: StagedClub,
    _backup_lock: BackupLock,
}

impl Backups {
    /// The club may stay open meanwhile, but must not change.
    pub fn prepare_repair(&self, game: GameId, remedy: Remedy, remembered: &RememberedSteps) -> Result<Repair> {
        let _backup_lock = self.lock()?;
        let data = self.read_data()?;
        let version = data_version(&data)?;
        if !data.prepare("SELECT 1 FROM games WHERE id = ?")?.exists([game.0])? {
            return Err(StoreError::UnknownGame(game));
        }
        match games::replay(&data, game) {
            Ok(()) => return Err(StoreError::GameIsSound(game)),
            Err(StoreError::TooNew) if remedy == Remedy::Discard => {}
            Err(error) if error.is_damage() => {}
            Err(error) => return Err(error),
        }
        let staged = self.begin_staging(None)?;
        let temp = TempDatabase::salvage_of(&data, staged.temp_path())?;
        let mut rebuilt = temp.connect()?;
        remembered.write_back(&rebuilt)?;
        let backup = match remedy {
            Remedy::Discard => discard(&rebuilt, game).map(|()| None)?,
            // It came back from memory, or the broken row was another game's.
            _ if games::replay(&rebuilt, game).is_ok() => None,
            _ => Some(self.recover(&rebuilt, game, remedy)?),
        };
        temp_database::check(&mut rebuilt, &|| true)?;
        drop(rebuilt);
        temp.keep_as(&staged.file())?;
        Ok(Repair { data_folder: self.data.clone(), data, version, backup, staged, _backup_lock })
    }

    /// Recovers the game from the newest backup in which it can be read, and returns that backup.
    fn recover(&self, rebuilt: &Connection, game: GameId, remedy: Remedy) -> Result<Backup> {
        let record = DamagedRecord::read(rebuilt, game)?;
        for (name, folder) in self.copies()? {
            let Ok(backup) = file::open_to_read(&folder.path(name)) else { continue };
            let Ok(Some(((format, setup), steps))) = record.find_in(&backup) else { continue };
            rebuilt.execute("UPDATE games SET format = ?, setup = ? WHERE id = ?", params![format, setup, game.0])?;
            let (length, last_at) = record.fill_from(&steps)?;
            if remedy == Remedy::Recover && record.length != Some(length) {
                return Err(StoreError::RecoveryLosesSteps { after: last_at });
            }
            // The cached result may be of steps that are now gone.
            rebuilt.execute("DELETE FROM listings WHERE game = ?", [game.0])?;
            return Ok(folder.describe(name));
        }
        Err(StoreError::GameInNoBackup(game))
    }
}

impl Repair {
    /// No `Store` may have the folder open.
    pub fn apply(self, now: Instant) -> Result<Repaired> {
        let _lock = opening::lock(&self.data_folder)?;
        if data_version(&self.data)? != self.version {
            return Err(StoreError::InUse);
        }
        drop(self.data);
        let target = self.data_folder.join(DATABASE);
        checkpoint(&target)?;
        // Copied and not moved, so that a kill at any moment leaves the club's file in its place.
        let kept = new_folder_for_damaged(&self.data_folder, now)?;
        fs::copy(&target, kept.join(DATABASE))?;
        file::put_in_place(&self.staged.file(), &target)?;
        Ok(Repaired { backup: self.backup, kept })
    }
}

fn discard(rebuilt: &Connection, game: GameId) -> Result<()> {
    rebuilt.pragma_update(None, "foreign_keys", true)?;
    rebuilt.execute("DELETE FROM games WHERE id = ?", [game.0])?;
    Ok(())
}
