//! One player, as desk and board both show them.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use crate::quiz::format::Rule;
use crate::quiz::round::Round;
use crate::quiz::tally::Tally;
use crate::quiz::{Bar, Mark, MissCost, PlayerState, Quiz, Status};
use crate::{Instant, Names, Person};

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
    pub head_start: u32,
    /// `7pt`, `1st` or `LOSE`, in every language.
    pub main_line: String,
    /// In the format's own way, such as `7 - 3`.
    pub score_line: String,
    pub state: PlayerState,
    pub points: u32,
    pub correct: u32,
    pub misses: u32,
    /// What counts against the limit: the misses, or in Swedish10 what they cost.
    pub penalty: u32,
    /// On a paper.
    pub mark: Option<Mark>,
    /// When they won or went out.
    pub finished_at: Option<Instant>,
    /// For certain: a winner at once, and anyone else only when play has ended.
    pub qualifies: bool,
    /// While they are playing, and so is the round.
    pub risk: Option<Risk>,
    pub cannot_answer: Option<Bar>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Risk {
    pub next_miss: MissCost,
    /// How many in a row can be survived. 0 means that the next is fatal, and `None` that none is.
    pub misses_left: Option<u32>,
    pub one_from_winning: bool,
    /// Swedish10's, from 1 to 4.
    pub tier: Option<u8>,
    /// When they entered it, unless it is the first.
    pub tier_since: Option<Instant>,
    /// The next correct answer is worth 2.
    pub is_on_streak: bool,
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
        let (rule, tie, true_status) = (self.settings.rule(), self.tie_while(status), self.status(now));
        let ranked = (1..)
            .zip(self.ranking().0)
            .map(|(rank, placed)| (placed.player, (rank, placed.place_given(rank), placed.qualifies)));
        let ranks: HashMap<_, _> = ranked.collect();
        let tiles = (1..).zip(&self.seats).map(|(number, seat)| {
            let (tally, score) = (&seat.tally, seat.tally.score);
            let (rank, place, would_qualify) = ranks.get(&seat.player).copied().unwrap_or_default();
            let is_in_play = matches!(status, Status::Registering | Status::Running);
            let is_certain = match &tie {
                Some(tie) => !tie.players.contains(&seat.player),
                None => status == Status::Completed || (is_in_play && score.state == PlayerState::Win),
            };
            let is_at_risk = is_in_play && score.state == PlayerState::Playing;
            Tile {
                person: names.person(seat.player),
                affiliation: names.affiliation(seat.player),
                seat: number,
                rank,
                place: (status == Status::Completed).then_some(place),
                earlier_rank: seat.earlier_rank,
                head_start: tally.head_start,
                main_line: match rule {
                    Some(_) => main_line(tally),
                    None => seat.mark.map(|mark| format!("{}pt", mark.score)).unwrap_or_default(),
                },
                score_line: rule.map(|rule| rule.score_line(&self.settings, tally)).unwrap_or_default(),
                state: score.state,
                points: score.points,
                correct: score.correct,
                misses: score.misses,
                penalty: score.penalty,
                mark: seat.mark,
                finished_at: tally.finished_at,
                qualifies: would_qualify && is_certain,
                risk: rule.filter(|_| is_at_risk).map(|rule| self.risk(rule, tally)),
                cannot_answer: self.bar_given(Some(seat), true_status, tie.as_ref()),
            }
        });
        tiles.collect()
    }

    fn risk(&self, rule: &dyn Rule, tally: &Tally) -> Risk {
        let to_spare = rule.limit(&self.settings).map(|limit| limit.saturating_sub(tally.score.penalty + 1));
        Risk {
            next_miss: rule.miss_cost(&self.settings, tally),
            misses_left: to_spare.map(|to_spare| to_spare / rule.penalty(tally)),
            one_from_winning: tally.would_win(rule, &self.settings),
            tier: rule.tier(tally),
            tier_since: tally.tier_since,
            is_on_streak: tally.is_on_streak,
        }
    }
}

fn main_line(Tally { score, place, .. }: &Tally) -> String {
    match (score.state, place) {
        (PlayerState::Win, Some(place)) => ordinal(*place),
        (PlayerState::Lose, _) => "LOSE".into(),
        _ => format!("{}pt", score.points),
    }
}

fn ordinal(place: u32) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}
