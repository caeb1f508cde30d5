//! Erasing people from one file that is not open.
//!
//! It is replaced by a checked copy without them, so a kill or a full disk leaves the old file or the new, and never
//! neither. A damaged file keeps all that can be read in it.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{Erasure, blank};
use crate::file::{self, COMPANIONS};
use crate::temp_database::{self, TempDatabase};
use crate::{Result, StoreError, salvage};

/// The name of the copy, beside the file, until it is whole.
pub(crate) const TEMP_NAME: &str = "erasing.partial";

/// Every file is written afresh, since its unused space may hold a person who is in none of its rows. `is_gyojis` says
/// that it was a club's file, even if it no longer looks like one.
pub(crate) fn rewrite(path: &Path, is_gyojis: bool, erasures: &[Erasure]) -> Result<()> {
    let temp_path = path.with_file_name(TEMP_NAME);
    let copy =
        match file::open_to_read(path).and_then(|file| TempDatabase::copy_of(&file, temp_path.clone(), &|_, _| true)) {
            Ok(copy) => clean_copy(copy, erasures)?,
            Err(StoreError::NotGyojis) if !is_gyojis => return Ok(()),
            Err(error) if error.is_damage() => match salvage_of(path, &temp_path) {
                // Nothing in it can be read, so nothing in it can be erased in any other way.
                Err(error) if error.is_damage() => return remove_with_companions(path),
                salvaged => clean_salvage(salvaged?, erasures)?,
            },
            Err(error) => return Err(error),
        };
    if file::has_log(path) {
        // Under its old name, a kill could leave the new file beside the old one's log, which SQLite would apply to it.
        copy.keep_as(&file::suffixed(path, ".gyoji"))?;
        return remove_with_companions(path);
    }
    copy.keep_as(path)?;
    Ok(file::remove_each(path, &COMPANIONS)?)
}

fn remove_with_companions(path: &Path) -> Result<()> {
    file::remove(path)?;
    Ok(file::remove_each(path, &COMPANIONS)?)
}

fn clean_copy(copy: TempDatabase, erasures: &[Erasure]) -> Result<TempDatabase> {
    if !copy.erase(erasures)? {
        copy.write_afresh()?;
    }
    temp_database::check(&mut copy.connect()?, &|| true)?;
    Ok(copy)
}

fn salvage_of(path: &Path, temp_path: &Path) -> Result<TempDatabase> {
    let copy = TempDatabase::salvage_of(&file::connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, temp_path.into())?;
    file::identify(&copy.connect()?, temp_path)?;
    Ok(copy)
}

fn clean_salvage(copy: TempDatabase, erasures: &[Erasure]) -> Result<TempDatabase> {
    let mut salvaged = copy.connect()?;
    // Its rows may refer to others that were lost.
    salvaged.pragma_update(None, "foreign_keys", false)?;
    stand_in_for_lost_keys(&salvaged, erasures)?;
    file::migrate(&mut salvaged)?;
    blank(&mut salvaged, erasures)?;
    if salvage::tables_with_lost_rows(&salvaged)?.iter().any(|table| table == "players") {
        remove_unowned(&salvaged)?;
    }
    drop(salvaged);
    copy.write_afresh()?;
    Ok(copy)
}

/// A player whose key is lost is recognised by their id alone.
fn stand_in_for_lost_keys(salvaged: &Connection, erasures: &[Erasure]) -> Result<()> {
    if salvage::tables_with_lost_rows(salvaged)?.iter().any(|table| table == "player_keys") {
        for (id, key) in erasures.iter().flat_map(|erasure| &erasure.records) {
            salvaged.execute("INSERT OR IGNORE INTO player_keys VALUES (?, ?)", (id.0, key.0))?;
        }
    }
    Ok(())
}

/// What belonged to players whose rows are lost could be the erased person's, so it all goes.
fn remove_unowned(salvaged: &Connection) -> Result<()> {
    Ok(salvaged.execute_batch(
        "DELETE FROM shown_names WHERE player NOT IN (SELECT id FROM players);
         DELETE FROM loans WHERE lender NOT IN (SELECT id FROM players);
         DELETE FROM pictures WHERE id NOT IN (SELECT picture FROM players WHERE picture IS NOT NULL);",
    )?)
}
