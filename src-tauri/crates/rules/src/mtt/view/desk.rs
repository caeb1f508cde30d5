//! What a tournament needs from its director.

use crate::mtt::{Item, Mtt, MttRefusal};
use crate::poker::{DeskView, FloorDesk, FloorView, KindOnSale, Need, PokerGame, RoomView};
use crate::{Game, Inspect, Instant, Money, Names, Span};

const AWAY_TOO_LONG: Span = Span::minutes(2);
/// How many needs of each kind are shown. The next ones appear as these are dealt with.
const NEEDS_SHOWN: usize = 25;
const SHORT_TABLES_SHOWN: usize = 12;

pub(in crate::mtt) fn desk_view(mtt: &Mtt, names: &dyn Names, now: Instant) -> DeskView<MttRefusal> {
    let (room, mut needs) = (mtt.room_view(names, now), Vec::new());
    if !mtt.status().is_over() {
        mtt.hand_needs(&mut needs, &room, now);
        mtt.day_needs(&mut needs, &room);
        mtt.floor_needs(&mut needs, &room.floor, names, now);
        needs.extend(mtt.check_next_round().is_ok().then_some(Need::RoundIsOver));
    }
    mtt.mystery_needs(&mut needs, names, now);
    mtt.money_needs(&mut needs, names, now);
    DeskView {
        room,
        needs,
        floor: mtt.floor_desk(now),
        cannot_start: mtt.check_start().err(),
        cannot_register: mtt.check_entry(None, now).err(),
        cannot_deal: mtt.check_deal().err(),
        can_put_off_break: !mtt.cancelled && mtt.check_put_off(now).is_ok(),
        seeded: mtt.seeded,
    }
}

impl Mtt {
    fn floor_desk(&self, now: Instant) -> FloorDesk {
        let mut break_order = self.seating.constraints().break_order.clone();
        break_order.retain(|&table| self.seating.is_occupied(table));
        FloorDesk {
            entry_cost: self.settings.cost(Item::Entry),
            reentry_cost: self.settings.cost(Item::ReEntry),
            rebuy_cost: self.settings.cost(self.settings.usual_rebuy()),
            entry_kinds: self.kinds_on_sale(Item::Entry),
            add_on_kinds: self.kinds_on_sale(Item::AddOn),
            add_on_cost: self.settings.cost(Item::AddOn),
            overlay: self.overlay(),
            break_order,
            likely_end: self.likely_end(now),
            chips_by_the_books: self.chips_by_the_books(),
            tables_in_use: self.seating.occupied_tables(),
            can_bag: !self.cancelled && self.check_may_bag().is_ok(),
            can_add_flight: self.check_may_have_flights().is_ok(),
            flights: Vec::new(),
        }
    }

    fn kinds_on_sale(&self, item: Item) -> Vec<KindOnSale> {
        let kinds = (1..).zip(self.settings.kinds(item)).map(|(number, (kind, name))| KindOnSale {
            number,
            name: name.to_owned(),
            cost: self.settings.cost(kind),
            chips: self.settings.chips(kind),
        });
        kinds.collect()
    }

    /// What the next hand waits for.
    fn hand_needs(&self, needs: &mut Vec<Need>, RoomView { floor, paid_places, clock, .. }: &RoomView, now: Instant) {
        needs.extend(self.short_tables().into_iter().take(SHORT_TABLES_SHOWN).map(|(table, count)| {
            Need::TableShouldHalt { table, count, is_halted: self.floor.halted.contains(&table) }
        }));
        let (has_tables, is_on_break) = (self.seating.occupied_tables() > 1, self.is_on_break(now));
        match floor.hand_for_hand {
            None if (floor.is_bubble || floor.is_seat_bubble) && has_tables && !is_on_break => needs.push(Need::Bubble),
            Some(_) if is_on_break => needs.push(Need::BreakIsDue),
            Some(_) if self.remaining() <= *paid_places && self.floor.is_mid_hand() => {
                needs.push(Need::BubbleBurst);
            }
            _ => {}
        }
        if clock.level.is_none() && !floor.race_off.is_empty() && self.floor.raced_in != Some(clock.period) {
            needs.push(Need::ChipsToRace);
        }
    }

