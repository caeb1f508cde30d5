//! The order in which players went out. Places follow from it.

use std::collections::HashMap;

use super::{Correction, Field, RelativePlace};
use crate::{Chips, PlayerId, count};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Exit {
    pub(crate) player: PlayerId,
    /// Consecutive exits with the same number are tied.
    tie: u32,
    /// The chips that left with a forfeit.
    pub(crate) forfeited: Option<Chips>,
    pub(crate) is_disqualified: bool,
    /// Who knocked them out, as it was entered.
    pub(crate) by: Vec<PlayerId>,
    /// Whether the player came back after it. It then gives no place, but its knockout stands.
    pub(crate) erased: bool,
    /// They came back by a rebuy, and not by a re-entry.
    is_bought_back: bool,
    /// It was copied from a flight, which has paid its bounty.
    pub(crate) is_in_flight: bool,
    /// The round of a shootout, whose losers all share a place though they went out in different hands.
    pub(crate) round: Option<u32>,
}

/// One life that ended in a flight.
pub(crate) struct FlightExit {
    pub(crate) player: PlayerId,
    /// From 1, for a player's best run. Equal ranks tie.
    pub(crate) rank: Option<u32>,
    pub(crate) erased: bool,
    pub(crate) is_disqualified: bool,
}

impl Exit {
    fn new(player: PlayerId, tie: u32) -> Self {
        Self {
            player,
            tie,
            forfeited: None,
            is_disqualified: false,
            by: Vec::new(),
            erased: false,
            is_bought_back: false,
            is_in_flight: false,
            round: None,
        }
    }

    /// Who knocked them out, but for anyone whom a correction has since ruled out.
    pub(crate) fn claimed_by(&self, field: &Field) -> impl Iterator<Item = PlayerId> {
        self.by.iter().copied().filter(|&by| by != self.player && field.get(by).is_some())
    }
}

/// The first one out comes first.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Exits {
    exits: Vec<Exit>,
    ties: u32,
    chips_forfeited: i64,
    /// Saves looking through the exits for each player in a game where nobody ever was.
    has_disqualified: bool,
}

impl Exits {
    pub(crate) fn chips_forfeited(&self) -> Chips {
        Chips(self.chips_forfeited)
    }

    /// The first one out comes first, with those who came back.
    pub(crate) fn all(&self) -> &[Exit] {
        &self.exits
    }

    /// The exit of a player who is out.
    pub(crate) fn of(&self, player: PlayerId) -> Option<&Exit> {
        self.exits.get(self.index_of(player)?)
    }

    /// The index of their latest exit, even if they have since come back.
    pub(crate) fn latest_index(&self, player: PlayerId) -> Option<usize> {
        self.index_of(player).or_else(|| self.exits.iter().rposition(|exit| exit.player == player))
    }

    /// The index of the exit that ended one of their entries. Entries count from 1.
    pub(crate) fn index_of_entry(&self, player: PlayerId, entry: u32) -> Option<usize> {
        let mut theirs = self.exits.iter().enumerate().filter(|(_, exit)| exit.player == player);
        theirs.nth(entry.checked_sub(1)? as usize).map(|(index, _)| index)
    }

    /// Which of its player's entries an exit ended, counted from 1.
    pub(crate) fn entry_at(&self, index: usize) -> u32 {
        count(self.exits[..=index].iter().filter(|exit| exit.player == self.exits[index].player).count())
    }

    /// Each exit whose knockout names someone who was out by the end of that hand, with who that is.
    pub(crate) fn impossible_knockouts(&self, field: &Field) -> Vec<(usize, PlayerId)> {
        let (mut impossible, mut times_out, mut index) = (Vec::new(), HashMap::new(), 0);
        for hand in self.exits.chunk_by(|one, other| one.tie == other.tie) {
            hand.iter().for_each(|exit| *times_out.entry(exit.player).or_insert(0) += 1);

            let was_out = |player| times_out.get(&player).copied().unwrap_or(0) >= field.lives(player);
            for exit in hand {
                let named = exit.by.iter().copied().find(|&by| by == exit.player || was_out(by));
                impossible.extend(named.map(|by| (index, by)));
                index += 1;
            }
        }
        impossible
    }

    /// Groups of players who tie, from the best placed to the worst.
    pub(crate) fn best_first(&self) -> impl Iterator<Item = Vec<PlayerId>> {
        self.exits
            .chunk_by(|one, other| one.tie == other.tie || (one.round.is_some() && one.round == other.round))
            .rev()
            .map(|tied| tied.iter().filter(|exit| !exit.erased).map(|exit| exit.player).collect::<Vec<_>>())
            .filter(|tied| !tied.is_empty())
    }

    pub(crate) fn add(&mut self, players: &[PlayerId], forfeited: Option<Chips>) {
        let tie = self.new_tie();
        self.exits.extend(players.iter().map(|&player| Exit { forfeited, ..Exit::new(player, tie) }));
        self.chips_forfeited += forfeited.unwrap_or_default().0;
    }

