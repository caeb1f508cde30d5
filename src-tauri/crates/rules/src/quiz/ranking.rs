//! The order of the players, who qualifies, and ties on the qualifying line.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::event::{Outcome, Placed, Tie};
use super::round::{Round, Seat, Settlement};
use super::{MORE_TIE_BREAKS, PlaceRule, PlayerState, RankBy, Status, TieBreaker};
use crate::{PlayerId, count};

/// The ranking key, without the seat. The lower comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// By the entry that won. Several can win on one.
    Won {
        entry: Option<u32>,
        keys: Keys,
    },
    Played {
        is_set_last: bool,
        over_sets: [Reverse<u32>; 3],
        keys: Keys,
    },
    Marked {
        score: Reverse<i32>,
        tie_breaks: [i128; MORE_TIE_BREAKS + 1],
    },
    Unmarked,
}

/// One figure for each step of the rule's order of ties, and last that of a set's play-off.
type Keys = [i64; 8];

/// What is left to decide of a tie.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct OpenTie {
    /// By seat.
    pub(super) players: Vec<PlayerId>,
    pub(super) places: u32,
    /// The settlement that is being played, by its index.
    pub(super) sudden_death: Option<usize>,
}

/// The seats best first, and what ties have to do with it.
struct Order<'a> {
    seats: Vec<&'a Seat>,
    open_tie: Option<OpenTie>,
    /// The tie-breaks that applied to this tie.
    settlements: Vec<&'a Settlement>,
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
        let Order { seats, settlements, .. } = self.order();
        let leader = self.winner_of_match(&seats);
        let placed = seats.iter().map(|&seat| {
            let by_ranking = match &mut open_places {
                None if self.settings.is_paper() => seat.mark.is_some(),
                None => seat.tally.score.state == PlayerState::Win || leader == Some(seat.player),
                Some(places) if *places > 0 && self.can_qualify(seat) => {
                    *places -= 1;
                    true
                }
                Some(_) => false,
            };
            let qualifies = self.overruled.get(&seat.player).copied().unwrap_or(by_ranking);
            Placed { player: seat.player, score: seat.tally.score, qualifies, place: None }
        });
        let mut ranking: Vec<Placed> = placed.collect();

        // The sort key, without the seat. Nobody is level with a player who was moved by hand.
        let grounds = |seat: &Seat| {
            let by_settlements: Vec<_> = settlements.iter().map(|settlement| settlement.verdict_on(seat)).collect();
            (self.merit(seat), by_settlements, self.is_moved_by_hand(seat).then_some(seat.player))
        };
        let grounds: HashMap<PlayerId, _> = seats.iter().map(|&seat| (seat.player, grounds(seat))).collect();
        let place_rule = if self.has_teams() { PlaceRule::QualifiersFirst } else { self.place_rule };
        place_rule.give_places(&mut ranking, |one, other| grounds.get(&one) == grounds.get(&other));
        if !self.has_teams() {
            return Outcome(ranking);
        }
        let members = seats.iter().zip(ranking).flat_map(|(team, placed)| {
            self.members(team.side).map(move |seat| Placed { player: seat.player, score: seat.tally.score, ..placed })
        });
        Outcome(members.collect())
    }

    /// The members of a team all have its place as their rank.
    pub(super) fn ranks_in<'a>(&self, outcome: &'a Outcome) -> impl Iterator<Item = (u32, &'a Placed)> + use<'a> {
        let has_teams = self.has_teams();
        (1..)
            .zip(&outcome.0)
            .map(move |(rank, placed)| (if has_teams { placed.place_given(rank) } else { rank }, placed))
    }

    /// Whoever leads it alone.
    fn winner_of_match(&self, order: &[&Seat]) -> Option<PlayerId> {
        let mut in_play = order.iter().filter(|seat| self.rule.is_match() && self.can_qualify(seat));
        let first = in_play.next()?;
        in_play.next().is_none_or(|second| self.merit(second) != self.merit(first)).then_some(first.player)
    }

    pub(super) fn open_tie(&self) -> Option<OpenTie> {
        self.order().open_tie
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

    /// Applies each tie-break that was made for the tie as it then stood, until the tie is gone.
    fn order(&self) -> Order<'_> {
        let (mut order, mut settlements) = (self.by_scores(), Vec::new());
        let Some((mut slots, mut places)) = self.tie_in(&order) else {
            return Order { seats: order, open_tie: None, settlements };
        };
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
            settlements.push(settlement);
            let mut tied: Vec<&Seat> = slots.iter().map(|&slot| order[slot]).collect();
            tied.sort_by_key(|seat| settlement.standing(seat));
            slots.iter().zip(&tied).for_each(|(&slot, seat)| order[slot] = seat);
            let are_equal = |one: &&Seat, other: &&Seat| settlement.standing(one) == settlement.standing(other);
            let Some(run) = across_line(&tied, places, are_equal) else {
                return Order { seats: order, open_tie: None, settlements };
            };
            (places, slots) = (places - run.start, slots[run].to_vec());
            open = open_tie(&order, &slots, places, (settlement.by == TieBreaker::SuddenDeath).then_some(index));
        }
        Order { seats: order, open_tie: Some(open), settlements }
    }

    fn by_scores(&self) -> Vec<&Seat> {
        let mut order: Vec<&Seat> = self.competitors().iter().collect();
        order.sort_by_cached_key(|seat| self.merit(seat));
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
        let is_by_hand = |seat: &Seat| self.is_moved_by_hand(seat);
        let eligible: Vec<usize> = (0..order.len()).filter(|&slot| self.can_qualify(order[slot])).collect();
        let places =
            places.checked_sub(eligible.iter().take(places).filter(|&&slot| is_by_hand(order[slot])).count())?;
        let by_scores: Vec<usize> = eligible.into_iter().filter(|&slot| !is_by_hand(order[slot])).collect();

        let run = across_line(&by_scores, places, |&one, &other| self.merit(order[one]) == self.merit(order[other]))?;
        Some((by_scores[run.clone()].to_vec(), places - run.start))
    }

    fn is_moved_by_hand(&self, seat: &Seat) -> bool {
        self.reordered.iter().any(|&(player, _)| player == seat.player)
    }

    fn can_qualify(&self, seat: &Seat) -> bool {
        if self.settings.is_paper() { seat.mark.is_some() } else { seat.tally.score.state != PlayerState::Lose }
    }

    fn merit(&self, seat: &Seat) -> Merit {
        let tally = &seat.tally;
        if self.settings.is_paper() {
            let Some(mark) = seat.mark else { return Merit::Unmarked };
            let mut distances =
                self.settings.tie_breaks().zip(mark.tie_breaks()).map(|(rule, given)| rule.distance(given));
            return Merit::Marked {
                score: Reverse(mark.score),
                tie_breaks: std::array::from_fn(|_| distances.next().unwrap_or(0)),
            };
        }
        if tally.place.is_some() {
            return Merit::Won { entry: tally.finished_on, keys: self.keys(seat) };
        }
        let lasted = tally.left_after_set.unwrap_or(u32::MAX);
        let is_set_last = self.settings.out_ranks_last && tally.score.state == PlayerState::Lose;
        let (sets, correct) =
            if self.sets_to_win().is_some() { (tally.sets_won, tally.in_set.correct) } else { (0, 0) };
        Merit::Played { is_set_last, over_sets: [lasted, sets, correct].map(Reverse), keys: self.keys(seat) }
    }

    /// By the rule's order of ties. The lower comes first.
    pub(super) fn keys(&self, seat: &Seat) -> Keys {
        let tally = &seat.tally;
        let mut figures = self
            .rule
            .ties
            .iter()
            .map_while(|key| {
                Some(match key {
                    RankBy::Points => -i64::from(tally.score.points),
                    RankBy::Correct => -i64::from(tally.in_set.correct),
                    RankBy::FewerCrosses => tally.score.penalty.into(),
                    RankBy::EarlierCorrect => tally.last_correct.into(),
                    RankBy::LastedLonger => -i64::from(tally.finished_on.unwrap_or(u32::MAX)),
                    RankBy::PaperRank => seat.paper_rank.unwrap_or(u32::MAX).into(),
                    RankBy::EarlierRank => earlier_rank(seat).into(),
                    RankBy::PlayOff => return None,
                })
            })
            .fuse();
        let mut keys: Keys = std::array::from_fn(|_| figures.next().unwrap_or(0));
        keys[keys.len() - 1] = tally.play_off.into();
        keys
    }
}

impl Settlement {
    /// Equal for players whom it does not tell apart. A choice by hand says who goes through, but not in what order.
    fn verdict_on(&self, seat: &Seat) -> Option<(i8, usize)> {
        let (side, position) = self.tie.players.contains(&seat.player).then(|| self.standing(seat))?;
        Some((side, if matches!(self.by, TieBreaker::Hand { .. }) { 0 } else { position }))
    }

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
pub(super) fn across_line<T>(sorted: &[T], places: usize, are_equal: impl Fn(&T, &T) -> bool) -> Option<Range<usize>> {
    let first_below = sorted.get(places)?;
    let above = sorted[..places].iter().rev().take_while(|it| are_equal(it, first_below)).count();
    let below = sorted[places..].iter().take_while(|it| are_equal(it, first_below)).count();
    (above > 0).then(|| places - above..places + below)
}
