//! Games and their records.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::quiz::Quiz;
use gyoji_rules::sng::Sng;
use gyoji_rules::{Entry, Game, Instant, Record};
use rusqlite::{Connection, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{ContestId, FORMAT, Result, RosterChange, Store, StoreError, decode, imports, seasons};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct GameId(pub u32);

/// A kind of game, as the file names it.
pub trait StoredGame: Game<Setup: Serialize + DeserializeOwned, Event: Serialize + DeserializeOwned> {
    const KIND: &str;
}

impl StoredGame for Mtt {
    const KIND: &str = "mtt";
}

impl StoredGame for Sng {
    const KIND: &str = "sng";
}

impl StoredGame for Quiz {
    const KIND: &str = "quiz";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameRow {
    pub id: GameId,
    /// A [`StoredGame::KIND`].
    pub kind: String,
    pub name: String,
    pub created_at: Instant,
    pub is_demo: bool,
    pub contest: Option<ContestId>,
}

impl Store {
    /// Every game, with its cached listing unless that is missing or stale.
    pub fn games<L: DeserializeOwned>(&self) -> Result<Vec<(GameRow, Option<L>)>> {
        let mut query = self.connection.prepare(
            "SELECT id, name, created_at, is_demo, listing, kind, contest FROM games
             LEFT JOIN listings ON listings.game = id
                AND listings.revision = (SELECT max(revision) FROM record WHERE record.game = id)",
        )?;
        let games = query.query_map([], |row| {
            let (id, created_at) = (GameId(row.get(0)?), Instant(row.get(2)?));
            let listing = row.get::<_, Option<String>>(4)?.and_then(|json| serde_json::from_str(&json).ok());
            let (name, is_demo, contest) = (row.get(1)?, row.get(3)?, row.get::<_, Option<u32>>(6)?.map(ContestId));
            Ok((GameRow { id, kind: row.get(5)?, name, created_at, is_demo, contest }, listing))
        })?;
        Ok(games.collect::<rusqlite::Result<_>>()?)
    }

    pub fn create_game<G: StoredGame>(
        &mut self,
        name: String,
        created_at: Instant,
        is_demo: bool,
        setup: &G::Setup,
    ) -> Result<GameRow> {
        let transaction = self.connection.transaction()?;
        let row = insert::<G>(&transaction, name, created_at, is_demo, setup)?;
        transaction.commit()?;
        Ok(row)
    }

    pub fn record<G: StoredGame>(&self, game: GameId) -> Result<Record<G>> {
        read_record(&self.connection, game)
    }

    /// Commits one command, together with the players whom it brings into the club.
    pub fn append<E: Serialize>(
        &mut self,
        game: GameId,
        revision: u32,
        at: Instant,
        entry: &Entry<E>,
        change: &RosterChange,
    ) -> Result<()> {
        self.put_back_if_deleted()?;
        let transaction = self.connection.transaction()?;
        transaction
            .prepare_cached("INSERT INTO record (game, revision, at, format, entry) VALUES (?, ?, ?, ?, ?)")?
            .execute(params![game.0, revision, at.0, FORMAT, serde_json::to_string(entry)?])?;
        imports::save(&transaction, change, Some((game, revision)))?;
        Ok(transaction.commit()?)
    }

    pub fn rename_game(&mut self, game: GameId, name: &str) -> Result<()> {
        self.connection.execute("UPDATE games SET name = ? WHERE id = ?", params![name, game.0])?;
        Ok(())
    }

    pub fn delete_game(&mut self, game: GameId) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [game.0])?;
        Ok(())
    }
}

/// Reads a game of any kind and plays it through, as opening it would.
pub(crate) fn replay(connection: &Connection, game: GameId) -> Result<()> {
    let kind: String = connection.query_one("SELECT kind FROM games WHERE id = ?", [game.0], |row| row.get(0))?;
    match kind.as_str() {
        Mtt::KIND => read_record::<Mtt>(connection, game).map(drop),
        Sng::KIND => read_record::<Sng>(connection, game).map(drop),
        Quiz::KIND => read_record::<Quiz>(connection, game).map(drop),
        _ => Err(StoreError::Damaged(format!("game {} is of no known kind", game.0))),
    }
}

fn read_record<G: StoredGame>(connection: &Connection, game: GameId) -> Result<Record<G>> {
    let (format, setup): (u32, String) = connection.query_one(
        "SELECT format, setup FROM games WHERE id = ? AND kind = ?",
        params![game.0, G::KIND],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    let mut query =
        connection.prepare_cached("SELECT revision, at, format, entry FROM record WHERE game = ? ORDER BY revision")?;
    let mut rows = query.query([game.0])?;
    let mut entries = Vec::new();
    while let Some(row) = rows.next()? {
        let revision: u32 = row.get(0)?;
        if revision as usize != entries.len() + 1 {
            return Err(StoreError::BrokenRecord(revision));
        }
        entries.push((Instant(row.get(1)?), decode(row.get(2)?, &row.get::<_, String>(3)?)?));
    }
    Record::open(decode(format, &setup)?, entries).map_err(|broken| StoreError::BrokenRecord(broken.revision))
}

pub(crate) fn insert<G: StoredGame>(
    connection: &Connection,
    name: String,
    created_at: Instant,
    is_demo: bool,
    setup: &G::Setup,
) -> Result<GameRow> {
    let id = connection.query_one(
        "INSERT INTO games (kind, name, created_at, is_demo, format, setup) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        params![G::KIND, name, created_at.0, is_demo, FORMAT, serde_json::to_string(setup)?],
        |row| row.get(0),
    )?;
    seasons::take_new_game(connection, GameId(id))?;
    Ok(GameRow { id: GameId(id), kind: G::KIND.into(), name, created_at, is_demo, contest: None })
}
