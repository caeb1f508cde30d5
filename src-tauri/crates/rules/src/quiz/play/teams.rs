//! Teams. Each is a competitor with a tally of its own, which follows from its members'.
//!
//! A side is an index into [`Round::competitors`], so the same code serves a round in which everyone plays alone.

use std::collections::BTreeSet;

use super::finishing::Progress;
use super::one_player::within_bounds;
use crate::quiz::round::{Round, Seat};
use crate::quiz::tally::{Counts, Tally};
use crate::quiz::{PlayerState, Scoring};
use crate::{PlayerId, count};

impl Round {
    pub(in crate::quiz) fn has_teams(&self) -> bool {
        !self.teams.is_empty()
    }

    /// The teams, or else the players.
    pub(in crate::quiz) fn competitors(&self) -> &[Seat] {
        if self.has_teams() { &self.teams } else { &self.seats }
    }

    pub(super) fn competitors_mut(&mut self) -> &mut [Seat] {
        if self.has_teams() { &mut self.teams } else { &mut self.seats }
    }

    /// The id that the player's team goes by in rankings and ties, or else their own.
    pub(in crate::quiz) fn competitor_of(&self, player: PlayerId) -> PlayerId {
        self.seat(player).map_or(player, |seat| self.competitors()[seat.side].player)
    }

    /// By seat.
    pub(in crate::quiz) fn members(&self, side: usize) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.side == side)
    }

    /// The team's number, from 1.
    pub(in crate::quiz) fn team_of(&self, seat: &Seat) -> Option<u32> {
        self.teams.get(seat.side)?.team
    }

    /// Changes a competitor's tally, and those of its members.
    pub(super) fn change_side(&mut self, side: usize, change: impl Fn(&mut Tally)) {
        self.seats.iter_mut().chain(&mut self.teams).filter(|it| it.side == side).for_each(|it| change(&mut it.tally));
    }

    /// From now on, moving a seat or taking one away leaves everyone in their team.
    pub(in crate::quiz) fn fix_teams(&mut self) {
        for index in 0..self.seats.len() {
            self.seats[index].team = self.team_of(&self.seats[index]);
        }
    }

    pub(super) fn form_teams(&mut self) {
        self.teams.clear();
        let Some(size) = self.settings.players_a_team() else {
            return self.seats.iter_mut().enumerate().for_each(|(side, seat)| seat.side = side);
        };
        let numbers: Vec<u32> =
            (0..).zip(&self.seats).map(|(index, seat)| seat.team.unwrap_or(index / size + 1)).collect();
        let in_order = Vec::from_iter(BTreeSet::from_iter(numbers.iter().copied()));
        for (seat, own) in self.seats.iter_mut().zip(numbers) {
            seat.side = in_order.partition_point(|&number| number < own);
        }
        for (side, number) in in_order.into_iter().enumerate() {
            let best = |rank: fn(&Seat) -> Option<u32>| self.members(side).filter_map(rank).min();
            let team = self.members(side).map(|seat| seat.player).min().map(|player| Seat {
                side,
                team: Some(number),
                earlier_rank: best(|it| it.earlier_rank),
                paper_rank: best(|it| it.paper_rank),
                ..Seat::new(player)
            });
            self.teams.extend(team);
        }
    }

    pub(super) fn total_teams(&mut self) {
        let multiplies = self.rule.scoring == Scoring::Aql;
        for Tally { score, in_set, .. } in self.teams.iter_mut().map(|team| &mut team.tally) {
            (score.points, score.correct, score.misses, score.penalty, *in_set) =
                (multiplies.into(), 0, 0, 0, Counts::default());
        }
        for seat in &self.seats {
            let (Some(Seat { tally: team, .. }), own) = (self.teams.get_mut(seat.side), &seat.tally) else { return };
            let (so_far, points) = (i64::from(team.score.points), i64::from(own.score.points));
            team.score.points = within_bounds(if multiplies { so_far * points } else { so_far + points });
            team.score.correct += own.score.correct;
            team.score.misses += own.score.misses;
            team.score.penalty = team.score.penalty.saturating_add(own.score.penalty);
            team.in_set.correct += own.in_set.correct;
            team.last_correct = team.last_correct.max(own.last_correct);
        }
    }

    /// A member whom the rule puts out is benched, and their points stay with the team. A relay's misses are the team's.
    pub(super) fn settle_members(&mut self, before: &[Progress]) {
        if !self.has_teams() {
            return;
        }
        for (Seat { tally, .. }, &old) in self.seats.iter_mut().zip(before) {
            match self.rule.scoring {
                _ if !self.rule.puts_out(old, tally.progress()) => {}
                Scoring::Relay => {}
                Scoring::Aql => tally.is_locked = true,
                _ => tally.is_benched = true,
            }
        }
        self.total_teams();
    }

    pub(super) fn has_nobody_left(&self, side: usize) -> bool {
        self.members(side)
            .all(|Seat { tally, .. }| tally.is_benched || (tally.is_locked && self.rule.scoring == Scoring::Aql))
    }

    /// In AQL a miss frees the opponents' locked slots, each one miss from being locked again.
    pub(super) fn free_slots_against(&mut self, side: usize) {
        for seat in self.seats.iter_mut().filter(|seat| seat.side != side && seat.tally.is_locked) {
            (seat.tally.is_locked, seat.tally.score.penalty) = (false, self.rule.max_starting_crosses());
        }
    }

    /// The leg of a relay that a team is on, from 0.
    pub(in crate::quiz) fn leg_of(&self, side: usize) -> usize {
        let points = self.competitors()[side].tally.score.points;
        self.rule.leg_ends().take_while(|&end| end <= points).count().min(self.rule.legs.len().saturating_sub(1))
    }

    /// Members run in the order of their seats, and a small team goes round again.
    pub(in crate::quiz) fn runner_of(&self, side: usize) -> Option<PlayerId> {
        self.members(side).nth(self.leg_of(side).checked_rem(self.members(side).count())?).map(|seat| seat.player)
    }

    /// When a team passes a checkpoint and leaves few enough behind it, those are out.
    pub(super) fn dropped_at_checkpoints(&self, old_points: impl Fn(usize) -> i32, fallen: &[usize]) -> Vec<usize> {
        let mut dropped = BTreeSet::new();
        for (leg, end) in
            self.rule.legs.iter().zip(self.rule.leg_ends()).filter(|_| self.rule.scoring == Scoring::Relay)
        {
            let running = self
                .teams
                .iter()
                .filter(|team| team.tally.score.state == PlayerState::Playing && !fallen.contains(&team.side));
            let (past, behind): (Vec<&Seat>, Vec<&Seat>) = running.partition(|team| team.tally.score.points >= end);
            if past.iter().any(|team| old_points(team.side) < end) && count(behind.len()) <= leg.drops {
                dropped.extend(behind.iter().map(|team| team.side));
            }
        }
        dropped.into_iter().collect()
    }
}
