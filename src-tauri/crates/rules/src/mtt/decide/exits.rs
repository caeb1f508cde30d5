//! Eliminations and forfeits.

use super::{Decision, PendingEvents};
use crate::mtt::floor::{FloorChange, HandBust};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, MttRefusal, StackCount};
use crate::people::check_list;
use crate::poker::{Bust, MAX_STACK, PokerGame, check_stack};
use crate::{AntePayer, Chips, PlayerId, Refusal, count};

impl PendingEvents<'_, '_> {
    pub(super) fn knock_out(&mut self, knockouts: &[Bust], big_blind: Option<PlayerId>) -> Decision {
        let mtt = self.mtt;
        mtt.check_started()?;
        check_list(knockouts.iter().map(|out| out.player))?;
        let busts = knockouts.iter().map(|&Bust { player, stack, .. }| {
            let table = mtt.seat_of(player)?.table;
            mtt.check_table_plays_on(table)?;
            let ante = if big_blind == Some(player) { self.big_blind_ante() } else { Chips(0) };
            Ok(HandBust { player, table, stack: stack.map(|stack| Chips(stack.0.saturating_sub(ante.0).max(0))) })
        });
        let busts: Vec<HandBust> = busts.collect::<Result<_, MttRefusal>>()?;
        knockouts.iter().try_for_each(|out| check_stack(out.player, out.stack, MAX_STACK))?;
        ensure(count(busts.len()) < self.seating.len(), Refusal::NobodyWouldBeLeft)?;
        if self.settings.shootout {
            let is_emptied = |(table, size)| count(busts.iter().filter(|bust| bust.table == table).count()) == size;
            ensure(!self.seating.table_sizes().any(is_emptied), Refusal::NobodyWouldBeLeft)?;
        }
        big_blind.map(|player| mtt.seat_of(player)).transpose()?;
        for out in knockouts.iter().filter(|out| !out.by.is_empty()) {
            check_list(out.by.iter().copied())?;
            for &player in &out.by {
                mtt.seat_of(player)?;
                ensure(busts.iter().all(|bust| bust.player != player), MttRefusal::KnockedOutToo { player })?;
            }
        }

        let joins_earlier_busts = mtt.floor.is_mid_hand();
        self.place(busts);
        for out in knockouts {
            if !out.by.is_empty() {
                self.emit(Event::KnockoutSet { player: out.player, by: out.by.clone(), exit: None });
            }
            self.reseat(Event::Unseated { player: out.player });
        }
        if joins_earlier_busts {
            self.clear_impossible_knockouts();
        }
        self.settle_field();
        Ok(())
    }

    /// During hand-for-hand, those who went out earlier in the hand are placed again with them.
    fn place(&mut self, busts: Vec<HandBust>) {
        let hand = self.mtt.floor.hand.as_ref();
        let earlier = hand.iter().flat_map(|hand| &hand.busts).filter(|bust| self.mtt.is_out(bust.player));
        let everyone: Vec<HandBust> = earlier.chain(&busts).copied().collect();
        let groups = worst_first(&everyone);
        let mut ahead = self.seating.in_play() + count(everyone.len() - busts.len());
        for group in &groups {
            ahead -= count(group.len());
            let players: Vec<PlayerId> = group.iter().copied().filter(|&player| !self.mtt.is_out(player)).collect();
            if !players.is_empty() {
                self.emit(Event::Eliminated { players, place: self.mtt.through_this_round().unwrap_or(ahead) + 1 });
            }
        }
        if everyone.len() > busts.len() {
            self.emit(Event::Regrouped { groups, by_hand: false });
        }
        if hand.is_some() {
            self.on_floor(FloorChange::OutThisHand { busts: everyone });
        }
    }

    fn big_blind_ante(&self) -> Chips {
        let clock = self.mtt.clock_view(self.now);
        let blinds = clock.blinds.filter(|_| self.settings.ante_payer == AntePayer::BigBlind);
        blinds.map(|blinds| blinds.ante).unwrap_or_default()
    }

    pub(super) fn forfeit(&mut self, player: PlayerId, stack: Option<Chips>, disqualified: bool) -> Decision {
        let mtt = self.mtt;
        mtt.check_started()?;
        mtt.seat_of(player)?;
        ensure(!mtt.is_flight() || self.seating.in_play() > 1, Refusal::NobodyWouldBeLeft)?;
        let in_play = mtt.chips_in_play();
        check_stack(player, stack, in_play)?;
        let chips = stack.or(mtt.stacks.of(player)).unwrap_or(mtt.average_stack()).min(in_play);
        self.emit(Event::Forfeited { player, place: self.seating.in_play(), chips, disqualified });
        self.reseat(Event::Unseated { player });
        self.settle_field();
        Ok(())
    }

    pub(super) fn set_away(&mut self, player: PlayerId, away: bool) -> Decision {
        self.mtt.seat_of(player)?;
        ensure(self.mtt.away_since.contains_key(&player) != away, Refusal::NothingToChange)?;
        self.emit(Event::AwaySet { player, away });
        Ok(())
    }

    pub(super) fn count_chips(&mut self, counts: &[StackCount]) -> Decision {
        check_list(counts.iter().map(|count| count.player))?;
        for &StackCount { player, stack } in counts {
            self.mtt.seat_of(player)?;
            check_stack(player, stack, MAX_STACK)?;
        }
        self.emit(Event::ChipsCounted { counts: counts.to_vec() });
        Ok(())
    }
}

/// Groups of those who tie. Stacks rank a hand only if it was played at one table and every stack is known.
fn worst_first(busts: &[HandBust]) -> Vec<Vec<PlayerId>> {
    let is_ranked = busts.iter().all(|bust| bust.stack.is_some() && bust.table == busts[0].table);
    let rank = |bust: &HandBust| bust.stack.filter(|_| is_ranked);
    let mut busts = busts.to_vec();
    busts.sort_by_key(rank);
    let ties = busts.chunk_by(|one, other| rank(one) == rank(other));
    ties.map(|tied| tied.iter().map(|bust| bust.player).collect()).collect()
}
