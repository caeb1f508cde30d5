//! What happened in a tournament. This is a file format: the tags and fields are stored as they stand.

use serde::{Deserialize, Serialize};

use super::days::{FlightsTaken, Stop};
use super::deal::Deal;
use super::floor::FloorChange;
use super::seating::ConstraintChange;
use super::{Bag, EnvelopeRow, HeadCount, Item, Move, Settings, Tender, Terms};
use crate::clock::Position;
use crate::mtt::StackCount;
use crate::poker::{ClockCause, ClockChange, Correction, Outcome, Paying, Payment, Seat};
use crate::{Chips, Money, PlayerId, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Registered {
        player: PlayerId,
        paid: Money,
        #[serde(default, skip_serializing_if = "Tender::is_cash")]
        tender: Tender,
        #[serde(default, skip_serializing_if = "Terms::is_usual")]
        terms: Terms,
    },
    ReEntered {
        player: PlayerId,
        paid: Money,
        #[serde(default, skip_serializing_if = "Tender::is_cash")]
        tender: Tender,
        #[serde(default, skip_serializing_if = "Terms::is_usual")]
        terms: Terms,
    },
    Unregistered {
        player: PlayerId,
        refund: Money,
    },
    EntryVoided {
        player: PlayerId,
        refund: Money,
    },
    Settled {
        player: PlayerId,
        amount: Money,
    },
    PriceCorrected {
        differences: Vec<Payment>,
    },
    PrizeHandedOver {
        player: PlayerId,
        amount: Money,
    },
    AwardHandedOver {
        player: PlayerId,
    },
    /// `paid` is what each player paid.
    Bought {
        players: Vec<PlayerId>,
        item: Item,
        paid: Money,
        #[serde(default, skip_serializing_if = "Terms::is_usual")]
        terms: Terms,
        /// A rebuy by someone who is out, whose knockout stands.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_comeback: bool,
    },
    BonusGiven {
        players: Vec<PlayerId>,
        chips: Chips,
    },
    SidePrizeGiven {
        prize: u8,
        players: Vec<PlayerId>,
    },
    /// The night was played with another program, and the events that follow were made from its records.
    Imported,
    PurchaseVoided {
        player: PlayerId,
        item: Item,
        refund: Money,
    },
    /// `amount` corrects what was booked as paid.
    PayingSet {
        player: PlayerId,
        paying: Paying,
        amount: Money,
    },
    HeadsCounted {
        change: HeadCount,
    },
    DealMade {
        deal: Deal,
    },
    DealWithdrawn,
    RegistrationSet {
        gate: Gate,
    },

    Started {
        automatically: bool,
    },
    SwitchedToStartByHand,
    Paused,
    Resumed,
    ClockSet {
        to: Position,
        cause: ClockCause,
    },

    /// Players who tie. `place` is as it was announced: the places that count are derived.
    Eliminated {
        players: Vec<PlayerId>,
        place: u32,
    },
    Forfeited {
        player: PlayerId,
        place: u32,
        chips: Chips,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        disqualified: bool,
    },
    KnockoutSet {
        player: PlayerId,
        by: Vec<PlayerId>,
        /// Its place in the order of exits, from 0. `None` is the player's latest.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        exit: Option<u32>,
    },
    /// Ties, worst first: those out in one hand of hand-for-hand, or a tie that the director broke.
    Regrouped {
        groups: Vec<Vec<PlayerId>>,
        by_hand: bool,
    },
    Corrected {
        correction: Correction,
    },
    AwaySet {
        player: PlayerId,
        away: bool,
    },
    ChipsCounted {
        counts: Vec<StackCount>,
    },

    SeatsDrawn {
        seats: Vec<(PlayerId, Seat)>,
    },
    /// Everyone who is seated, at once and with no moves to confirm.
    Redrawn {
        seats: Vec<(PlayerId, Seat)>,
    },
    /// The same, for a shootout's next round.
    RoundDrawn {
        seats: Vec<(PlayerId, Seat)>,
    },
    /// The first step of a flight, which no undo takes back.
    MadeAFlight,
    /// The events that follow are a flight's share of a change to its event's settings.
    FollowedEvent,
    LastHandsDrawn {
        hands: u8,
    },
    /// It also stops the clock.
    Bagged {
        bags: Vec<Bag>,
        stop: Stop,
    },
    /// A correction has changed who is left.
    Unbagged,
    /// It also starts the clock.
    DayResumed,
    FlightsTaken {
        taken: FlightsTaken,
    },
    /// An event's price was mistyped. `differences` are the part of its correction that its flights' books now have too.
    FlightPricesCorrected {
        differences: Vec<Payment>,
    },
    /// The director has seen how the flights changed, and leaves the event as it is.
    FlightsKept {
        revisions: Vec<(u32, u32)>,
    },
    EnvelopesListed {
        list: Vec<EnvelopeRow>,
    },
    /// For the knockout of `player`.
    EnvelopeOpened {
        player: PlayerId,
        amount: Money,
        /// It was left to chance just now: not typed in, and not an undone draw that is made again.
        is_drawn: bool,
    },
    /// This command drew from a fixed seed, which the printed results must state.
    DrawnFromSeed,
    Seated {
        player: PlayerId,
        seat: Seat,
    },
    Unseated {
        player: PlayerId,
    },
    /// They join the end of the alternates.
    Waiting {
        players: Vec<PlayerId>,
    },
    /// An announced move replaces any earlier one of the same player.
    MovesPlanned {
        withdrawn: Vec<PlayerId>,
        announced: Vec<Move>,
    },
    Moved {
        moves: Vec<Move>,
    },
    BreakPutOff,
    PutOffEnded,
    #[serde(rename = "plan")]
    Constraint {
        change: ConstraintChange,
    },
    Floor {
        change: FloorChange,
    },
    TablesRenumbered {
        by: i64,
    },

    SettingsChanged {
        settings: Box<Settings>,
        changed: Vec<Setting>,
    },
    Finished {
        outcome: Outcome,
    },
    /// A correction, a rebuy or a re-entry brought a player back into a finished tournament.
    Reopened,
    Cancelled {
        refunds: Vec<Payment>,
    },
}

/// What decides whether registration is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gate {
    ByClock,
    Closed,
    /// Reopened after its deadline.
    HeldOpen,
}

impl Event {
    pub fn entering(&self) -> Option<PlayerId> {
        if let Self::Registered { player, .. } | Self::ReEntered { player, .. } = *self { Some(player) } else { None }
    }
    pub(super) fn changes_who_is_out_in_hindsight(&self) -> bool {
        use Event::*;
        matches!(self, Corrected { .. } | Regrouped { .. } | EntryVoided { .. } | FlightsTaken { .. })
            || self.entering().is_some()
    }
    /// The players whom this event puts into a seat, or in line for one, from outside the tournament's tables.
    pub fn newly_seated(&self) -> Vec<PlayerId> {
        match self {
            Self::SeatsDrawn { seats } | Self::Redrawn { seats } => seats.iter().map(|(player, _)| *player).collect(),
            Self::Seated { player, .. } => vec![*player],
            Self::Waiting { players } => players.clone(),
            _ => Vec::new(),
        }
    }
}

impl From<ClockChange> for Event {
    fn from(change: ClockChange) -> Self {
        match change {
            ClockChange::Paused => Self::Paused,
            ClockChange::Resumed => Self::Resumed,
            ClockChange::Set { to, cause } => Self::ClockSet { to, cause },
        }
    }
}
