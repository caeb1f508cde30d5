//! What is at stake for a player, found by trying their next answer on a copy. So it follows from any rule.

use serde::Serialize;
use specta::Type;

use crate::Instant;
use crate::quiz::round::{Round, Seat};
use crate::quiz::state::MAX_ENTRIES;
use crate::quiz::tally::Tally;
use crate::quiz::{Answer, OutAt, PlayerState, Rule, Scoring, WinsAt};

/// Someone who would survive this many misses in a row is not at risk.
const MISSES_TRIED: u32 = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Risk {
    pub next_miss: MissCost,
    /// How many in a row can be survived. 0 means that the next is fatal, and `None` that none is.
    pub misses_left: Option<u32>,
    /// The round, or where sets are taken, the set.
    pub one_from_winning: bool,
    /// Swedish10's, from 1 to 4.
    pub tier: Option<u8>,
    /// When they entered it, unless it is the first.
    pub tier_since: Option<Instant>,
    /// The next correct answer earns the bonus.
    pub is_on_streak: bool,
}

/// What the next miss would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MissCost {
    Penalty {
        points: u32,
    },
    /// One more ×, and nothing else.
    Miss,
    /// The points would fall to this.
    FallsTo {
        points: i32,
    },
    SitsOut {
        questions: u32,
    },
    Locks,
}

impl Round {
    pub(super) fn risk(&self, seat: &Seat, now: Instant) -> Risk {
        let (rule, tally) = (&*self.rule, &seat.tally);
        let misses_left = match rule.scoring {
            Scoring::Aql => {
                let is_last_slot = self.members(seat.side).all(|it| it.player == seat.player || it.tally.is_locked);
                tally.misses_survivable(rule, tally).filter(|_| is_last_slot && !tally.is_locked)
            }
            // What a miss gives the rivals may take them past a checkpoint, and drop this team.
            Scoring::Relay
                if rule.miss_rivals > 0
                    && self.after(Answer::Wrong { player: seat.player }, seat, now).score.state
                        == PlayerState::Lose =>
            {
                Some(0)
            }
            Scoring::Relay => tally.misses_survivable(rule, &self.competitors()[seat.side].tally),
            _ => tally.misses_survivable(rule, tally),
        };
        Risk {
            next_miss: self.miss_cost(tally),
            misses_left,
            one_from_winning: self.would_win(seat, now),
            tier: tally.tier(rule),
            tier_since: tally.tier_since,
            is_on_streak: tally.is_on_streak,
        }
    }

    fn miss_cost(&self, tally: &Tally) -> MissCost {
        let (rule, mut after) = (&*self.rule, Tally { frozen_through: 0, ..*tally });
        after.add_miss(rule, 0);
        let crosses = after.score.penalty - tally.score.penalty;
        match after.frozen_through {
            _ if rule.has_tiers() => MissCost::Penalty { points: crosses },
            _ if after.is_locked
                || (rule.scoring == Scoring::Aql && rule.puts_out(tally.progress(), after.progress())) =>
            {
                MissCost::Locks
            }
            questions @ 1.. => MissCost::SitsOut { questions },
            _ if rule.miss_changes_points() => MissCost::FallsTo { points: after.score.points },
            _ if crosses != 1 => MissCost::Penalty { points: crosses },
            _ => MissCost::Miss,
        }
    }

    fn would_win(&self, seat: &Seat, now: Instant) -> bool {
        let rule = &*self.rule;
        let others_matter = self.has_teams()
            || rule.scoring == Scoring::Board
            || rule.win == WinsAt::LastStanding
            || self.sets_to_win().is_some();
        if !others_matter {
            let mut after = seat.tally;
            after.add_correct(rule, self.question);
            let (old, new) = (seat.tally.progress(), after.progress());
            return rule.wins(old, new) && !rule.puts_out(old, new);
        }
        let after = self.after(Answer::Correct { player: seat.player }, seat, now);
        after.score.state == PlayerState::Win || after.sets_won > seat.tally.sets_won
    }

    /// The player's tally, were this the next entry.
    fn after(&self, answer: Answer, seat: &Seat, now: Instant) -> Tally {
        let mut after = self.clone();
        // Only the answer is tried, and not the end of a set that its question might bring.
        after.settings.sets.iter_mut().flat_map(|sets| &mut sets.list).for_each(|set| set.questions = None);
        after.enter(answer, MAX_ENTRIES, now);
        after.seat(seat.player).unwrap_or(seat).tally
    }
}

impl Tally {
    /// `judged` is the tally that the limit applies to: this one, or that of a team that it counts towards.
    fn misses_survivable(mut self, rule: &Rule, judged: &Tally) -> Option<u32> {
        let mut judged = *judged;
        for survived in (0..MISSES_TRIED).take_while(|_| rule.out != OutAt::Never) {
            let (old, before) = (self, judged);
            self.add_miss(rule, 0);
            judged.score.points =
                judged.score.points.saturating_add(self.score.points.saturating_sub(old.score.points));
            judged.score.penalty = judged.score.penalty.saturating_add(self.score.penalty - old.score.penalty);
            if rule.puts_out(before.progress(), judged.progress()) {
                return Some(survived);
            }
            // Once every miss costs the same, the rest is a division.
            if rule.out == OutAt::Crosses && rule.crosses.is_steady(old.in_set) {
                let to_spare = rule.max_starting_crosses().saturating_sub(before.score.penalty);
                return Some(survived + to_spare.checked_div(self.score.penalty - old.score.penalty)?);
            }
        }
        None
    }
}
