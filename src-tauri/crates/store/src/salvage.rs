//! Copying every row that can still be read out of a damaged file, into a file whose pages are sound.
//!
//! No loss is hidden in the copy. A game that lost a step stays unreadable, because the step is left in its record
//! with no entry. Any other table that lost rows is named in a table `lost_rows`, which makes the copy unfit to restore.

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ErrorCode, Statement, params_from_iter};

use crate::{GameId, Result, StoreError};

/// The time of a step that stands for the end of a record which may have been cut off.
pub(crate) const UNKNOWN_TIME: i64 = 0;
/// The long column of a game's rows. A row is kept with it empty if only that cannot be read.
const MAY_BE_EMPTIED: [(&str, &str); 2] = [("games", "setup"), ("record", "entry")];
/// Tables that can be worked out again from the games.
const CACHES: [&str; 2] = ["listings", "placings"];
/// Tables that no result depends on. A backup is not refused for want of their rows.
const DISPENSABLE: [&str; 2] = ["authors", "answers"];

/// `target` is empty. It gets the schema of `source`, whichever version that is.
pub(crate) fn copy_readable(source: &Connection, target: &mut Connection) -> Result<()> {
    // Or else SQLite would refuse the whole of a file that is cut short.
    source.pragma_update(None, "writable_schema", true)?;
    target.pragma_update(None, "foreign_keys", false)?;
    let target = target.transaction()?;
    let mut schema =
        source.prepare("SELECT type = 'table', name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'")?;
    let schema: Vec<(bool, String, String)> =
        schema.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let (tables, indexes_and_triggers): (Vec<_>, Vec<_>) = schema.iter().partition(|(is_table, ..)| *is_table);
    let salvage = Salvage { source, target: &target };

    let mut incomplete = Vec::new();
    for (_, table, sql) in tables {
        salvage.create(sql)?;
        if !salvage.copy_table(table, "1")? {
            incomplete.push(table.as_str());
        }
    }
    // It holds the highest id that each table has given out.
    target.execute("DELETE FROM sqlite_sequence", [])?;
    if !salvage.copy_table("sqlite_sequence", "1")? {
        incomplete.push("ids");
    }
    for table in incomplete.iter().filter(|table| !CACHES.contains(table) && !DISPENSABLE.contains(table)) {
        if *table == "record" { salvage.mark_records_cut_off()? } else { salvage.note_lost_rows(table)? }
    }
    if incomplete.iter().any(|table| CACHES.contains(table)) {
        target.execute("DELETE FROM listings", [])?;
    }
    indexes_and_triggers.into_iter().try_for_each(|(_, _, sql)| salvage.create(sql))?;
    let version: u32 = source.pragma_query_value(None, "user_version", |row| row.get(0))?;
    target.pragma_update(None, "user_version", version)?;
    Ok(target.commit()?)
}

/// Empty unless the file was salvaged.
pub(crate) fn tables_with_lost_rows(connection: &Connection) -> Result<Vec<String>> {
    if !connection.table_exists(None, "lost_rows")? {
        return Ok(Vec::new());
    }
    let mut query = connection.prepare("SELECT name FROM lost_rows")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

struct Salvage<'a> {
    source: &'a Connection,
    target: &'a Connection,
}

