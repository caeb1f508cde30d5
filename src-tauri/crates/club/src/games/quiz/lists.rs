//! What windows fetch of a round, and of a player's rounds.

use gyoji_rules::quiz::{
    Advice, Board, EntryView, Format, Question, QuizListing, Status, TieView, TierRow, Tiers, Tile,
};
use gyoji_rules::{Game, Inspect, Instant, Page, PlayerId, Slice};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use crate::Result;
use crate::games::Games;
use crate::games::snapshot::GameSnapshot;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct EntryLine {
    pub entry: EntryView,
    pub question: Option<Question>,
}

/// The whole board, and beside it the result that it holds back until the last question is dealt with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundStandings {
    pub board: Board,
    pub status: Status,
    pub question: u32,
    pub tie: Option<TieView>,
    /// Best first.
    pub tiles: Vec<Tile>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizHistory {
    /// Over all their completed Swedish10 rounds.
    pub tiers: Tiers,
    /// Latest first.
    pub rounds: Vec<RoundPlayed>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RoundPlayed {
    pub game: GameId,
    pub name: String,
    pub contest: Option<String>,
    pub started_at: Option<Instant>,
    /// A paper has none.
    pub format: Option<Format>,
    pub players: u32,
    pub tile: Tile,
}

impl Games<'_> {
    /// Latest first.
    pub fn quiz_entries(&self, id: GameId, slice: Slice) -> Result<Page<EntryLine>> {
        let snapshot = self.snapshot(id)?;
        let Page { total, rows } = slice.of(snapshot.state.quiz()?.entries(&snapshot).rev(), |entry| entry);
        let lines = rows.into_iter().map(|entry| Ok(EntryLine { question: self.question_at(entry.row)?, entry }));
        Ok(Page { total, rows: lines.collect::<Result<_>>()? })
    }

    /// At the moment given, or the present.
    pub fn quiz_standings(&self, id: GameId, at: Option<Instant>) -> Result<RoundStandings> {
        let snapshot = self.snapshot(id)?;
        let (quiz, now) = (snapshot.state.quiz()?, snapshot.moment(at)?);
        let QuizListing { status, question, .. } = quiz.listing(now);
        let (board, tie, tiles) =
            (quiz.whole_board(&snapshot, now), quiz.tie(&snapshot, now), quiz.standings(&snapshot, now));
        Ok(RoundStandings { board, status, question, tie, tiles })
    }

    /// Best first. It is empty unless the round is Swedish10.
    pub fn quiz_tiers(&self, id: GameId) -> Result<Vec<TierRow>> {
        let snapshot = self.snapshot(id)?;
        Ok(snapshot.state.quiz()?.tier_rows(&snapshot))
    }

    pub fn quiz_advice(&self, id: GameId) -> Result<Vec<Advice>> {
        Ok(self.snapshot(id)?.state.quiz()?.advice())
    }

    /// It opens only the rounds that the player completed. One that cannot be read is passed over.
    pub fn quiz_history(&self, player: PlayerId) -> Result<QuizHistory> {
        self.roster.own_member(player)?;
        let ids: Vec<PlayerId> = self.roster.ids_of(player).collect();
        let played = self.all().filter_map(|game| {
            let listing = game.listing.as_ref()?.quiz().filter(|it| it.status == Status::Completed)?;
            Some((game.row.id, *ids.iter().find(|id| listing.players.contains(id))?))
        });
        let mut history = QuizHistory { tiers: Tiers::default(), rounds: Vec::new() };
        for (id, player) in played {
            self.peek(id, |snapshot| self.add_round(&mut history, snapshot, player)).unwrap_or(Ok(()))?;
        }
        history.rounds.sort_by_key(|round| std::cmp::Reverse((round.started_at, round.game)));
        Ok(history)
    }

    fn add_round(&self, history: &mut QuizHistory, snapshot: &GameSnapshot, player: PlayerId) -> Result<()> {
        let quiz = snapshot.state.quiz()?;
        let standings = quiz.standings(snapshot, snapshot.now);
        let players = standings.len() as u32;
        history.tiers += quiz.tiers_of(player).unwrap_or_default();
        history.rounds.extend(standings.into_iter().find(|tile| tile.person.id == player).map(|tile| RoundPlayed {
            game: snapshot.row.id,
            name: snapshot.row.name.clone(),
            contest: self.contest_name(snapshot.row),
            started_at: quiz.started_at(),
            format: quiz.settings().format,
            players,
            tile,
        }));
        Ok(())
    }
}
