//! The record of an unreadable game, in a file that was salvaged, and filling its gaps from a backup.

use gyoji_rules::Instant;
use rusqlite::{Connection, OptionalExtension, params};

use crate::salvage::UNKNOWN_TIME;
use crate::{GameId, Result, games};

/// A row of a record: its time, format and entry.
pub(super) type Step = (i64, u32, String);
/// A game's format and settings.
pub(super) type Setup = (u32, String);

pub(super) struct DamagedRecord<'a> {
    connection: &'a Connection,
    game: GameId,
    created_at: i64,
    /// The revision and the time of each step that is known.
    times: Vec<(u32, i64)>,
    /// How many steps it had, unless its end may have been cut off.
    pub(super) length: Option<usize>,
}

impl<'a> DamagedRecord<'a> {
    pub(super) fn read(connection: &'a Connection, game: GameId) -> Result<Self> {
        let created_at =
            connection.query_one("SELECT created_at FROM games WHERE id = ?", [game.0], |row| row.get(0))?;
        let mut query = connection.prepare("SELECT revision, at FROM record WHERE game = ? ORDER BY revision")?;
        let mut times: Vec<(u32, i64)> =
            query.query_map([game.0], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let listed: Option<u32> = connection
            .query_one("SELECT revision FROM listings WHERE game = ?", [game.0], |row| row.get(0))
            .optional()?;
        let length = match times.last() {
            Some(&(last, UNKNOWN_TIME)) if listed != Some(last) => None,
            last => Some(last.map_or(0, |&(last, _)| last as usize)),
        };
        times.retain(|&(_, at)| at != UNKNOWN_TIME);
        Ok(Self { connection, game, created_at, times, length })
    }

    /// The game's setup and steps, if they can be read there. After a restore the same id may be another game's, or the
    /// same game may have been played on differently, so the times must agree.
    pub(super) fn find_in(&self, backup: &Connection) -> Result<Option<(Setup, Vec<Step>)>> {
        let sql = "SELECT format, setup FROM games WHERE id = ? AND created_at = ?";
        let setup = backup.query_one(sql, (self.game.0, self.created_at), |row| row.try_into()).optional()?;
        let Some(setup) = setup else { return Ok(None) };
        games::replay(backup, self.game)?;
        let mut query = backup.prepare("SELECT at, format, entry FROM record WHERE game = ? ORDER BY revision")?;
        let mut steps: Vec<Step> =
            query.query_map([self.game.0], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        steps.truncate(self.length.unwrap_or(usize::MAX));
        let step = |revision: u32| steps.get((revision as usize).checked_sub(1)?);
        let agrees = self.times.iter().all(|&(revision, at)| step(revision).is_none_or(|step| step.0 == at));
        Ok(agrees.then_some((setup, steps)))
    }

    /// Replaces the record's first steps with these, and keeps its own later ones as far as they can be read. Returns
    /// how many it then has, and the time of the last.
    pub(super) fn fill_from(&self, steps: &[Step]) -> Result<(usize, Instant)> {
        self.replace_first(steps)?;
        let mut query = self.connection.prepare(
            "SELECT revision, json_valid(entry) FROM record WHERE game = ? AND revision > ? ORDER BY revision",
        )?;
        let mut length = steps.len();
        for later in query.query_map((self.game.0, steps.len() as i64), |row| <(u32, bool)>::try_from(row))? {
            if later? != (length as u32 + 1, true) {
                break;
            }
            length += 1;
        }
        self.cut_after(length)?;
        if games::replay(self.connection, self.game).is_err() {
            length = steps.len();
            self.cut_after(length)?;
            games::replay(self.connection, self.game)?;
        }
        let sql = "SELECT coalesce(max(at), ?) FROM record WHERE game = ?";
        Ok((length, Instant(self.connection.query_one(sql, (self.created_at, self.game.0), |row| row.get(0))?)))
    }

    pub(super) fn replace_first(&self, steps: &[Step]) -> Result<()> {
        let mut replace = self.connection.prepare("REPLACE INTO record VALUES (?, ?, ?, ?, ?)")?;
        for (revision, (at, format, entry)) in (1u32..).zip(steps) {
            replace.execute(params![self.game.0, revision, at, format, entry])?;
        }
        Ok(())
    }

    pub(super) fn cut_after(&self, length: usize) -> Result<()> {
        self.connection.execute("DELETE FROM record WHERE game = ? AND revision > ?", (self.game.0, length as i64))?;
        Ok(())
    }
}
