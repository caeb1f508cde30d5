//! Bagging, taking over the flights, and resuming on a later day.

use std::collections::HashSet;

use rand::RngExt;

use super::{Decision, PendingEvents};
use crate::mtt::days::FlightsTaken;
use crate::mtt::refusal::ensure;
use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Bag, Event, Mtt, MttCommand, MttRefusal};
use crate::people::check_list;
use crate::poker::{ClockCause, Context, MAX_PLAYERS, MAX_STACK, check_stack};
use crate::{PlayerId, Refusal, Replay, count};

/// Takes the flights into the event, and `then` decides a command as the event stands with them.
pub(in crate::mtt) fn take_flights(
    event: &Mtt,
    taken: FlightsTaken,
    then: Option<&MttCommand>,
    mut context: Context,
) -> Result<Vec<Event>, MttRefusal> {
    event.check_can_take(&taken)?;
    let (leave, join) = event.swaps_for(&taken);
    let (mut events, mut after) = (vec![Event::FlightsTaken { taken }], event.clone());
    after.apply(&events, context.now);
    if event.drawn_at.is_some() {
        let mut pending = PendingEvents::new(&after, Context { rng: &mut context.rng, ..context });
        leave.into_iter().for_each(|player| pending.reseat(Event::Unseated { player }));
        join.into_iter().for_each(|player| pending.seat_newcomer(player));
        pending.settle_field();
        let swaps = pending.into_events();
        after.apply(&swaps, context.now);
        events.extend(swaps);
    }
    // The command comes first on the Undo button, but is applied after what it depends on.
    events.extend(then.map(|command| super::decide(&after, command, context)).transpose()?.unwrap_or_default());
    Ok(events)
}

impl Mtt {
    /// Who would lose their seat, and who would get one.
    pub(in crate::mtt) fn swaps_for(&self, taken: &FlightsTaken) -> (Vec<PlayerId>, Vec<PlayerId>) {
        let (carried, bagged) = (&self.days.carried, || taken.bags().map(|(player, _)| player));
        let through: HashSet<PlayerId> = bagged().collect();
        let leave = carried.holders_of_bags().into_iter().filter(|player| !through.contains(player)).collect();
        (leave, bagged().filter(|&player| carried.bag_of(player).is_none()).collect())
    }

    /// Nobody is swapped whose own day has left a mark on the result or the money.
    pub(in crate::mtt) fn check_can_take(&self, taken: &FlightsTaken) -> Decision {
        self.check_no_deal()?;
        let (players, min) = (count(taken.bags().count()), 2);
        ensure(players >= min, MttRefusal::TooFewPlayers { players, min })?;
        ensure(players <= MAX_PLAYERS, MttRefusal::TournamentFull { max: MAX_PLAYERS })?;
        ensure(taken.sold() <= MAX_ENTRIES, MttRefusal::TooManyEntries { max: MAX_ENTRIES })?;
        let with_two = taken.holder_of_two_bags().filter(|_| self.settings.best_stack_forward.is_none());
        with_two.map_or(Ok(()), |player| Err(MttRefusal::HasTwoBags { player }))?;
        if !self.has_taken_flights() {
            return Ok(());
        }
        let (leave, join) = self.swaps_for(taken);
        ensure(self.days.bagging.is_none() || leave.len() + join.len() == 0, MttRefusal::Bagged)?;
        let today = self.exits.all().iter().filter(|exit| !exit.is_in_flight);
        let involved: HashSet<PlayerId> = today.flat_map(|it| it.by.iter().copied().chain([it.player])).collect();
        for player in leave.into_iter().chain(join) {
            let has_bought = self.accounts.of(player).len() > self.days.carried.purchases_of(player);
            let has_won = self.outcome.is_some() && self.days.carried.bag_of(player).is_some();
            ensure(!has_bought && !has_won && !involved.contains(&player), MttRefusal::HasPlayedOn { player })?;
        }
        Ok(())
    }

    /// What happened in a flight is corrected there.
    pub(super) fn check_not_out_in_flight(&self, player: PlayerId) -> Decision {
        ensure(!self.went_out_in_flight(player), MttRefusal::CorrectInFlight { player })
    }

