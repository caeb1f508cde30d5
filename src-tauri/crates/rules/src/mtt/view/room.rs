//! What the room sees of a tournament.

use crate::mtt::announcements::{self, Item};
use crate::mtt::event::Gate;
use crate::mtt::{Move, Mtt};
use crate::poker::{
    Announcement, EntryWindow, Finalist, Finish, Headline, MoveView, Placing, PokerGame, RoomView, Scene, Stack, Status,
};
use crate::{ClockView, Inspect, Instant, Money, Names, Span, count};

const PAYOUTS_SHOWN: usize = 100;
const MOVES_SHOWN: usize = 40;
const PLACINGS_SHOWN: usize = 20;
const WINNERS_SHOWN: usize = 200;
/// Seats that were drawn as the clock started stay up this long, so that people can find theirs.
const SEATS_STAY_UP: Span = Span::minutes(1);

pub(in crate::mtt) fn room_view(mtt: &Mtt, names: &dyn Names, now: Instant) -> RoomView {
    let (settings, status, clock) = (&mtt.settings, mtt.status(), mtt.clock_view(now));
    let big_blind = clock.blinds.or(clock.next_blinds).map_or(1, |blinds| blinds.unit().0);
    let stack = |(chips, player)| Stack { player: names.person(player), chips };
    let all_payouts = mtt.payouts();
    let payouts = all_payouts.iter().copied().take(PAYOUTS_SHOWN).collect();
    let paid_places = count(all_payouts.len().max(mtt.awards_by_place().count()));
    let (awards, average_stack) = (mtt.awarded_among(PLACINGS_SHOWN.max(announcements::KEPT)).won, mtt.average_stack());
    let placing = |finish: &Finish| Placing {
        award: awards.iter().find(|(winner, _)| *winner == finish.player).map(|(_, award)| award.clone()),
        ..finish.named(names)
    };
    let pending = mtt.pending_moves();
    let at_last_table = matches!(status, Status::FinalTable | Status::HeadsUp);
    let finalists = mtt.seating.players().take_while(|_| at_last_table);
    let bands = mtt.prize_bands(&all_payouts);
    let is_shown = |(index, finish): &(usize, Finish)| {
        !mtt.is_flight()
            && (*index < PLACINGS_SHOWN.max(announcements::KEPT) || (finish.place == 1 && *index < WINNERS_SHOWN))
    };
    let finishes = mtt.finishes_paying(all_payouts).enumerate().take_while(is_shown);
    let placings: Vec<Placing> = finishes.map(|(_, finish)| placing(&finish)).collect();
    let told = mtt.announcements.items().filter_map(|(at, item)| Some((at, mtt.headline(item, &placings, names)?)));
    let burst = mtt.bubble_burst_at(paid_places).map(|at| (at, Headline::InTheMoney));
    let mut announcements: Vec<_> = told.chain(burst).map(|(at, headline)| Announcement { at, headline }).collect();
    announcements.sort_by_key(|announcement| announcement.at);
    RoomView {
        status,
        scene: mtt.scene(&clock, now),
        currency: settings.currency,
        buy_in: if settings.awards.is_some() { Money::ZERO } else { settings.cost(crate::mtt::Item::Entry) },
        starting_chips: settings.starting_chips,
        start: settings.start,
        ante_payer: settings.ante_payer,
        clock,
        titles: settings.structure.titles(clock.period),
        registration: mtt.registration_window(now),
        reentry: (settings.max_reentries > 0).then(|| mtt.window(mtt.reentry_open(now), settings.reentry_level, now)),
        people: mtt.people(),
        max_players: settings.max_players,
        entries: mtt.entries(),
        remaining: mtt.remaining(),
        chips_in_play: mtt.chips_in_play(),
        average_stack,
        average_big_blinds: average_stack.0 / big_blind,
        largest_stack: mtt.stacks.largest().map(stack),
        smallest_stack: mtt.stacks.smallest().map(stack),
        prize_pool: mtt.prize_pool(),
        paid_places,
        payouts,
        pending_moves: count(pending.len()),
        moves: (pending.iter().take(MOVES_SHOWN))
            .map(|it| MoveView { player: names.person(it.player), from: it.from, to: it.to, reason: it.reason })
            .collect(),
        announcements,
        finalists: finalists
            .map(|(id, seat)| Finalist { player: names.person(id), seat, stack: mtt.stacks.of(id) })
            .collect(),
        placings,
        sit_and_go: None,
        floor: mtt.floor_view(&clock, paid_places, bands, names, now),
    }
}

