//! A Sit & Go as a [`Game`].

use super::refusal::ensure;
use super::{Event, SEATS, Settings, Sng, SngCommand, SngHappening, SngRefusal, decide, story, view};
use crate::clock::Clock;
use crate::poker::{ClockChange, Context, DeskView, Listing, PlayerAction, PokerGame, RoomView, Standing, Status};
use crate::{ClockView, Game, GameKind, Inspect, Instant, LedgerLine, Money, Names, PlayerId, Refusal, Structure};

impl Game for Sng {
    const KIND: GameKind = GameKind::Sng;

    type Settings = Settings;
    type Command = SngCommand;
    type Context<'a> = Context<'a>;
    type Refusal = SngRefusal;
    type Happening = SngHappening;
    type DeskView = DeskView<SngRefusal>;

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn decide(&self, command: &SngCommand, context: Context) -> Result<Vec<Event>, SngRefusal> {
        decide::decide(self, command, context)
    }

    fn is_outdated_by(&self, command: &SngCommand, event: &Event) -> bool {
        match (command, event) {
            (SngCommand::GiveTurn { .. }, Event::TurnGiven { .. })
            | (SngCommand::ChangeSettings { .. }, Event::SettingsChanged { .. })
            | (SngCommand::GiveBack { .. }, Event::Clock { .. }) => true,
            (_, Event::Clock { change: ClockChange::Set { .. } }) => command.is_for_this_level(),
            _ => false,
        }
    }

    fn check_entry(&self, player: Option<PlayerId>, _: Instant) -> Result<(), SngRefusal> {
        self.status().check_not_over()?;
        match player.filter(|&player| self.has_entered(player)) {
            Some(player) if self.is_out(player) => Err(Refusal::AlreadyOut { player }.into()),
            Some(player) => Err(Refusal::AlreadyRegistered { player }.into()),
            None => ensure(self.field.people() < u32::from(SEATS), SngRefusal::TableFull),
        }
    }

    fn story(&self, events: &[Event], names: &dyn Names, now: Instant) -> Vec<SngHappening> {
        story::story(self, events, names, now)
    }

    fn desk_view(&self, names: &dyn Names, now: Instant) -> Self::DeskView {
        view::desk_view(self, names, now)
    }
}

impl Inspect for Sng {
    type Listing = Listing;
    type RoomView = RoomView;

    fn is_over(&self, _: Instant) -> bool {
        self.status().is_over()
    }

    fn started_at(&self) -> Option<Instant> {
        self.play.as_ref().map(|play| play.started_at)
    }

    fn has_entered(&self, player: PlayerId) -> bool {
        self.field.get(player).is_some()
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        !self.status().is_over() && self.seat_of(player).is_some()
    }

    fn clock_ran_at(&self, then: Instant) -> bool {
        self.clock_view(then).is_running()
    }

    fn clock_untouched_since(&self, since: Instant) -> bool {
        !self.status().is_over() && self.play.as_ref().is_some_and(|play| play.clock.set_at() <= since)
    }

    fn listing(&self, now: Instant) -> Listing {
        view::listing(self, now)
    }

    fn room_view(&self, names: &dyn Names, now: Instant) -> RoomView {
        view::room_view(self, names, now)
    }
}

impl PokerGame for Sng {
    fn status(&self) -> Status {
        if self.cancelled {
            Status::Cancelled
        } else if self.result.is_some() {
            Status::Completed
        } else if self.play.is_none() {
            Status::Registering
        } else if self.remaining() == 2 {
            Status::HeadsUp
        } else {
            Status::Running
        }
    }

    fn is_seeded(&self) -> bool {
        self.seeded
    }

    fn structure(&self) -> &Structure {
        &self.structure
    }

    /// It stands at the first level until the reel's celebration is over.
    fn clock_view(&self, now: Instant) -> ClockView {
        let running = self.play.as_ref().filter(|_| self.reel_on_show(now).is_none());
        running.map_or(Clock::new(&self.structure, now), |play| play.clock).view(&self.structure, now)
    }

    fn standings(&self) -> Vec<Standing> {
        view::standings(self)
    }

    fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
        view::actions(self, player, now)
    }

    /// Empty before the start. Unlike the views, this does not wait for the reel.
    fn payouts(&self) -> Vec<Money> {
        match (&self.result, self.in_force()) {
            (Some(result), Some(drawn)) => {
                result.prizes.into_iter().take(drawn.row.payouts(Money::ZERO).len()).collect()
            }
            (None, Some(drawn)) => drawn.row.payouts(self.settings.buy_in),
            (_, None) => Vec::new(),
        }
    }

    fn ledger(&self) -> &[LedgerLine] {
        self.ledger.lines()
    }

    /// Its one table has no number.
    fn tables_in_use(&self) -> Vec<u32> {
        Vec::new()
    }
}
