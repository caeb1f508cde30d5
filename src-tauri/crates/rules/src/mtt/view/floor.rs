//! What the projectors show of a tournament beyond the clock and the prizes.

use crate::mtt::floor::{CALL_COUNT, CALL_THINKING};
use crate::mtt::{Item, Mtt, Product};
use crate::poker::{AcceptedDeal, CalledClock, FloorView, NamedOffer, OfferPeriod, OfferView, PokerGame, PrizeBand};
use crate::{Chips, ClockView, Instant, Names, Span, count};

const AWARDS_SHOWN: usize = 100;
const WAITING_SHOWN: usize = 20;
const HALTED_TABLES_SHOWN: usize = 12;
const LEADERS_SHOWN: usize = 10;
const DEALT_SHOWN: usize = 20;
/// A called clock that has run out stays up this long.
const DEAD_HAND_STAYS: Span = Span::seconds(4);

const REDRAW_STAYS: Span = Span::minutes(2);

impl Mtt {
    pub(super) fn floor_view(
        &self,
        clock: &ClockView,
        paid_places: u32,
        bands: Vec<PrizeBand>,
        names: &dyn Names,
        now: Instant,
    ) -> FloorView {
        let (settings, floor) = (&self.settings, &self.floor);
        let is_on = !self.status().is_over();
        let waiting = if is_on { self.seating.waiting() } else { &[] };
        FloorView {
            is_clock_only: settings.clock_only,
            awards: settings.awards.as_ref().map(|_| self.awards_by_place().take(AWARDS_SHOWN).cloned().collect()),
            bands,
            satellite_seats: settings.satellite.map(|_| self.survivors()),
            guarantee: settings.guarantee,
            bounty: settings.bounty,
            rebuys: self.offer_view(settings.usual_rebuy(), now),
            add_ons: self.offer_view(Item::AddOn.into(), now),
            add_on_kinds: (settings.kinds(Item::AddOn))
                .filter_map(|(kind, name)| {
                    Some(NamedOffer { name: name.to_owned(), offer: self.offer_view(kind, now)? })
                })
                .collect(),
            has_knockouts: settings.has_knockouts(),
            added_money: settings.added_money.map(|added| added.amount),
            side_prizes: self.side_prize_views(names),
            waiting: count(waiting.len()),
            alternates: waiting.iter().take(WAITING_SHOWN).map(|&player| names.person(player)).collect(),
            is_bubble: self.is_bubble(paid_places),
            is_seat_bubble: settings.satellite.is_some() && self.is_bubble(self.survivors()),
            hand_for_hand: floor.hand.as_ref().filter(|_| is_on).map(|hand| hand.number),
            halted_tables: floor.halted.iter().copied().take(HALTED_TABLES_SHOWN).collect(),
            called_clock: self.called_clock(now),
            message: floor.message.clone(),
            race_off: if is_on { self.race_off(clock) } else { Vec::new() },
            table_names: floor.table_names.clone().into_iter().collect(),
            deal: self.accepted_deal(names),
            chip_colours: settings
                .chip_set
                .iter()
                .flat_map(|it| it.legend(&settings.structure, clock.period))
                .collect(),
            chip_leaders: self
                .stacks
                .largest_first()
                .take(LEADERS_SHOWN)
                .map(|(chips, id)| (names.person(id), chips))
                .collect(),
            day: self.day_view(names, now),
            shootout: self.shootout_view(names),
            mystery: self.mystery_view(names, now),
            seats_shown_until: self.redrawn_seats_shown_until(now),
        }
    }

    pub(super) fn redrawn_seats_shown_until(&self, now: Instant) -> Option<Instant> {
        self.floor.redrawn_at.map(|at| at + REDRAW_STAYS).filter(|&until| now < until)
    }

    pub(in crate::mtt) fn called_clock(&self, now: Instant) -> Option<CalledClock> {
        let (at, table) = self.floor.called_clock.filter(|_| !self.status().is_over())?;
        let until = at + CALL_THINKING + CALL_COUNT;
        let call = CalledClock { table, count_from: at + CALL_THINKING, until, shown_until: until + DEAD_HAND_STAYS };
        (now < call.shown_until).then_some(call)
    }

    /// Only once someone is out: until then a small field is not playing a bubble, whatever it pays.
    fn is_bubble(&self, places: u32) -> bool {
        let is_in_play = !self.status().is_over() && self.remaining() < self.people() && self.deal.is_none();
        self.has_prizes()
            && is_in_play
            && self.rounds.shared().is_none()
            && self.days.bagging.is_none()
            && self.remaining() == places + 1
    }

    fn offer_view(&self, product: Product, now: Instant) -> Option<OfferView> {
        let offer = self.settings.offer(product)?;
        let left = self.until_offer_closes(offer, now).filter(|_| !self.status().is_over() && self.deal.is_none());
        let period = match left {
            None => OfferPeriod::Closed,
            Some(_) if self.check_on_sale(product, now).is_err() => {
                OfferPeriod::AfterLevel { level: offer.after_level }
            }
            Some(left) => OfferPeriod::Open {
                through_level: offer.through_level,
                closes: self.clock.map(|clock| clock.countdown(left, now)),
            },
        };
        let cost = self.settings.awards.is_none().then(|| self.settings.cost(product));
        Some(OfferView { sold: self.accounts.sold(product.item, product.kind()), chips: offer.chips, cost, period })
    }

    fn race_off(&self, clock: &ClockView) -> Vec<Chips> {
        let period = clock.period + u32::from(clock.level.is_some());
        let is_break = self.settings.structure.is_break(period);
        let Some(chip_set) = self.settings.chip_set.as_ref().filter(|_| self.clock.is_some() && is_break) else {
            return Vec::new();
        };
        let colour_up = chip_set.colour_ups(&self.settings.structure).into_iter().find(|it| it.period == period);
        colour_up.map(|it| it.chips).unwrap_or_default()
    }

    fn accepted_deal(&self, names: &dyn Names) -> Option<AcceptedDeal> {
        let deal = self.deal.as_ref().filter(|_| !self.cancelled)?;
        let mut shares = deal.shares.clone();
        shares.sort_by_key(|share| -share.amount);
        let shares = shares.into_iter().take(DEALT_SHOWN).map(|share| (names.person(share.player), share.amount));
        let players = count(deal.shares.len());
        Some(AcceptedDeal { method: deal.method, left_to_play: deal.left_to_play, players, shares: shares.collect() })
    }
}