impl Mtt {
    pub fn pending_moves(&self) -> &[Move] {
        if self.cancelled { &[] } else { self.seating.pending() }
    }

    fn scene(&self, clock: &ClockView, now: Instant) -> Scene {
        let seats_are_news =
            self.drawn_at == self.started_at && self.drawn_at.is_some_and(|at| now - at < SEATS_STAY_UP);
        match self.status() {
            Status::Registering => Scene::Waiting,
            Status::Starting => Scene::SeatDraw,
            Status::Completed => Scene::Podium,
            Status::Cancelled => Scene::Cancelled,
            Status::Bagged => Scene::Bags,
            _ if self.are_tables_empty() => Scene::Bags,
            _ if self.days.bagging.is_some() => Scene::SeatDraw,
            Status::Running if !self.settings.shootout && self.redrawn_seats_shown_until(now).is_some() => {
                Scene::SeatDraw
            }
            // Hand-for-hand explains why a level's clock stands, but not a break's.
            _ if !clock.is_running() && (self.floor.hand.is_none() || clock.level.is_none()) => Scene::Paused,
            _ if clock.level.is_none() => Scene::Break,
            _ if seats_are_news && self.seating.len() > 0 && self.remaining() == self.entries_today() => {
                Scene::SeatDraw
            }
            Status::FinalTable | Status::HeadsUp => Scene::FinalTable,
            Status::Running => Scene::Clock,
        }
    }

    /// A bag counts as one.
    fn entries_today(&self) -> u32 {
        let bags = self.days.later_fields.first().filter(|_| self.has_taken_flights());
        self.entries() - self.days.carried.entries + bags.copied().unwrap_or(0)
    }

    fn registration_window(&self, now: Instant) -> EntryWindow {
        if self.gate == Gate::HeldOpen && self.registration_open(now) {
            return EntryWindow::Open;
        }
        self.window(self.registration_open(now), self.settings.late_registration_level, now)
    }

    fn window(&self, open: bool, level: u32, now: Instant) -> EntryWindow {
        match (open, self.until_end_of_level(level, now)) {
            (false, _) => EntryWindow::Closed,
            (true, None) => EntryWindow::UntilStart,
            (true, Some(left)) => {
                EntryWindow::ThroughLevel { level, closes: self.clock.map(|it| it.countdown(left, now)) }
            }
        }
    }

    /// Announcements that later events have made untrue are left out.
    fn headline(&self, item: Item, placings: &[Placing], names: &dyn Names) -> Option<Headline> {
        match item {
            Item::Seated { player, seat } => (self.seating.seat_of(player) == Some(seat))
                .then(|| Headline::Seated { player: names.person(player), seat }),
            Item::Stays { player } => (self.is_playing(player) && self.seating.pending_move(player).is_none())
                .then(|| Headline::Stays { player: names.person(player) }),
            Item::Out { player } if self.is_flight() => {
                self.is_out(player).then(|| Headline::OutOfFlight { player: names.person(player) })
            }
            Item::Out { player } => {
                let placing = placings.iter().find(|placing| placing.player.id == player && self.is_out(player))?;
                Some(Headline::Out { placing: placing.clone() })
            }
            Item::FinalTable => (self.status() == Status::FinalTable).then_some(Headline::FinalTable),
            Item::HeadsUp => (self.status() == Status::HeadsUp).then_some(Headline::HeadsUp),
        }
    }
}
