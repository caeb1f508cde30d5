//! Nights that are imported from another program, and what is remembered so that none is imported twice.

use gyoji_rules::mtt::{Mtt, Replayed};
use gyoji_rules::quiz::{Question, Quiz, ReplayedRound};
use gyoji_rules::season::{PointsRule, SeasonId};
use gyoji_rules::{Entry, Game, GameListing, Instant, PlayerId};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    Adjustment, GameId, GameKinds, GameRow, ImportId, Placing, Result, RosterChange, SeasonSettings, Store,
    adjustments, cached_listings, games, imports, questions, seasons,
};

pub struct NewNights {
    pub nights: Vec<NewNight>,
    /// The names of the seasons to make.
    pub seasons: Vec<String>,
    /// What the other program knows each player by.
    pub keys: Vec<(String, PlayerId)>,
    /// Each with its name.
    pub question_sets: Vec<(String, Vec<Question>)>,
}

pub enum NewRecord {
    Tournament(Box<Replayed>),
    Round(Box<ReplayedRound>),
}

pub struct NewNight {
    pub key: String,
    pub name: String,
    pub record: NewRecord,
    pub listing: GameListing,
    /// Their game is not yet known, and is not read.
    pub placings: Vec<Placing>,
    pub season: Option<SeasonChoice>,
    pub adjustments: Vec<Adjustment>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeasonChoice {
    Existing(SeasonId),
    /// An index into the seasons that are to be made.
    New(usize),
}

impl Store {
    pub fn imported_game(&self, key: &str) -> Result<Option<GameId>> {
        let mut query = self.connection.prepare_cached("SELECT game FROM imported_games WHERE key = ?")?;
        Ok(query.query_row([key], |row| row.get(0).map(GameId)).optional()?)
    }

    pub fn player_known_as(&self, key: &str) -> Result<Option<PlayerId>> {
        let mut query = self.connection.prepare_cached("SELECT player FROM outside_keys WHERE key = ?")?;
        Ok(query.query_row([key], |row| row.get(0).map(PlayerId)).optional()?)
    }

    /// Each of an import's nights, with whether the director has changed it since.
    pub fn nights_of(&self, import: ImportId) -> Result<Vec<(GameId, bool)>> {
        let mut query = self.connection.prepare(
            "SELECT game, revision < (SELECT max(revision) FROM record WHERE record.game = imported_games.game)
             FROM imported_games WHERE import = ?",
        )?;
        Ok(query
            .query_map([import.0], |row| Ok((GameId(row.get(0)?), row.get(1)?)))?
            .collect::<rusqlite::Result<_>>()?)
    }

    /// All or none. The nights join no season but their own, whatever the seasons take in. `change` must be an import.
    pub fn add_nights(
        &mut self,
        new: &NewNights,
        change: &RosterChange,
        now: Instant,
    ) -> Result<(Option<ImportId>, Vec<GameRow>)> {
        self.put_back_if_deleted()?;
        let transaction = self.connection.savepoint()?;
        // The games come first, since an import notes every game's revision as it then stands.
        let rows = new.nights.iter().map(|night| insert(&transaction, night, now)).collect::<Result<Vec<_>>>()?;
        let import = imports::save(&transaction, change, None)?;
        let id = import.map(|import| import.0);

        let mut made = Vec::new();
        for name in &new.seasons {
            let settings =
                SeasonSettings { name: name.clone(), rule: PointsRule::default(), takes: GameKinds::default() };
            let season = seasons::save(&transaction, None, &settings)?;
            transaction.execute("INSERT INTO imported_seasons VALUES (?, ?)", params![season.0, id])?;
            made.push(season);
        }
        new.question_sets
            .iter()
            .try_for_each(|(name, rows)| questions::insert_set(&transaction, name, rows).map(drop))?;
        for (night, row) in new.nights.iter().zip(&rows) {
            let values = params![row.id.0, night.key, id, night.record.revision()];
            transaction.prepare_cached("INSERT INTO imported_games VALUES (?, ?, ?, ?)")?.execute(values)?;
            let season = match night.season {
                Some(SeasonChoice::Existing(season)) => season,
                Some(SeasonChoice::New(index)) => made[index],
                None => continue,
            };
            seasons::add_game(&transaction, season, row.id)?;
            night
                .adjustments
                .iter()
                .try_for_each(|it| adjustments::insert(&transaction, season, it, Some(row.id)).map(drop))?;
        }
        for (key, player) in &new.keys {
            transaction
                .prepare_cached("INSERT OR REPLACE INTO outside_keys VALUES (?, ?)")?
                .execute(params![key, player.0])?;
        }
        transaction.commit()?;
        Ok((import, rows))
    }
}

impl NewRecord {
    fn revision(&self) -> u32 {
        match self {
            Self::Tournament(record) => record.entries.len() as u32,
            Self::Round(record) => record.entries.len() as u32,
        }
    }
}

fn insert(connection: &Connection, night: &NewNight, now: Instant) -> Result<GameRow> {
    let row = match &night.record {
        NewRecord::Tournament(record) => {
            insert_game::<Mtt>(connection, &night.name, now, &record.settings, &record.entries)
        }
        NewRecord::Round(record) => insert_game::<Quiz>(connection, &night.name, now, &record.setup, &record.entries),
    }?;
    cached_listings::save(connection, row.id, night.record.revision(), &night.listing, &night.placings)?;
    Ok(row)
}

fn insert_game<G: Game>(
    connection: &Connection,
    name: &str,
    now: Instant,
    setup: &G::Setup,
    entries: &[(Instant, Entry<G::Event>)],
) -> Result<GameRow> {
    let row = games::insert_alone::<G>(connection, name.into(), now, false, setup)?;
    (1..)
        .zip(entries)
        .try_for_each(|(revision, (at, entry))| games::insert_entry(connection, row.id, revision, *at, entry))?;
    Ok(row)
}

/// Deletes these of the import's nights, and the seasons that it made unless the director has put something into them.
pub(crate) fn take_back(connection: &Connection, import: ImportId, nights: &[GameId]) -> Result<()> {
    let mut delete = connection.prepare("DELETE FROM games WHERE id = ?")?;
    nights.iter().try_for_each(|game| delete.execute([game.0]).map(drop))?;
    connection.execute("UPDATE imported_games SET import = NULL WHERE import = ?", [import.0])?;
    connection.execute(
        "DELETE FROM seasons WHERE id IN (SELECT season FROM imported_seasons WHERE import = ?)
         AND rule = ? AND NOT (takes_mtt OR takes_sng OR takes_quiz)
         AND id NOT IN (SELECT season FROM season_games) AND id NOT IN (SELECT season FROM adjustments)",
        params![import.0, serde_json::to_string(&PointsRule::default())?],
    )?;
    connection.execute("DELETE FROM imported_seasons WHERE import = ?", [import.0])?;
    Ok(())
}