    fn floor_needs(&self, needs: &mut Vec<Need>, floor: &FloorView, names: &dyn Names, now: Instant) {
        needs.extend(self.scheduled_start().filter(|&at| at <= now).map(|at| Need::StartOverdue { at }));
        if self.seating.is_put_off() {
            needs.push(Need::BreakPutOff { entries_open: self.entries_open(now) });
        }
        if self.seating.constraints().held_tables.min(self.seating.len() / 2)
            > self.settings.tables_for(self.seating.len())
        {
            needs.push(Need::TablesHeld);
        }
        if floor.waiting > 0 && !self.entries_open(now) {
            needs.push(Need::AlternatesAfterClose { count: floor.waiting });
        }
        let away = self.away_since.iter().filter(|(_, since)| now - **since >= AWAY_TOO_LONG).take(NEEDS_SHOWN);
        needs.extend(away.map(|(&player, &since)| Need::AwayTooLong { player: names.person(player), since }));
        let serving = self.floor.penalties.iter().take(NEEDS_SHOWN);
        needs.extend(serving.map(|(&player, &count)| Need::ServingPenalty { player: names.person(player), count }));

        let structure = &self.settings.structure;
        let last_level = structure.levels_through(structure.last_period());
        if self.clock.is_some() && structure.levels_through(self.position(now).period) + 1 >= last_level {
            needs.push(Need::LevelsRunningOut { last_level });
        }
        let scaled = self.settings.typed_prizes().filter(|&typed| typed != self.prize_pool());
        needs.extend(scaled.filter(|_| self.clock.is_some()).map(|typed_amount| Need::PrizesScaled { typed_amount }));
    }

    fn money_needs(&self, needs: &mut Vec<Need>, names: &dyn Names, now: Instant) {
        if let Err(MttRefusal::DeductionsAbovePool { amount, .. }) = self.settings.check_deductions_fit(self.turnout())
            && self.clock.is_some()
            && !self.cancelled
        {
            needs.push(Need::DeductionsCut { amount });
        }
        if self.outcome.is_some() {
            let ungiven = (1..).zip(self.side_prize_views(names)).filter(|(_, prize)| prize.winners.is_empty());
            needs.extend(ungiven.take(NEEDS_SHOWN).map(|(prize, _)| Need::SidePrizeNotGiven { prize }));
        }
        // Nobody remembers the knockouts that another program has no record of.
        if !self.cancelled && !self.is_imported {
            // With mystery bounties the earlier knockouts win nothing.
            let first = match self.settings.mystery_bounty.filter(|_| !self.settings.count_knockouts) {
                Some(_) => self.exits.all().len() - self.earning_exits().count(),
                None => 0,
            };
            let unnamed = self.bounties().unnamed().iter().rev().take_while(|&&index| index >= first);
            needs.extend(unnamed.take(NEEDS_SHOWN).map(|&index| {
                let player = self.exits.all()[index].player;
                // Only someone who has come back is worth looking through the exits for.
                let entry = if self.field.lives(player) > 1 { self.exits.entry_at(index) } else { 1 };
                Need::KnockoutUnknown { player: names.person(player), entry }
            }));
        }
        if self.are_prizes_settled(now) {
            // Bounties won by players who are still in are not listed as due until they are out.
            let is_done =
                |player| (self.status().is_over() || !self.is_playing(player)) && !self.awaits_others_draws(player);
            let due =
                self.winnings_due().into_iter().filter(|&(player, amount)| is_done(player) || amount < Money::ZERO);
            needs.extend(
                due.take(NEEDS_SHOWN).map(|(player, amount)| Need::PrizeDue { player: names.person(player), amount }),
            );
            let awarded = self.awarded();
            let ties = awarded.ties.into_iter().take(NEEDS_SHOWN);
            needs.extend(ties.map(|(place, tied)| Need::TieToBreak {
                place,
                players: tied.into_iter().map(|it| names.person(it)).collect(),
            }));
            let due =
                awarded.won.into_iter().filter(|(player, _)| !self.awards_handed.contains(player)).take(NEEDS_SHOWN);
            needs.extend(due.map(|(player, award)| Need::AwardDue { player: names.person(player), award }));
        }
        let debts = self.debts().take(NEEDS_SHOWN);
        needs.extend(debts.map(|debt| Need::Owes { player: names.person(debt.player), amount: debt.amount }));
    }

    /// Not while anything is on sale, or someone else could still go out in the same hand.
    fn are_prizes_settled(&self, now: Instant) -> bool {
        let is_selling =
            self.deal.is_none() && self.settings.offers().any(|offer| self.until_offer_closes(offer, now).is_some());
        // The winner takes what is sealed, so nothing is final while anyone else is due an envelope.
        let is_anothers = |exit: &&crate::poker::Exit| exit.by.iter().any(|&by| self.is_out(by));
        if self.outcome.is_some() && self.draws_due().iter().any(is_anothers) {
            return false;
        }
        self.status().is_over() || !(self.entries_open(now) || is_selling || self.floor.is_mid_hand())
    }
}
