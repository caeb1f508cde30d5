//! A tournament as a [`Game`].

use super::{Event, Mtt, MttCommand, MttHappening, MttRefusal, Settings, decide, outdated_commands, results, view};

use crate::poker::{Context, DeskView, Listing, PlayerAction, PokerGame, RoomView, Standing, Status};
use crate::{ClockView, Game, GameKind, Inspect, Instant, LedgerLine, Money, Names, PlayerId, Structure};

impl Game for Mtt {
    const KIND: GameKind = GameKind::Mtt;

    type Settings = Settings;
    type Command = MttCommand;
    type Context<'a> = Context<'a>;
    type Refusal = MttRefusal;
    type Happening = MttHappening;
    type DeskView = DeskView<MttRefusal>;

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn decide(&self, command: &MttCommand, context: Context) -> Result<Vec<Event>, MttRefusal> {
        decide::decide(self, command, context)
    }

    fn is_outdated_by(&self, command: &MttCommand, event: &Event) -> bool {
        outdated_commands::is_outdated_by(self, command, event)
    }

    fn check_entry(&self, player: Option<PlayerId>, now: Instant) -> Result<(), MttRefusal> {
        decide::check_entry(self, player, now)
    }

    fn story(&self, events: &[Event], names: &dyn Names, _: Instant) -> Vec<MttHappening> {
        view::story(events, names)
    }

    fn desk_view(&self, names: &dyn Names, now: Instant) -> Self::DeskView {
        view::desk_view(self, names, now)
    }
}

impl Inspect for Mtt {
    type Listing = Listing;
    type RoomView = RoomView;

    fn is_over(&self, _: Instant) -> bool {
        self.status().is_over()
    }

    fn started_at(&self) -> Option<Instant> {
        self.started_at
    }

    fn has_entered(&self, player: PlayerId) -> bool {
        self.field.get(player).is_some()
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        !self.status().is_over() && !self.are_tables_empty() && self.seating.seat_of(player).is_some()
    }

    fn clock_ran_at(&self, then: Instant) -> bool {
        self.clock_view(then).is_running()
    }

    fn clock_untouched_since(&self, since: Instant) -> bool {
        !self.status().is_over() && self.clock.is_some_and(|clock| clock.set_at() <= since)
    }

    fn listing(&self, now: Instant) -> Listing {
        view::listing(self, now)
    }

    fn room_view(&self, names: &dyn Names, now: Instant) -> RoomView {
        view::room_view(self, names, now)
    }
}

impl PokerGame for Mtt {
    fn status(&self) -> Status {
        let remaining = self.remaining();
        if self.cancelled {
            Status::Cancelled
        } else if self.outcome.is_some() {
            Status::Completed
        } else if self.is_flight() && self.days.bagging.is_some() {
            Status::Bagged
        } else if self.drawn_at.is_none() {
            Status::Registering
        } else if self.clock.is_none() {
            Status::Starting
        } else if self.is_flight() {
            Status::Running
        } else if remaining == 2 {
            Status::HeadsUp
        } else if remaining < self.people()
            && remaining <= self.settings.final_seats()
            && self.seating.occupied_tables() <= 1
        {
            Status::FinalTable
        } else {
            Status::Running
        }
    }

    fn is_seeded(&self) -> bool {
        self.seeded
    }

    fn structure(&self) -> &Structure {
        &self.settings.structure
    }

    fn clock_view(&self, now: Instant) -> ClockView {
        let structure = &self.settings.structure;
        self.clock_or_its_start(now).view(structure, now)
    }

    fn standings(&self) -> Vec<Standing> {
        view::standings(self)
    }

    fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
        view::actions(self, player, now)
    }

    fn payouts(&self) -> Vec<Money> {
        results::payouts(self)
    }

    fn ledger(&self) -> &[LedgerLine] {
        self.ledger.lines()
    }

    fn tables_in_use(&self) -> Vec<u32> {
        if self.status().is_over() || self.are_tables_empty() { Vec::new() } else { self.seating.table_numbers() }
    }
}
