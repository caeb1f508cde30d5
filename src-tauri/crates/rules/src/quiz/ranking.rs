//! The order of the players, who qualifies, and ties on the qualifying line.

use std::cmp::Reverse;
use std::ops::Range;

use super::event::{Outcome, Placed, Tie};
use super::round::{Round, Seat, Settlement};
use super::{PlayerState, Status, TieBreaker};
use crate::{PlayerId, count};

/// All that ranks a player but the seat. The lower comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Won { place: u32 },
    Played { is_set_last: bool, points: Reverse<u32>, then: (u32, u32) },
    Marked { score: Reverse<i32>, tie_break: i64 },
    Unmarked,
}

/// What is left to decide of a tie.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct OpenTie {
    /// By seat.
    pub(super) players: Vec<PlayerId>,
    pub(super) places: u32,
    /// The settlement that is being played, by its index.
    pub(super) sudden_death: Option<usize>,
}

impl OpenTie {
    pub(super) fn as_stored(&self) -> Tie {
        let mut players = self.players.clone();
        players.sort_unstable();
        Tie { players, places: self.places }
    }
}

impl Round {
    /// Best first, with who would qualify if play ended now.
    pub(super) fn ranking(&self) -> Outcome {
        if let Some(outcome) = &self.outcome {
            return outcome.clone();
        }
        let mut open_places = self.settings.qualifiers;
        let placed = self.order().0.into_iter().map(|seat| {
            let by_ranking = match &mut open_places {
                None if self.settings.is_paper() => seat.mark.is_some(),
                None => seat.tally.score.state == PlayerState::Win,
                Some(places) if *places > 0 && self.can_qualify(seat) => {
                    *places -= 1;
                    true
                }
                Some(_) => false,
            };
            let qualifies = self.overruled.get(&seat.player).copied().unwrap_or(by_ranking);
            Placed { player: seat.player, score: seat.tally.score, qualifies }
        });
        Outcome(placed.collect())
    }

    pub(super) fn open_tie(&self) -> Option<OpenTie> {
        self.order().1
    }

    /// During play there is nearly always a tie on the line, and it means nothing yet.
    pub(super) fn tie_while(&self, status: Status) -> Option<OpenTie> {
        matches!(status, Status::Tied | Status::SuddenDeath).then(|| self.open_tie()).flatten()
    }

    /// Whether the earlier round's ranks would draw the line through this tie.
    pub(super) fn earlier_ranks_settle(&self, tie: &OpenTie) -> bool {
        let tied = tie.players.iter().filter_map(|&player| self.seat(player).ok());
        let mut ranks: Vec<u32> = tied.map(earlier_rank).collect();
        ranks.sort_unstable();
        ranks.get(tie.places as usize - 1) != ranks.get(tie.places as usize)
    }

    /// Each settlement that is for the tie as it then stands narrows it, until none is left.
    fn order(&self) -> (Vec<&Seat>, Option<OpenTie>) {
        let mut order = self.by_scores();
        let Some((mut slots, mut places)) = self.tie_in(&order) else { return (order, None) };
        let open_tie = |order: &[&Seat], slots: &[usize], places, sudden_death| OpenTie {
            players: slots.iter().map(|&slot| order[slot].player).collect(),
            places: count(places),
            sudden_death,
        };
        let mut open = open_tie(&order, &slots, places, None);
        for (index, settlement) in self.settlements.iter().enumerate() {
            if settlement.tie != open.as_stored() {
                continue;
            }
            let mut tied: Vec<&Seat> = slots.iter().map(|&slot| order[slot]).collect();
            tied.sort_by_key(|seat| settlement.standing(seat));
            slots.iter().zip(&tied).for_each(|(&slot, seat)| order[slot] = seat);
            let are_equal = |one: &&Seat, other: &&Seat| settlement.standing(one) == settlement.standing(other);
            let Some(run) = across_line(&tied, places, are_equal) else { return (order, None) };
            (places, slots) = (places - run.start, slots[run].to_vec());
            open = open_tie(&order, &slots, places, (settlement.by == TieBreaker::SuddenDeath).then_some(index));
        }
        (order, Some(open))
    }