    /// Puts the exits from this index on into a shootout's round.
    pub(crate) fn set_round(&mut self, from: usize, round: Option<u32>) {
        self.exits[from..].iter_mut().for_each(|exit| exit.round = round);
    }

    /// They come before every other exit, in place of any that came from flights before.
    pub(crate) fn replace_flights(&mut self, mut exits: Vec<FlightExit>) {
        exits.sort_by_key(|exit| exit.rank.map(std::cmp::Reverse));
        let mut placed = Vec::with_capacity(exits.len() + self.exits.len());
        for tied in exits.chunk_by(|one, other| one.rank == other.rank) {
            let tie = self.new_tie();
            placed.extend(tied.iter().map(|&FlightExit { player, erased, is_disqualified, .. }| Exit {
                erased,
                is_disqualified,
                is_in_flight: true,
                ..Exit::new(player, tie)
            }));
        }
        placed.extend(self.exits.drain(..).filter(|exit| !exit.is_in_flight));
        self.exits = placed;
        self.has_disqualified |= exits.iter().any(|exit| exit.is_disqualified);
    }

    pub(crate) fn is_disqualified(&self, player: PlayerId) -> bool {
        self.has_disqualified && self.of(player).is_some_and(|exit| exit.is_disqualified)
    }

    pub(crate) fn disqualify(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            (self.exits[index].is_disqualified, self.has_disqualified) = (true, true);
        }
    }

    pub(crate) fn set_knockout(&mut self, index: usize, by: &[PlayerId]) {
        if let Some(exit) = self.exits.get_mut(index) {
            exit.by = by.to_vec();
        }
    }

    /// Places some who are out anew, worst first, from where the worst of them was.
    pub(crate) fn regroup(&mut self, groups: &[Vec<PlayerId>]) {
        let Some(first) = groups.iter().flatten().filter_map(|&player| self.index_of(player)).min() else { return };
        let mut regrouped = Vec::new();
        for group in groups {
            let tie = self.new_tie();
            regrouped.extend(
                group
                    .iter()
                    .filter_map(|&player| Some(Exit { tie, round: None, ..self.exits.remove(self.index_of(player)?) })),
            );
        }
        // Never insert into the middle of another tie, which would split it in two.
        let is_split =
            |index: usize| index > 0 && self.exits.get(index).is_some_and(|it| it.tie == self.exits[index - 1].tie);
        let at = (first..).find(|&index| !is_split(index)).unwrap_or(first);
        self.exits.splice(at..at, regrouped);
    }

    pub(crate) fn erase(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            self.exits[index].erased = true;
        }
    }

    pub(crate) fn buy_back(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            (self.exits[index].erased, self.exits[index].is_bought_back) = (true, true);
        }
    }

    /// Drops the knockout that the player last rebought after.
    pub(crate) fn void_comeback(&mut self, player: PlayerId) {
        if let Some(index) = self.exits.iter().rposition(|exit| exit.player == player && exit.is_bought_back) {
            self.exits.remove(index);
        }
    }

    /// Drops the finish of the player's latest entry, and brings back that of the entry before.
    pub(crate) fn void_entry(&mut self, player: PlayerId) {
        self.remove(player);
        if let Some(earlier) = self.exits.iter_mut().rfind(|exit| exit.player == player && !exit.is_bought_back) {
            earlier.erased = false;
        }
    }

    pub(crate) fn correct(&mut self, correction: Correction) {
        match correction {
            Correction::GiveTo { player, other } => {
                let holders = [(self.index_of(player), other), (self.index_of(other), player)];
                for (index, holder) in holders {
                    if let Some(index) = index {
                        self.exits[index].player = holder;
                    }
                }
            }
            Correction::Reorder { player, slot, other } | Correction::Insert { player, slot, other } => {
                let exit = self.index_of(player).map_or(Exit::new(player, 0), |index| self.exits.remove(index));
                self.place(exit, slot, other);
            }
            Correction::Remove { player } => self.remove(player),
        }
    }

    fn place(&mut self, exit: Exit, slot: RelativePlace, other: PlayerId) {
        let Some(beside) = self.index_of(other) else { return };
        let their_tie = self.exits[beside].tie;
        let in_their_tie = |exit: &&Exit| exit.tie == their_tie;
        let (index, tie) = match slot {
            RelativePlace::Tied => (beside, their_tie),
            RelativePlace::Above => {
                (beside + self.exits[beside..].iter().take_while(in_their_tie).count(), self.new_tie())
            }
            RelativePlace::Below => {
                (beside - self.exits[..beside].iter().rev().take_while(in_their_tie).count(), self.new_tie())
            }
        };
        self.exits.insert(index, Exit { tie, round: self.exits[beside].round, ..exit });
    }

    fn remove(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            self.chips_forfeited -= self.exits.remove(index).forfeited.unwrap_or_default().0;
        }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.exits.iter().rposition(|exit| exit.player == player && !exit.erased)
    }

    fn new_tie(&mut self) -> u32 {
        self.ties += 1;
        self.ties
    }
}
