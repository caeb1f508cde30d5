//! What the floor has under way: a hand-for-hand, penalties, a called clock, a message.

mod event;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use event::{FloorChange, HandBust};

use super::seating::shifted;
use crate::{Instant, PlayerId, Span};

/// A player on whom the clock is called has this long, and then a count.
pub(super) const CALL_THINKING: Span = Span::seconds(25);
pub(super) const CALL_COUNT: Span = Span::seconds(5);
/// What each hand takes off the clock during hand-for-hand.
pub(super) const HAND_LENGTH: Span = Span::minutes(2);

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Floor {
    pub(super) hand: Option<Hand>,
    /// The rounds that each is sitting out.
    pub(super) penalties: BTreeMap<PlayerId, u32>,
    /// What races and penalties have added to the chips in play.
    pub(super) chips_added: i64,
    /// The structure's row in which chips were last raced.
    pub(super) raced_in: Option<u32>,
    pub(super) called_clock: Option<(Instant, Option<u32>)>,
    /// The short tables that the director has told to stop play.
    pub(super) halted: BTreeSet<u32>,
    /// The fewest tables on which every seat has been redrawn, so that a late entry and a bust do not repeat it.
    pub(super) redrawn_on: Option<u32>,
    /// When every seat was last drawn again.
    pub(super) redrawn_at: Option<Instant>,
    pub(super) message: Option<String>,
    pub(super) table_names: BTreeMap<u32, String>,
}

/// The hand that is being played hand-for-hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Hand {
    pub(super) number: u32,
    pub(super) busts: Vec<HandBust>,
}

impl Floor {
    pub(super) fn apply(&mut self, change: &FloorChange, at: Instant) {
        match *change {
            FloorChange::HandBegun { number } => self.hand = Some(Hand { number, busts: Vec::new() }),
            FloorChange::OutThisHand { ref busts } => self.hand.iter_mut().for_each(|hand| hand.busts = busts.clone()),
            FloorChange::HandForHandEnded => self.hand = None,
            FloorChange::ChipsRaced { by, period } => {
                self.chips_added += by.0;
                self.raced_in = Some(period);
            }
            FloorChange::Penalized { player, chips, rounds } => {
                self.chips_added -= chips.0;
                self.penalties.extend((rounds > 0).then_some((player, rounds)));
            }
            FloorChange::PenaltyServed { player } => drop(self.penalties.remove(&player)),
            FloorChange::ClockCalled { table } => self.called_clock = Some((at, table)),
            FloorChange::CallEnded => self.called_clock = None,
            FloorChange::TableHalted { table } => drop(self.halted.insert(table)),
            FloorChange::MessageSet { ref text } => self.message.clone_from(text),
            FloorChange::TableNamed { table, ref name } => {
                self.table_names.remove(&table);
                self.table_names.extend(name.clone().map(|name| (table, name)));
            }
        }
    }

    /// Whether someone has gone out in a hand that other tables may still be playing.
    pub(super) fn is_mid_hand(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| !hand.busts.is_empty())
    }

    /// Only penalties carry over into the next day.
    pub(super) fn end_day(&mut self) {
        (self.hand, self.called_clock) = (None, None);
        self.halted.clear();
    }

    /// Later busts are no longer ranked against the earlier ones.
    pub(super) fn close_hand(&mut self) {
        self.hand.iter_mut().for_each(|hand| hand.busts.clear());
    }

    /// A bust that is reassigned to another player still belongs to the same hand.
    pub(super) fn swap_busts(&mut self, one: PlayerId, other: PlayerId) {
        let busts = self.hand.iter_mut().flat_map(|hand| &mut hand.busts);
        for bust in busts.filter(|bust| [one, other].contains(&bust.player)) {
            bust.player = if bust.player == one { other } else { one };
        }
    }

    pub(super) fn renumber(&mut self, by: i64) {
        self.halted = self.halted.iter().map(|&table| shifted(table, by)).collect();
        let names = std::mem::take(&mut self.table_names).into_iter();
        self.table_names = names.map(|(table, name)| (shifted(table, by), name)).collect();
        self.hand.iter_mut().flat_map(|hand| &mut hand.busts).for_each(|bust| bust.table = shifted(bust.table, by));
    }
}
