//! One player, as desk and board both show them.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use super::{Face, Risk};
use crate::quiz::round::Round;
use crate::quiz::tally::Tally;
use crate::quiz::{Bar, Mark, PlayerState, Quiz, Rule, SetPhase, Status};
use crate::{Instant, Names, Person};

/// The last rank in the paper that gets each colour of plate, as at abc.
const PLATES: [u32; 4] = [4, 12, 24, 48];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Tile {
    pub person: Person,
    pub affiliation: String,
    /// From 1, as are ranks.
    pub seat: u32,
    pub rank: u32,
    /// The place that counts, once the round is completed. Several players may share one.
    pub place: Option<u32>,
    pub earlier_rank: Option<u32>,
    pub paper_rank: Option<u32>,
    /// The colour that the paper's rank earns, from 1 to 4.
    pub plate: Option<u8>,
    pub head_start: u32,
    pub starting_crosses: u32,
    /// Their N, in a rule where each chooses one.
    pub chosen: Option<u32>,
    /// The number of their team.
    pub team: Option<u32>,
    pub sets_won: u32,
    /// The room may not know the score, so every figure of it here is blank.
    pub is_hidden: bool,
    pub face: Face,
    /// For lists and sheets: `7pt`, `1st` or `LOSE`, in every language.
    pub main_line: String,
    /// In the format's own way, such as `7 - 3`.
    pub score_line: String,
    pub state: PlayerState,
    pub points: i32,
    pub correct: u32,
    pub misses: u32,
    /// What counts against the limit: the misses, or in Swedish10 what they cost.
    pub penalty: u32,
    /// On a paper.
    pub mark: Option<Mark>,
    /// When they won or went out.
    pub finished_at: Option<Instant>,
    /// The number of that entry.
    pub finished_on: Option<u32>,
    /// For certain: a winner at once, and anyone else only when play has ended.
    pub qualifies: bool,
    /// While they are playing, and so is the round.
    pub risk: Option<Risk>,
    pub cannot_answer: Option<Bar>,
}

impl Tile {
    /// The place, or until there is one, the rank so far.
    pub fn place_or_rank(&self) -> u32 {
        self.place.unwrap_or(self.rank)
    }
}

impl Quiz {
    /// Best first.
    pub fn standings(&self, names: &dyn Names, now: Instant) -> Vec<Tile> {
        let mut tiles = self.round.tiles(names, now);
        tiles.sort_by_key(|tile| tile.rank);
        tiles
    }
}

impl Round {
    /// By seat.
    pub(super) fn tiles(&self, names: &dyn Names, now: Instant) -> Vec<Tile> {
        self.tiles_given(self.status(now), names, now)
    }

    /// The tiles as they are shown for this status. Who can answer always follows the real status.
    pub(super) fn tiles_given(&self, status: Status, names: &dyn Names, now: Instant) -> Vec<Tile> {
        let (tie, true_status, ranking) = (self.tie_while(status), self.status(now), self.ranking());
        let rule = self.settings.format.map(|_| &*self.rule);
        let ranked = self
            .ranks_in(&ranking)
            .map(|(rank, placed)| (placed.player, (rank, placed.place_given(rank), placed.qualifies)));
        let ranks: HashMap<_, _> = ranked.collect();
        let tiles = (1..).zip(&self.seats).map(|(number, seat)| {
            let (rank, place, would_qualify) = ranks.get(&seat.player).copied().unwrap_or_default();
            // Those who won on one entry may since have changed order, by a tie-break or a change by hand.
            let (tally, score) = (Tally { place: seat.tally.place.and(Some(rank)), ..seat.tally }, seat.tally.score);
            let is_in_play = matches!(status, Status::Registering | Status::Running);
            let is_certain = match &tie {
                Some(tie) => !tie.players.contains(&self.competitors()[seat.side].player),
                None => status == Status::Completed || (is_in_play && score.state == PlayerState::Win),
            };
            let is_at_risk = is_in_play && tally.is_in_play() && self.set.phase == SetPhase::Playing;
            let marked = || seat.mark.map(|mark| format!("{}pt", mark.score)).unwrap_or_default();
            Tile {
                person: names.person(seat.player),
                affiliation: names.affiliation(seat.player),
                seat: number,
                rank,
                place: (status == Status::Completed).then_some(place),
                earlier_rank: seat.earlier_rank,
                paper_rank: seat.paper_rank,
                plate: seat
                    .paper_rank
                    .and_then(|rank| (1..).zip(PLATES).find(|&(_, last)| rank <= last))
                    .map(|(plate, _)| plate),
                head_start: if rule.is_some() { tally.head_start } else { 0 },
                starting_crosses: seat.starting_crosses,
                chosen: seat.chosen,
                team: self.team_of(seat),
                sets_won: tally.sets_won,
                is_hidden: false,
                face: rule.map(|rule| self.face_of(tally, rule)).unwrap_or_default(),
                main_line: rule.map_or_else(marked, |_| tally.main_line()),
                score_line: rule.map(|rule| tally.score_line(rule)).unwrap_or_default(),
                state: score.state,
                points: score.points,
                correct: score.correct,
                misses: score.misses,
                penalty: score.penalty,
                mark: seat.mark,
                finished_at: tally.finished_at,
                finished_on: tally.finished_on,
                qualifies: would_qualify && is_certain,
                risk: rule.filter(|_| is_at_risk).map(|_| self.risk(seat, now)),
                cannot_answer: self.bar_given(Some(seat), true_status, tie.as_ref(), now),
            }
        });
        tiles.collect()
    }

    /// A team shows how it finished, so its members go on showing their scores.
    fn face_of(&self, mut tally: Tally, rule: &Rule) -> Face {
        if self.has_teams() {
            tally.score.state = PlayerState::Playing;
        }
        tally.face(rule)
    }
}