    pub(in crate::mtt) fn went_out_in_flight(&self, player: PlayerId) -> bool {
        self.has_taken_flights() && self.is_out(player) && self.exits.of(player).is_some_and(|exit| exit.is_in_flight)
    }

    /// `index` is a purchase's place in the player's account.
    pub(super) fn check_bought_today(&self, player: PlayerId, index: usize) -> Decision {
        ensure(index >= self.days.carried.purchases_of(player), MttRefusal::CorrectInFlight { player })
    }

    pub(in crate::mtt) fn check_not_bagged(&self) -> Decision {
        ensure(self.days.bagging.is_none(), MttRefusal::Bagged)
    }

    pub(in crate::mtt) fn check_may_bag(&self) -> Decision {
        self.check_named()?;
        self.check_started()?;
        ensure(self.outcome.is_none(), Refusal::AlreadyFinished)?;
        ensure(self.seating.waiting().is_empty(), MttRefusal::AlternatesWaiting)?;
        ensure(!self.settings.shootout, MttRefusal::NoFlightsInShootout)
    }
}

impl PendingEvents<'_, '_> {
    /// Bagging again corrects the counts, and leaves the clock where it first stopped.
    pub(super) fn bag(&mut self, bags: &[Bag]) -> Decision {
        let mtt = self.mtt;
        mtt.check_may_bag()?;
        check_list(bags.iter().map(|bag| bag.player))?;
        for &Bag { player, stack } in bags {
            mtt.seat_of(player)?;
            check_stack(player, Some(stack), MAX_STACK)?;
        }
        let total: i128 = bags.iter().map(|bag| i128::from(bag.stack.0)).sum();
        ensure(total <= MAX_STACK.0.into(), MttRefusal::BagsAboveLimit { max: MAX_STACK })?;
        let bagged: HashSet<PlayerId> = bags.iter().map(|bag| bag.player).collect();
        if let Some(player) = self.seating.everyone_in().find(|player| !bagged.contains(player)) {
            return Err(MttRefusal::StackMissing { player });
        }
        let is_same =
            bags.len() == mtt.bags().len() && bags.iter().all(|it| mtt.stacks.of(it.player) == Some(it.stack));
        ensure(!is_same, Refusal::NothingToChange)?;

        let stop = mtt.days.bagging.as_ref().map_or_else(|| mtt.stop_at(self.now), |bagging| bagging.stop);
        self.emit(Event::Bagged { bags: bags.to_vec(), stop });
        if mtt.days.bagging.is_none() {
            self.withdraw_moves();
            self.emit(Event::ClockSet { to: stop.position(&self.settings.structure), cause: ClockCause::DayEnded });
        }
        Ok(())
    }

    /// A correction that changes who is left calls for a new bagging. The counts that still hold are kept for it.
    pub(super) fn unbag_if_field_changed(&mut self) {
        let bags = self.mtt.bags();
        let is_same = count(bags.len()) == self.seating.in_play();
        if !(is_same && bags.iter().all(|bag| self.seating.seat_of(bag.player).is_some())) {
            self.emit(Event::Unbagged);
        }
    }

    pub(super) fn draw_last_hands(&mut self) -> Decision {
        self.mtt.check_started()?;
        ensure(self.mtt.days.last_hands.is_none(), Refusal::NothingToChange)?;
        let hands = self.mtt.undone.last_hands.unwrap_or_else(|| self.context.rng.random_range(3..=6));
        self.emit(Event::LastHandsDrawn { hands });
        Ok(())
    }

    pub(super) fn resume_next_day(&mut self) -> Decision {
        self.emit(Event::DayResumed);
        if self.mtt.are_tables_empty() {
            self.redraw();
        }
        Ok(())
    }

    /// The clock stops with the bust that ends the day, since the next day resumes from there.
    pub(super) fn stop_clock_if_day_is_over(&mut self) {
        let mtt = self.mtt;
        let is_reached = |through| self.seating.in_play() <= through && through < mtt.remaining();
        let is_running = mtt.clock.is_some_and(|clock| clock.is_running());
        if is_running && mtt.plays_down_to().is_some_and(is_reached) && !mtt.entries_open(self.now) {
            self.emit(Event::Paused);
        }
    }
}
