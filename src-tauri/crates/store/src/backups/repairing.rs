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
use super::restoring::{fold_in_log, new_folder_for_damaged};
use super::{Backup, Backups};
use crate::draft::{self, Draft};
use crate::file::{self, DATABASE};
use crate::{FORMAT, GameId, Result, StoreError, StoredGame, games, opening};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// Refused unless every step of the game comes back.
    Recover,
    /// As far as it goes, if its latest steps are in no backup.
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

/// The steps of a game that was read before its record was damaged. No backup is newer.
pub struct RememberedSteps(Vec<Step>);

impl RememberedSteps {
    pub fn of<G: StoredGame>(record: &Record<G>) -> Result<Self> {
        let steps = record.entries().iter().map(|(at, entry)| Ok((at.0, FORMAT, serde_json::to_string(entry)?)));
        steps.collect::<Result<_>>().map(Self)
    }
}

impl Backups {
    /// No `Store` may have the folder open.
    pub fn repair_game(
        &self,
        game: GameId,
        remedy: Remedy,
        remembered: Option<RememberedSteps>,
        now: Instant,
    ) -> Result<Repaired> {
        let (_lock, _turn) = (opening::lock(&self.data)?, self.take_turn()?);
        let data = self.read_data()?;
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
        let draft = Draft::salvage_of(&data, staged.draft_path())?;
        drop(data);

        let mut rebuilt = draft.connect()?;
        let backup = match remedy {
            Remedy::Discard => discard(&rebuilt, game).map(|()| None)?,
            _ => self.recover(&rebuilt, game, remedy, remembered)?,
        };
        draft::check(&mut rebuilt, &|| true)?;
        drop(rebuilt);

        // Copied and not moved, so that a kill at any moment leaves a club that opens.
        let (target, kept) = (self.data.join(DATABASE), new_folder_for_damaged(&self.data, now)?);
        fold_in_log(&target)?;
        fs::copy(&target, kept.join(DATABASE))?;
        draft.keep_as(&target)?;
        Ok(Repaired { backup, kept })
    }

    fn recover(
        &self,
        rebuilt: &Connection,
        game: GameId,
        remedy: Remedy,
        remembered: Option<RememberedSteps>,
    ) -> Result<Option<Backup>> {
        let record = DamagedRecord::read(rebuilt, game)?;
        if let Some(RememberedSteps(steps)) = &remembered {
            record.replace_first(steps)?;
            record.cut_after(steps.len())?;
        }
        // That may do. So may the new file alone, if it was a neighbour's broken row that stood in the way.
        if games::replay(rebuilt, game).is_ok() {
            return Ok(None);
        }
        let record = DamagedRecord::read(rebuilt, game)?;
        for (label, shelf) in self.copies()? {
            let Ok(backup) = file::open_to_read(&shelf.path(label)) else { continue };
            let Ok(Some((setup, steps))) = record.find_in(&backup) else { continue };
            rebuilt
                .execute("UPDATE games SET format = ?, setup = ? WHERE id = ?", params![setup.0, setup.1, game.0])?;
            let (last_step, last_at) = record.fill_from(&steps)?;
            if remedy == Remedy::Recover && record.length != Some(last_step) {
                return Err(StoreError::RecoveryLosesSteps { after: last_at });
            }
            // The cached result may be of steps that are now gone.
            rebuilt.execute("DELETE FROM listings WHERE game = ?", [game.0])?;
            return Ok(Some(shelf.describe(label)));
        }
        Err(StoreError::GameInNoBackup(game))
    }
}

fn discard(rebuilt: &Connection, game: GameId) -> Result<()> {
    rebuilt.pragma_update(None, "foreign_keys", true)?;
    rebuilt.execute("DELETE FROM games WHERE id = ?", [game.0])?;
    Ok(())
}