    fn by_scores(&self) -> Vec<&Seat> {
        let mut order: Vec<&Seat> = self.seats.iter().collect();
        order.sort_by_key(|seat| self.merit(seat));
        for &(player, rank) in &self.reordered {
            if let Some(from) = order.iter().position(|seat| seat.player == player) {
                let seat = order.remove(from);
                order.insert((rank as usize - 1).min(order.len()), seat);
            }
        }
        order
    }

    /// The positions in `order` of those whom the scores leave tied, and the places that they share.
    fn tie_in(&self, order: &[&Seat]) -> Option<(Vec<usize>, usize)> {
        let places = self.settings.qualifiers? as usize;
        let is_by_hand = |seat: &Seat| self.reordered.iter().any(|&(player, _)| player == seat.player);
        let eligible: Vec<usize> = (0..order.len()).filter(|&slot| self.can_qualify(order[slot])).collect();
        let places =
            places.checked_sub(eligible.iter().take(places).filter(|&&slot| is_by_hand(order[slot])).count())?;
        let by_scores: Vec<usize> = eligible.into_iter().filter(|&slot| !is_by_hand(order[slot])).collect();

        let run = across_line(&by_scores, places, |&one, &other| self.merit(order[one]) == self.merit(order[other]))?;
        Some((by_scores[run.clone()].to_vec(), places - run.start))
    }

    fn can_qualify(&self, seat: &Seat) -> bool {
        if self.settings.is_paper() { seat.mark.is_some() } else { seat.tally.score.state != PlayerState::Lose }
    }

    fn merit(&self, Seat { tally, mark, .. }: &Seat) -> Merit {
        match (self.settings.rule(), tally.place, mark) {
            (Some(_), Some(place), _) => Merit::Won { place },
            (Some(rule), None, _) => Merit::Played {
                is_set_last: self.settings.out_ranks_last && tally.score.state == PlayerState::Lose,
                points: Reverse(tally.score.points),
                then: rule.rank_within_points(tally),
            },
            (None, _, Some(mark)) => Merit::Marked {
                score: Reverse(mark.score),
                tie_break: self.settings.paper_tie_break.distance(mark.tie_break),
            },
            (None, _, None) => Merit::Unmarked,
        }
    }
}

impl Settlement {
    /// Among the tied players. The lower comes first.
    fn standing(&self, seat: &Seat) -> (i8, usize) {
        let position = |players: &[PlayerId]| players.iter().position(|&player| player == seat.player);
        let (through, dropped) = match &self.by {
            TieBreaker::EarlierRank => return (0, earlier_rank(seat) as usize),
            TieBreaker::Hand { players } => (position(players), None),
            TieBreaker::SuddenDeath => (position(&self.through), position(&self.dropped)),
        };
        match (through, dropped) {
            (Some(position), _) => (-1, position),
            (None, None) => (0, 0),
            (None, Some(position)) => (1, self.dropped.len() - position),
        }
    }
}

/// Someone who was in no earlier round comes after all who were.
fn earlier_rank(seat: &Seat) -> u32 {
    seat.earlier_rank.unwrap_or(u32::MAX)
}

/// The run of equals that has some above a line drawn after `places`, and some below it.
fn across_line<T>(sorted: &[T], places: usize, are_equal: impl Fn(&T, &T) -> bool) -> Option<Range<usize>> {
    let first_below = sorted.get(places)?;
    let above = sorted[..places].iter().rev().take_while(|it| are_equal(it, first_below)).count();
    let below = sorted[places..].iter().take_while(|it| are_equal(it, first_below)).count();
    (above > 0).then(|| places - above..places + below)
}
