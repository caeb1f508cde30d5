//! Entering and leaving the field, and the money that goes with it.

use super::{Decision, Draft, check_list};
use crate::mtt::event::Gate;
use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Event, Mtt};
use crate::poker::Payment;
use crate::refusal::ensure;
use crate::{Instant, Money, PlayerId, Refusal, count};

impl Mtt {
    /// Whether this player, or a stranger, could enter now.
    pub fn check_entry(&self, player: Option<PlayerId>, now: Instant) -> Decision {
        self.check_not_over()?;
        self.check_room_for_entries(1)?;
        match player.and_then(|player| Some((player, self.field.get(player)?))) {
            None => {
                ensure(self.registration_open(now), Refusal::RegistrationClosed)?;
                self.check_room_for(1)
            }
            Some((player, entrant)) => {
                let max = self.settings.max_reentries;
                ensure(self.is_out(player), Refusal::AlreadyRegistered { player })?;
                ensure(max > 0, Refusal::ReentryOff { player })?;
                ensure(entrant.entries <= max, Refusal::ReentryLimit { player, max })?;
                ensure(self.reentry_open(now), Refusal::ReentryClosed { player })
            }
        }
    }

    pub fn has_entered(&self, player: PlayerId) -> bool {
        self.field.get(player).is_some()
    }

    fn check_room_for(&self, people: u32) -> Decision {
        let max = self.settings.max_players;
        ensure(self.field.people().saturating_add(people) <= max, Refusal::TournamentFull { max })
    }

    fn check_room_for_entries(&self, entries: u32) -> Decision {
        ensure(self.entries().saturating_add(entries) <= MAX_ENTRIES, Refusal::TooManyEntries { max: MAX_ENTRIES })
    }
}

impl Draft<'_, '_> {
    pub(super) fn register(&mut self, players: &[PlayerId]) -> Decision {
        let mtt = self.mtt;
        check_list(players.iter().copied())?;
        players.iter().try_for_each(|&player| mtt.check_entry(Some(player), self.now))?;
        let newcomers = count(players.iter().filter(|&&player| !mtt.has_entered(player)).count());
        mtt.check_room_for(newcomers)?;
        mtt.check_room_for_entries(count(players.len()))?;

        let paid = self.settings.buy_in;
        for &player in players {
            let is_back = mtt.has_entered(player);
            self.emit(if is_back { Event::ReEntered { player, paid } } else { Event::Registered { player, paid } });
            if mtt.drawn_at.is_some() {
                self.seat_newcomer(player);
            }
        }
        self.rebalance();
        self.start_if_counted(mtt.field.people() + newcomers);
        Ok(())
    }

    pub(super) fn unregister(&mut self, player: PlayerId) -> Decision {
        let refund = self.mtt.entrant(player)?.paid;
        ensure(self.mtt.clock.is_none(), Refusal::UnregisterAfterStart { player })?;
        self.withdraw(player, Event::Unregistered { player, refund });
        Ok(())
    }

    pub(super) fn void_entry(&mut self, player: PlayerId) -> Decision {
        let entrant = self.mtt.entrant(player)?;
        let for_earlier_entries = self.settings.buy_in * (entrant.entries - 1);
        let refund = (entrant.paid - for_earlier_entries).max(Money::ZERO);
        self.withdraw(player, Event::EntryVoided { player, refund });
        Ok(())
    }

    fn withdraw(&mut self, player: PlayerId, event: Event) {
        self.emit(event);
        if self.seating.seat_of(player).is_some() {
            self.reseat(Event::Unseated { player });
        }
        self.settle_field();
    }

    pub(super) fn settle(&mut self, player: PlayerId) -> Decision {
        let amount = self.mtt.entrant(player)?.owes(self.settings.buy_in);
        ensure(amount != Money::ZERO, Refusal::NothingOwed { player })?;
        self.emit(Event::Settled { player, amount });
        Ok(())
    }

    pub(super) fn hand_over_prize(&mut self, player: PlayerId) -> Decision {
        let due = self.mtt.prizes_due().into_iter().find(|(winner, _)| *winner == player);
        let (_, amount) = due.ok_or(Refusal::NothingOwed { player })?;
        self.emit(Event::PrizeHandedOver { player, amount });
        Ok(())
    }

    pub(super) fn set_registration(&mut self, open: bool) -> Decision {
        let (mtt, now) = (self.mtt, self.now);
        let changes = if open { !mtt.registration_open(now) } else { mtt.entries_open(now) };
        ensure(changes, Refusal::NothingToChange)?;
        let gate = match (open, mtt.before_registration_deadline(now)) {
            (false, _) => Gate::Closed,
            (true, true) => Gate::ByClock,
            (true, false) => Gate::HeldOpen,
        };
        self.emit(Event::RegistrationSet { gate });
        self.rebalance();
        Ok(())
    }

    pub(super) fn cancel(&mut self) -> Decision {
        let paid = self.mtt.field.everyone().into_iter();
        let refunds = paid.map(|(player, entrant)| Payment { player, amount: entrant.paid }).collect();
        self.emit(Event::Cancelled { refunds });
        Ok(())
    }
}
