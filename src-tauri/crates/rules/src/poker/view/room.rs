//! The public view: all that a projector is ever sent of a game.

use serde::Serialize;
use specta::Type;

use super::{CalledClock, EnvelopeSize, FloorView, Reveal, SngView};
use crate::Titles;
use crate::poker::{Finish, MoveReason, Seat, StartMode, Status};
use crate::{AntePayer, Award, Chips, ClockView, Countdown, Cue, Cues, Currency, Instant, Money, Names, Person, count};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Waiting,
    SeatDraw,
    Roulette,
    Clock,
    Break,
    Paused,
    FinalTable,
    /// Play has stopped for the night, or an event waits for its flights.
    Bags,
    Podium,
    Cancelled,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RoomView {
    pub status: Status,
    pub scene: Scene,
    pub currency: Currency,
    pub buy_in: Money,
    pub starting_chips: Chips,
    pub start: StartMode,
    pub ante_payer: AntePayer,
    pub clock: ClockView,
    pub titles: Titles,
    pub registration: EntryWindow,
    /// `None` when re-entry is off.
    pub reentry: Option<EntryWindow>,
    pub people: u32,
    pub max_players: u32,
    pub entries: u32,
    pub remaining: u32,
    pub chips_in_play: Chips,
    pub average_stack: Chips,
    /// In this level's big blinds, or the next's during a break.
    pub average_big_blinds: i64,
    pub largest_stack: Option<Stack>,
    pub smallest_stack: Option<Stack>,
    pub prize_pool: Money,
    pub paid_places: u32,
    /// From 1st; the first hundred.
    pub payouts: Vec<Money>,
    pub pending_moves: u32,
    /// The first forty.
    pub moves: Vec<MoveView>,
    /// Oldest first.
    pub announcements: Vec<Announcement>,
    /// Everyone left, by seat, at the final table and heads-up.
    pub finalists: Vec<Finalist>,
    /// The best places that are decided, up to twenty; or a satellite's winners, up to two hundred.
    pub placings: Vec<Placing>,
    pub sit_and_go: Option<SngView>,
    pub floor: FloorView,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum EntryWindow {
    /// Until the director closes it.
    Open,
    UntilStart,
    /// `closes` is `None` before the start.
    ThroughLevel {
        level: u32,
        closes: Option<Countdown>,
    },
    Closed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Stack {
    pub player: Person,
    pub chips: Chips,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct MoveView {
    pub player: Person,
    pub from: Seat,
    pub to: Seat,
    pub reason: MoveReason,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Finalist {
    pub player: Person,
    pub seat: Seat,
    pub stack: Option<Chips>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Placing {
    pub player: Person,
    pub place: u32,
    pub tied: bool,
    pub prize: Money,
    pub award: Option<Award>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Announcement {
    pub at: Instant,
    pub headline: Headline,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Headline {
    Seated {
        player: Person,
        seat: Seat,
    },
    Stays {
        player: Person,
    },
    Out {
        placing: Placing,
    },
    /// With no place, which only the whole event can give.
    OutOfFlight {
        player: Person,
    },
    FinalTable,
    HeadsUp,
    /// The bubble has burst.
    InTheMoney,
}

impl Finish {
    pub(crate) fn named(&self, names: &dyn Names) -> Placing {
        Placing {
            player: names.person(self.player),
            place: self.place,
            tied: self.tied,
            prize: self.prize,
            award: None,
        }
    }
}

impl Cues for RoomView {
    fn cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue> {
        let own = self.sit_and_go.as_ref().zip(earlier.sit_and_go.as_ref()).and_then(|(it, then)| it.cue(now, then));
        let has_run_out = |call: CalledClock| earlier_at < call.until && call.until <= now;
        let call = self.floor.called_clock.is_some_and(has_run_out).then_some(Cue::Timeout);
        own.or(call)
            .or_else(|| self.envelope_cue(now, earlier, earlier_at))
            .or_else(|| self.shared_cue(now, earlier, earlier_at))
    }

    fn next_boundary(&self, now: Instant) -> Option<Instant> {
        let scheduled = match self.start {
            StartMode::AtTime { at } => Some(at),
            StartMode::ByHand | StartMode::AtCount { .. } => None,
        };
        let own = self.sit_and_go.iter().flat_map(SngView::boundaries);
        let call = self.floor.called_clock.into_iter().flat_map(|call| [call.until, call.shown_until]);
        let reveal = self.reveal().into_iter().flat_map(|reveal| [reveal.shows, reveal.ends]);
        own.chain(call)
            .chain(reveal)
            .chain(self.floor.seats_shown_until)
            .chain(scheduled)
            .chain(self.clock.next_boundary(now))
            .filter(|&at| at > now)
            .min()
    }
}

impl RoomView {
    fn reveal(&self) -> Option<&Reveal> {
        self.floor.mystery.as_ref()?.reveal.as_ref()
    }

    fn envelope_cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue> {
        let reveal = self.reveal()?;
        if earlier.reveal().is_none_or(|it| it.begins != reveal.begins) {
            return (now < reveal.shows).then_some(Cue::Spin);
        }
        let (_, size) = reveal.contents?;
        (earlier_at < reveal.shows).then_some(match size {
            EnvelopeSize::Usual => Cue::Prize,
            EnvelopeSize::Large => Cue::BigPrize,
            EnvelopeSize::Top => Cue::Jackpot,
        })
    }
    fn shared_cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue> {
        match (earlier.status, self.status) {
            (before, Status::Completed) => (before != Status::Completed).then_some(Cue::Winner),
            (_, Status::Registering | Status::Starting | Status::Bagged | Status::Cancelled) => None,
            _ if self.scene == Scene::Bags => None,
            _ if self.floor.seats_shown_until > earlier.floor.seats_shown_until => Some(Cue::Move),
            // The reel starts the clock by itself, perhaps during a sleep, so only a recent start makes a sound.
            _ if earlier.scene == Scene::Roulette => self.clock.has_just_turned(now).then_some(Cue::Level),
            (Status::Registering | Status::Starting, _) => Some(Cue::Level),
            _ => self.clock.cue(now, &earlier.clock, earlier_at).or(self.has_new_move(earlier).then_some(Cue::Move)),
        }
    }

    /// An older move that only now fits on the list makes no sound.
    fn has_new_move(&self, earlier: &Self) -> bool {
        let is_new = |planned: &MoveView| !earlier.moves.iter().any(|old| old.player.id == planned.player.id);
        let all_were_shown = earlier.pending_moves == count(earlier.moves.len());
        self.pending_moves > earlier.pending_moves || (all_were_shown && self.moves.iter().any(is_new))
    }
}
