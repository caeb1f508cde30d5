//! Applying erasures to one database. Any new column that holds personal text must be emptied here.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::erasure::number_of;
use super::inventory::{Inventory, PlayerRecord};
use super::{Erasure, mentions};
use crate::{GameId, PictureId, Result, device_commands, merged_details, pictures, profiles};

/// Whether [`blank`] has anything to do. It reads every version of the file.
pub(crate) fn holds_anyone(connection: &Connection, erasures: &[Erasure]) -> Result<bool> {
    if erasures.is_empty() {
        return Ok(false);
    }
    let inventory = Inventory::read(connection)?;
    for erasure in erasures {
        if erasure.records_in(connection, &inventory)?.iter().any(|record| !record.is_erased)
            || erasure.imports_in(&inventory).next().is_some()
            || !erasure.pictures_in(connection, &inventory)?.is_empty()
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// In one transaction, on a file of this version. Returns the games whose record or settings were changed.
pub(crate) fn blank(connection: &mut Connection, erasures: &[Erasure]) -> Result<Vec<GameId>> {
    let transaction = connection.transaction()?;
    let (inventory, mut games) = (Inventory::read(&transaction)?, BTreeSet::new());
    for erasure in erasures {
        let records = erasure.records_in(&transaction, &inventory)?;
        let is_theirs = |id| records.iter().any(|record| record.id == id);
        // The first release's erasures left mentions, but their name is no longer known.
        let named: Vec<_> = records.iter().filter(|record| !record.is_erased).collect();
        let kept_record = |record: &PlayerRecord| record.merged_into.filter(|&kept| is_theirs(kept));
        for record in &named {
            let others = inventory.records.values().filter(|it| it.merged_into == Some(record.id) && !is_theirs(it.id));
            let merged_with_another = record.merged_into.is_some_and(|kept| !is_theirs(kept)).then_some(**record);
            others.chain(merged_with_another).try_for_each(|merged| separate(&transaction, merged))?;
            blank_record(&transaction, record, &number_of(kept_record(record).unwrap_or(record.id)))?;
        }
        for record in &named {
            let number = number_of(kept_record(record).unwrap_or(record.id));
            games.extend(mentions::replace_everywhere(&transaction, &record.name, &number)?);
        }
        for picture in erasure.pictures_in(&transaction, &inventory)? {
            transaction.execute("UPDATE players SET picture = NULL WHERE picture = ?", [picture])?;
            pictures::remove(&transaction, PictureId(picture))?;
        }
        for import in erasure.imports_in(&inventory) {
            transaction.execute("UPDATE imports SET file = ? WHERE id = ?", (number_of(erasure.number), import))?;
        }
    }
    transaction.commit()?;
    Ok(games.into_iter().collect())
}

fn blank_record(connection: &Connection, record: &PlayerRecord, number: &str) -> Result<()> {
    profiles::replace_picture(connection, record.id, None)?;
    let sql =
        "UPDATE players SET name = ?, reading = '', affiliation = '', note = '', tags = '[]', presence = 'erased',
        needs_scrubbing = 1 WHERE id = ?";
    connection.execute(sql, (number, record.id.0))?;
    connection.execute("UPDATE adjustments SET reason = '' WHERE player = ?", [record.id.0])?;
    connection.execute("DELETE FROM outside_keys WHERE player = ?", [record.id.0])?;
    connection.execute("DELETE FROM loans WHERE lender = ?", [record.id.0])?;
    connection.execute("DELETE FROM shown_names WHERE player = ?", [record.id.0])?;
    device_commands::empty_answers(connection)
}

/// An older file may have the person merged with someone from whom they were separated later. That one is not erased,
/// and keeps nothing of theirs.
fn separate(connection: &Connection, merged: &PlayerRecord) -> Result<()> {
    let Some(kept) = merged.merged_into else { return Ok(()) };
    merged_details::give_back(connection, merged.id, kept)?;
    connection.execute("UPDATE players SET picture = NULL WHERE id = ? AND picture = ?", (kept.0, merged.picture))?;
    connection.execute("UPDATE players SET merged_into = NULL WHERE id = ?", [merged.id.0])?;
    Ok(())
}
