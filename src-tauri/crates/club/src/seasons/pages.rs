//! The standings by the page, for the windows.

use gyoji_rules::season::{NightFacts, Points, SeasonScore, SeasonStanding};
use gyoji_rules::{Page, Person, PlayerId, Slice};
use gyoji_store::{GameId, SeasonId};
use serde::Serialize;
use specta::Type;

use super::{Amount, CountedGame, Seasons};
use crate::Result;

/// How many games a page has a column for, and how many it says have no points.
const RECENT_GAMES: usize = 10;

/// A part of the standings, whose size does not grow with the season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeasonPage {
    pub name: String,
    /// How many are counted.
    pub games: u32,
    pub best: Option<u32>,
    pub has_fractions: bool,
    /// Whether anyone has any, on this page or another.
    pub has_knockouts: bool,
    pub has_winnings: bool,
    pub has_adjustments: bool,
    /// The latest games, in the order of play.
    pub recent: Vec<CountedGame>,
    /// The latest of those that the formula has no value for.
    pub unscored: Vec<CountedGame>,
    pub total: u32,
    pub rows: Vec<SeasonLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeasonLine {
    pub person: Person,
    pub standing: SeasonStanding,
    pub winnings: Vec<Amount>,
    /// One for each of the page's recent games.
    pub recent: Vec<Option<RecentScore>>,
}

/// A score without what the player spent, which the room is not told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct RecentScore {
    pub place: u32,
    pub tied: bool,
    pub points: Points,
    pub dropped: bool,
}

/// How one score came about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ScoredGame {
    pub game: CountedGame,
    pub night: NightFacts,
    pub score: SeasonScore,
}

impl Seasons<'_> {
    pub fn page(&self, id: SeasonId, slice: Slice) -> Result<SeasonPage> {
        self.page_without(id, Vec::new(), slice)
    }

    /// The points of a paper that has not been revealed would give its result away.
    pub fn page_for_the_room(&self, id: SeasonId, slice: Slice) -> Result<SeasonPage> {
        let taken = self.store.games_of_season(id)?.into_keys();
        self.page_without(id, taken.filter(|&game| self.games.awaits_its_reveal(game)).collect(), slice)
    }

    fn page_without(&self, id: SeasonId, left_out: Vec<GameId>, slice: Slice) -> Result<SeasonPage> {
        let season = self.standings_without(id, left_out)?;
        let recent = season.games[season.games.len().saturating_sub(RECENT_GAMES)..].to_vec();
        let brief = |SeasonScore { place, tied, points, dropped, .. }| RecentScore { place, tied, points, dropped };
        let Page { total, rows } = slice.of(&season.rows, |row| SeasonLine {
            person: row.person.clone(),
            standing: row.standing,
            winnings: row.winnings.clone(),
            recent: recent.iter().map(|game| row.score_in(game).map(brief)).collect(),
        });
        Ok(SeasonPage {
            name: season.name.clone(),
            games: recent.last().map_or(0, |game| game.number),
            best: season.rule.best,
            has_fractions: season.has_fractions,
            has_knockouts: season.rows.iter().any(|row| row.standing.knockouts > 0),
            has_winnings: season.rows.iter().any(|row| !row.winnings.is_empty()),
            has_adjustments: !season.adjustments.is_empty(),
            unscored: season
                .games
                .iter()
                .rev()
                .filter(|it| it.unscored.is_some())
                .take(RECENT_GAMES)
                .cloned()
                .collect(),
            recent,
            total,
            rows,
        })
    }

    /// Latest first.
    pub fn scores(&self, id: SeasonId, player: PlayerId, slice: Slice) -> Result<Page<ScoredGame>> {
        let season = self.standings(id)?;
        let row = season.rows.iter().find(|row| row.person.id == self.roster.survivor(player));
        let scores = row.map(|row| row.scores.as_slice()).unwrap_or_default();
        Ok(slice.of(scores.iter().rev(), |&score| {
            let index = score.number as usize - 1;
            ScoredGame { game: season.games[index].clone(), night: season.facts[index], score }
        }))
    }
}