impl Salvage<'_> {
    fn create(&self, sql: &str) -> Result<()> {
        match self.target.execute(sql, []) {
            // SQLite's code for a statement that makes no sense.
            Err(error) if error.sqlite_error_code().is_none_or(|code| code == ErrorCode::Unknown) => {
                Err(StoreError::Damaged("its schema cannot be read".into()))
            }
            created => Ok(created.map(drop)?),
        }
    }

    /// Returns whether the copy has every row that meets `condition`.
    fn copy_table(&self, table: &str, condition: &str) -> Result<bool> {
        let mut columns = self.target.prepare("SELECT name, pk FROM pragma_table_info(?)")?;
        let columns: Vec<(String, bool)> =
            columns.query_map([table], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let keys = columns.iter().filter(|(_, is_key)| *is_key).map(|(name, _)| format!("\"{name}\" DESC"));
        let keys: Vec<_> = keys.collect();
        let places = vec!["?"; columns.len()].join(", ");
        let mut insert = self.target.prepare(&format!("REPLACE INTO \"{table}\" VALUES ({places})"))?;

        let mut copy = |emptied: Option<&str>| -> Result<bool> {
            let value = |(name, _): &(String, bool)| {
                if Some(name.as_str()) == emptied { "''".into() } else { format!("\"{name}\"") }
            };
            let values = columns.iter().map(value).collect::<Vec<_>>().join(", ");
            let select = format!("SELECT {values} FROM \"{table}\" WHERE {condition}");
            let is_whole = self.copy_rows(&select, &mut insert)?;
            // A scan cannot get past a lost page, so the rows behind one are read from the other end.
            if !is_whole && !keys.is_empty() {
                self.copy_rows(&format!("{select} ORDER BY {}", keys.join(", ")), &mut insert)?;
            }
            Ok(is_whole)
        };
        match MAY_BE_EMPTIED.iter().find(|(name, _)| *name == table) {
            Some((_, column)) => copy(Some(column)).and_then(|has_every_row| copy(None).map(|_| has_every_row)),
            None => copy(None),
        }
    }

    /// Steps over rows that cannot be read, and gives up at the second in succession. Returns whether every row was
    /// read.
    fn copy_rows(&self, select: &str, insert: &mut Statement) -> Result<bool> {
        let (mut passed, mut last_failure) = (0, None);
        loop {
            match self.copy_rows_after(&mut passed, select, insert) {
                Ok(()) => return Ok(last_failure.is_none()),
                Err(error) if !is_unreadable_row(&error) => return Err(error),
                Err(_) if last_failure.is_some_and(|last| last + 1 == passed) => return Ok(false),
                Err(_) => (last_failure, passed) = (Some(passed), passed + 1),
            }
        }
    }

    /// An offset skips rows without reading their values. `passed` counts on with each row that is copied.
    fn copy_rows_after(&self, passed: &mut i64, select: &str, insert: &mut Statement) -> Result<()> {
        let mut query = self.source.prepare(&format!("{select} LIMIT -1 OFFSET ?"))?;
        let columns = query.column_count();
        let mut rows = query.query([*passed])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get_ref(column).map(ToSqlOutput::Borrowed));
            insert.execute(params_from_iter(values.collect::<rusqlite::Result<Vec<_>>>()?))?;
            *passed += 1;
        }
        Ok(())
    }

    /// A record that lost its last steps with a whole page would read as a shorter game, so it gets a last step with
    /// no entry. A finished game's listing tells which step that was.
    fn mark_records_cut_off(&self) -> Result<()> {
        let mut query = self.target.prepare("SELECT id FROM games")?;
        for game in query.query_map([], |row| row.get(0).map(GameId))?.collect::<rusqlite::Result<Vec<_>>>()? {
            // Between two lost pages, it can be reached only by its id.
            if self.copy_table("record", &format!("game = {}", game.0))? {
                continue;
            }
            self.target.execute(
                "INSERT OR IGNORE INTO record
                 SELECT ?1, iif(listed >= last, listed, last + 1), ?2, 0, '' FROM (SELECT
                     (SELECT coalesce(max(revision), 0) FROM record WHERE game = ?1) AS last,
                     (SELECT revision FROM listings WHERE game = ?1) AS listed)",
                (game.0, UNKNOWN_TIME),
            )?;
        }
        Ok(())
    }

    fn note_lost_rows(&self, table: &str) -> Result<()> {
        self.target.execute("CREATE TABLE IF NOT EXISTS lost_rows (name TEXT)", [])?;
        self.target.execute("INSERT INTO lost_rows VALUES (?)", [table])?;
        Ok(())
    }
}

/// A row that was overwritten with nonsense may be read, and then fits no table.
fn is_unreadable_row(error: &StoreError) -> bool {
    let does_not_fit = |error: &rusqlite::Error| {
        matches!(error.sqlite_error_code(), Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch))
    };
    error.is_damage() || matches!(error, StoreError::Sqlite(error) if does_not_fit(error))
}
