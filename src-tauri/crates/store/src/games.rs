//! Games and their records.

use gyoji_rules::mtt::{Mtt, Settings};
use gyoji_rules::quiz::Quiz;
use gyoji_rules::sng::Sng;
use gyoji_rules::{AnyRecord, Entry, Game, GameKind, Instant, OneOfTheGames, Record};
use rusqlite::{Connection, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    ContestId, FORMAT, PictureId, Result, RosterChange, Store, StoreError, decode, imports, pictures, seasons,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct GameId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameRow {
    pub id: GameId,
    /// A [`GameKind::name`], unless the row is damaged.
    pub kind: String,
    pub name: String,
    pub created_at: Instant,
    pub is_demo: bool,
    pub contest: Option<ContestId>,
    /// The event that it is a flight of.
    pub flight_of: Option<GameId>,
    pub logo: Option<PictureId>,
}

impl Store {
    /// Every game, with its cached listing unless that is missing or stale.
    pub fn games<L: DeserializeOwned>(&self) -> Result<Vec<(GameRow, Option<L>)>> {
        let mut query = self.connection.prepare(
            "SELECT id, name, created_at, is_demo, listing, kind, contest, flight_of, logo FROM games
             LEFT JOIN listings ON listings.game = id
                AND listings.revision = (SELECT max(revision) FROM record WHERE record.game = id)",
        )?;
        let games = query.query_map([], |row| {
            let (id, created_at) = (GameId(row.get(0)?), Instant(row.get(2)?));
            let listing = row.get::<_, Option<String>>(4)?.and_then(|json| serde_json::from_str(&json).ok());
            let (name, is_demo, contest) = (row.get(1)?, row.get(3)?, row.get::<_, Option<u32>>(6)?.map(ContestId));
            let (flight_of, logo) = (Option::map(row.get(7)?, GameId), Option::map(row.get(8)?, PictureId));
            Ok((GameRow { id, kind: row.get(5)?, name, created_at, is_demo, contest, flight_of, logo }, listing))
        })?;
        Ok(games.collect::<rusqlite::Result<_>>()?)
    }

    pub fn create_game<G: Game>(
        &mut self,
        name: String,
        created_at: Instant,
        is_demo: bool,
        setup: &G::Setup,
    ) -> Result<GameRow> {
        let transaction = self.connection.savepoint()?;
        let row = insert::<G>(&transaction, name, created_at, is_demo, setup)?;
        transaction.commit()?;
        Ok(row)
    }

    /// Its first step is stored with it. It joins no season, since its event's result is the one that counts.
    pub fn create_flight(
        &mut self,
        event: &GameRow,
        name: String,
        at: Instant,
        settings: &Settings,
    ) -> Result<GameRow> {
        let transaction = self.connection.savepoint()?;
        let row = insert_alone::<Mtt>(&transaction, name, at, event.is_demo, settings)?;
        transaction.execute("UPDATE games SET flight_of = ? WHERE id = ?", [event.id.0, row.id.0])?;
        insert_entry(&transaction, row.id, 1, at, &Entry::Noted { events: Mtt::opening_of_flight() })?;
        transaction.commit()?;
        Ok(GameRow { flight_of: Some(event.id), ..row })
    }

    /// `None` removes it. Returns the picture's id.
    pub fn set_game_logo(&mut self, game: &GameRow, bytes: Option<&[u8]>) -> Result<Option<PictureId>> {
        let transaction = self.connection.savepoint()?;
        game.logo.map(|old| pictures::remove(&transaction, old)).transpose()?;
        let logo = bytes.map(|bytes| pictures::add(&transaction, bytes)).transpose()?;
        transaction.execute("UPDATE games SET logo = ? WHERE id = ?", (logo.map(|id| id.0), game.id.0))?;
        transaction.commit()?;
        Ok(logo)
    }

    pub fn is_game_logo(&self, picture: PictureId) -> Result<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM games WHERE logo = ?")?.exists([picture.0])?)
    }

    pub fn record<G: Game>(&self, game: GameId) -> Result<Record<G>> {
        read_record(&self.connection, game)
    }

    pub fn any_record(&self, row: &GameRow) -> Result<AnyRecord> {
        replay(&self.connection, row.id)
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
        let transaction = self.connection.savepoint()?;
        insert_entry(&transaction, game, revision, at, entry)?;
        imports::save(&transaction, change, Some((game, revision)))?;
        Ok(transaction.commit()?)
    }

    /// Commits one command to each of several games, all or none.
    pub fn append_together<E: Serialize>(&mut self, entries: &[(GameId, u32, Instant, Entry<E>)]) -> Result<()> {
        self.put_back_if_deleted()?;
        let transaction = self.connection.savepoint()?;
        entries
            .iter()
            .try_for_each(|(game, revision, at, entry)| insert_entry(&transaction, *game, *revision, *at, entry))?;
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

/// Reads a game of any kind and replays its record.
pub(crate) fn replay(connection: &Connection, game: GameId) -> Result<AnyRecord> {
    let kind: String = connection.query_one("SELECT kind FROM games WHERE id = ?", [game.0], |row| row.get(0))?;
    match GameKind::named(&kind) {
        Some(GameKind::Mtt) => read_record(connection, game).map(Mtt::any_record),
        Some(GameKind::Sng) => read_record(connection, game).map(Sng::any_record),
        Some(GameKind::Quiz) => read_record(connection, game).map(Quiz::any_record),
        None => Err(StoreError::Damaged(format!("game {} is of no known kind", game.0))),
    }
}

fn read_record<G: Game>(connection: &Connection, game: GameId) -> Result<Record<G>> {
    let (format, setup): (u32, String) = connection.query_one(
        "SELECT format, setup FROM games WHERE id = ? AND kind = ?",
        params![game.0, G::KIND.name()],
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

pub(crate) fn insert_entry<E: Serialize>(
    connection: &Connection,
    game: GameId,
    revision: u32,
    at: Instant,
    entry: &Entry<E>,
) -> Result<()> {
    connection
        .prepare_cached("INSERT INTO record (game, revision, at, format, entry) VALUES (?, ?, ?, ?, ?)")?
        .execute(params![game.0, revision, at.0, FORMAT, serde_json::to_string(entry)?])?;
    Ok(())
}

/// The game also joins the seasons that take its kind.
pub(crate) fn insert<G: Game>(
    connection: &Connection,
    name: String,
    created_at: Instant,
    is_demo: bool,
    setup: &G::Setup,
) -> Result<GameRow> {
    let row = insert_alone::<G>(connection, name, created_at, is_demo, setup)?;
    seasons::take_new_game(connection, row.id).map(|()| row)
}

pub(crate) fn insert_alone<G: Game>(
    connection: &Connection,
    name: String,
    created_at: Instant,
    is_demo: bool,
    setup: &G::Setup,
) -> Result<GameRow> {
    let id = connection.query_one(
        "INSERT INTO games (kind, name, created_at, is_demo, format, setup) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        params![G::KIND.name(), name, created_at.0, is_demo, FORMAT, serde_json::to_string(setup)?],
        |row| row.get(0),
    )?;

    Ok(GameRow {
        id: GameId(id),
        kind: G::KIND.name().into(),
        name,
        created_at,
        is_demo,
        contest: None,
        flight_of: None,
        logo: None,
    })
}
