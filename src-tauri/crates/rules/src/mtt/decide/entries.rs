//! Entering and leaving the field, and the money that goes with it.

use super::{Decision, PendingEvents, check_list};
use crate::mtt::event::Gate;
use crate::mtt::refusal::ensure;
use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Event, Item, Mtt, MttRefusal};
use crate::poker::{Paying, Payment};
use crate::{Game, Inspect, Instant, Money, PlayerId, Refusal, count};

pub(in crate::mtt) fn check_entry(mtt: &Mtt, player: Option<PlayerId>, now: Instant) -> Decision {
    mtt.check_not_over_for(player)?;
    mtt.unless_over(mtt.check_terms_of_entry(player, now))
}

impl Mtt {
    fn check_terms_of_entry(&self, player: Option<PlayerId>, now: Instant) -> Decision {
        self.check_named()?;
        self.check_no_deal()?;
        self.check_room_for_entries(1)?;
        match player.and_then(|player| Some((player, self.field.get(player)?))) {
            None => {
                ensure(!self.settings.shootout || self.clock.is_none(), MttRefusal::ShootoutHasStarted)?;
                ensure(self.registration_open(now), MttRefusal::RegistrationClosed)?;
                self.check_room_for(1)
            }
            Some((player, entrant)) => {
                let max = self.settings.max_reentries;
                ensure(self.is_out(player), Refusal::AlreadyRegistered { player })?;
                ensure(
                    self.exits.of(player).is_none_or(|exit| !exit.is_disqualified),
                    MttRefusal::Disqualified { player },
                )?;
                if self.went_out_in_flight(player) {
                    ensure(self.registration_open(now), MttRefusal::RegistrationClosed)?;
                    return self.check_room_for(1);
                }
                ensure(max > 0, MttRefusal::ReentryOff { player })?;
                let carried = &self.days.carried;
                let entries =
                    entrant.entries - carried.entries_of(player) + u32::from(carried.bag_of(player).is_some());
                ensure(entries <= max, MttRefusal::ReentryLimit { player, max })?;
                ensure(self.before_reentry_deadline(now), MttRefusal::ReentryClosed { player })
            }
        }
    }

    pub(super) fn check_room_for(&self, people: u32) -> Decision {
        let max = self.settings.max_players;
        ensure(people == 0 || self.people_today().saturating_add(people) <= max, MttRefusal::TournamentFull { max })
    }

    pub(super) fn check_room_for_entries(&self, entries: u32) -> Decision {
        ensure(
            self.accounts.sold_in_all().saturating_add(entries) <= MAX_ENTRIES,
            MttRefusal::TooManyEntries { max: MAX_ENTRIES },
        )
    }
}

impl PendingEvents<'_, '_> {
    pub(super) fn register(&mut self, players: &[PlayerId], paying: Option<Paying>, kind: Option<u8>) -> Decision {
        let mtt = self.mtt;
        mtt.unless_over(mtt.settings.check_has_kind(Item::Entry.of_kind(kind)))?;
        mtt.unless_over(check_list(players.iter().copied()).map_err(Into::into))?;
        players.iter().try_for_each(|&player| mtt.check_entry(Some(player), self.now))?;
        let newcomers = count(players.iter().filter(|&&player| !mtt.has_entered(player)).count());
        mtt.check_room_for(newcomers)?;
        mtt.check_room_for_entries(count(players.len()))?;

        let paying = paying.unwrap_or(if self.settings.collect_later { Paying::Owing } else { Paying::Paid });
        for &player in players {
            let item = if mtt.has_entered(player) { Item::ReEntry } else { Item::Entry };
            let product = item.of_kind(kind);
            let paid = self.settings.cost(product) * u32::from(paying == Paying::Paid);
            let (tender, terms) = (paying.into(), product.terms);
            self.emit(match item {
                Item::ReEntry => Event::ReEntered { player, paid, tender, terms },
                _ => Event::Registered { player, paid, tender, terms },
            });
            if mtt.drawn_at.is_some() {
                self.admit(player);
            }
        }
        self.settle_field();
        self.play_on_if_reopened();
        self.start_if_counted(mtt.field.people() + newcomers);
        Ok(())
    }

    pub(super) fn unregister(&mut self, player: PlayerId) -> Decision {
        let refund = self.refund_for_entry(player)?;
        let has_not_played = self.mtt.clock.is_none() || self.seating.is_waiting(player);
        ensure(has_not_played, MttRefusal::UnregisterAfterStart { player })?;
        self.withdraw(player, Event::Unregistered { player, refund });
        Ok(())
    }

    pub(super) fn void_entry(&mut self, player: PlayerId) -> Decision {
        self.mtt.check_no_deal()?;
        let refund = self.refund_for_entry(player)?;
        self.withdraw(player, Event::EntryVoided { player, refund });
        Ok(())
    }

    /// For the latest entry, and whatever was bought with it.
    fn refund_for_entry(&self, player: PlayerId) -> Result<Money, MttRefusal> {
        let earlier = self.mtt.accounts.around_latest_entry(player).0;
        self.mtt.check_bought_today(player, earlier.len())?;
        let for_earlier_entries = self.settings.collected(earlier);
        Ok((self.mtt.entrant(player)?.paid - for_earlier_entries).max(Money::ZERO))
    }

    fn withdraw(&mut self, player: PlayerId, event: Event) {
        self.emit(event);
        if self.seating.seat_of(player).is_some() || self.seating.is_waiting(player) {
            self.reseat(Event::Unseated { player });
        }
        self.clear_impossible_knockouts();
        self.settle_field();
    }

    pub(super) fn settle(&mut self, player: PlayerId) -> Decision {
        self.mtt.entrant(player)?;
        let amount = self.mtt.owed_by(player);
        ensure(amount != Money::ZERO, Refusal::NothingOwed { player })?;
        self.emit(Event::Settled { player, amount });
        Ok(())
    }

    pub(super) fn hand_over_prize(&mut self, player: PlayerId) -> Decision {
        let has_award = self.mtt.awarded().won.iter().any(|(winner, _)| *winner == player);
        if has_award && !self.mtt.awards_handed.contains(&player) {
            self.emit(Event::AwardHandedOver { player });
            return Ok(());
        }
        ensure(!self.mtt.awaits_others_draws(player), MttRefusal::EnvelopesStillDue)?;
        let due = self.mtt.winnings_due().into_iter().find(|(winner, _)| *winner == player);
        let (_, amount) = due.ok_or(Refusal::NothingOwed { player })?;
        self.emit(Event::PrizeHandedOver { player, amount });
        Ok(())
    }

    pub(super) fn set_registration(&mut self, open: bool) -> Decision {
        let (mtt, now) = (self.mtt, self.now);
        mtt.check_no_deal()?;
        ensure(!mtt.is_field_fixed(), MttRefusal::ShootoutHasStarted)?;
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
