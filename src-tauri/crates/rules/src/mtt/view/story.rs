//! A command's events as the facts for a sentence each, for the record and for Undo's label.

use serde::Serialize;
use specta::Type;

use crate::mtt::event::{ClockCause, Gate};
use crate::mtt::{Correction, Event, MoveReason, Seat, Slot};
use crate::{Money, Names, Person, PlayerId, Setting, Span, count};

const HAPPENINGS_SHOWN: usize = 14;

/// The first happening is what was asked for, and the others followed from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Story {
    pub happenings: Vec<Happening>,
    /// Whether there were more than fit.
    pub cut_short: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    Registered { player: Person },
    ListRegistered { count: u32 },
    ReEntered { player: Person },
    Unregistered { player: Person, amount: Money },
    EntryVoided { player: Person, amount: Money },
    Paid { player: Person, amount: Money },
    PaidBack { player: Person, amount: Money },
    PaymentsCorrected { count: u32 },
    PrizeHandedOver { player: Person, amount: Money },
    RegistrationOpened,
    RegistrationClosed,
    SeatsDrawn { count: u32 },
    Started,
    StartedAutomatically,
    SwitchedToStartByHand,
    Paused,
    Resumed,
    TimeAdded { span: Span },
    TimeTakenOff { span: Span },
    SteppedToLevel { level: u32 },
    SteppedToBreak,
    GapReturned { span: Span },
    Out { player: Person, place: u32 },
    OutTied { player: Person, place: u32 },
    Forfeited { player: Person, place: u32 },
    FinishGivenTo { player: Person, other: Person },
    FinishPutAbove { player: Person, other: Person },
    FinishTiedWith { player: Person, other: Person },
    FinishPutBelow { player: Person, other: Person },
    FinishRemoved { player: Person },
    Away { player: Person },
    Back { player: Person },
    ChipsCounted { count: u32 },
    Seated { player: Person, seat: Seat },
    MoveAnnounced { player: Person, seat: Seat, reason: MoveReason },
    MoveWithdrawn { player: Person },
    Moved { player: Person, seat: Seat },
    MovesMade { count: u32 },
    BreakPutOff,
    PutOffEnded,
    SettingsChanged { settings: Vec<Setting> },
    Won { player: Person },
    Reopened,
    Cancelled { amount: Money },
}

impl Story {
    pub fn of(events: &[Event], names: &dyn Names) -> Self {
        let mut teller = Teller { names, happenings: Vec::new() };
        let registered = count(events.iter().filter(|event| matches!(event, Event::Registered { .. })).count());
        if registered > 1 {
            teller.say(Happening::ListRegistered { count: registered });
        }
        for event in events {
            if teller.happenings.len() > HAPPENINGS_SHOWN {
                break;
            }
            teller.tell(event);
        }
        let mut happenings = teller.happenings;
        if events.iter().any(|event| matches!(event, Event::Finished { .. })) {
            // A corrected winner gets a seat, which is no news once the night is over.
            happenings.retain(|happening| !matches!(happening, Happening::Seated { .. }));
        }
        let cut_short = happenings.len() > HAPPENINGS_SHOWN;
        happenings.truncate(HAPPENINGS_SHOWN);
        Self { happenings, cut_short }
    }
}

struct Teller<'a> {
    names: &'a dyn Names,
    happenings: Vec<Happening>,
}

impl Teller<'_> {
    fn say(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    fn say_each(&mut self, happenings: impl Iterator<Item = Happening>) {
        self.happenings.extend(happenings.take(HAPPENINGS_SHOWN + 1));
    }

    fn tell(&mut self, event: &Event) {
        use Happening as H;
        let names = self.names;
        let who = |player: PlayerId| names.person(player);
        match *event {
            Event::Registered { player, .. } => self.say(H::Registered { player: who(player) }),
            Event::ReEntered { player, .. } => self.say(H::ReEntered { player: who(player) }),
            Event::Unregistered { player, refund } => self.say(H::Unregistered { player: who(player), amount: refund }),
            Event::EntryVoided { player, refund } => self.say(H::EntryVoided { player: who(player), amount: refund }),
            Event::Settled { player, amount } if amount > Money::ZERO => {
                self.say(H::Paid { player: who(player), amount })
            }
            Event::Settled { player, amount } => self.say(H::PaidBack { player: who(player), amount: -amount }),
            Event::PriceCorrected { ref differences } => {
                self.say(H::PaymentsCorrected { count: count(differences.len()) })
            }
            Event::PrizeHandedOver { player, amount } if amount > Money::ZERO => {
                self.say(H::PrizeHandedOver { player: who(player), amount });
            }
            Event::PrizeHandedOver { player, amount } => self.say(H::Paid { player: who(player), amount: -amount }),
            Event::RegistrationSet { gate: Gate::Closed } => self.say(H::RegistrationClosed),
            Event::RegistrationSet { .. } => self.say(H::RegistrationOpened),

            Event::Started { automatically: false } => self.say(H::Started),
            Event::Started { automatically: true } => self.say(H::StartedAutomatically),
            Event::SwitchedToStartByHand => self.say(H::SwitchedToStartByHand),
            Event::Paused => self.say(H::Paused),
            Event::Resumed => self.say(H::Resumed),
            Event::ClockSet { cause, .. } => self.say_each(clock_happening(cause).into_iter()),

            Event::Eliminated { ref players, place } => {
                self.say_each(players.iter().map(|&player| match players.len() {
                    1 => H::Out { player: who(player), place },
                    _ => H::OutTied { player: who(player), place },
                }))
            }
            Event::Forfeited { player, place, .. } => self.say(H::Forfeited { player: who(player), place }),
            Event::Corrected { correction } => self.say(correction_happening(correction, names)),
            Event::AwaySet { player, away: true } => self.say(H::Away { player: who(player) }),
            Event::AwaySet { player, away: false } => self.say(H::Back { player: who(player) }),
            Event::ChipsCounted { ref counts } => self.say(H::ChipsCounted { count: count(counts.len()) }),

            Event::SeatsDrawn { ref seats } => self.say(H::SeatsDrawn { count: count(seats.len()) }),
            Event::Seated { player, seat } => self.say(H::Seated { player: who(player), seat }),
            Event::MovesPlanned { ref withdrawn, ref announced } => {
                let moves = announced.iter();
                self.say_each(moves.map(|it| H::MoveAnnounced {
                    player: who(it.player),
                    seat: it.to,
                    reason: it.reason,
                }));
                self.say_each(withdrawn.iter().map(|&player| H::MoveWithdrawn { player: who(player) }));
            }
            Event::Moved { ref moves } => {
                if !matches!(moves.len(), 1 | 2) {
                    self.say(H::MovesMade { count: count(moves.len()) });
                }
                self.say_each(moves.iter().map(|made| H::Moved { player: who(made.player), seat: made.to }));
            }
            Event::BreakPutOff => self.say(H::BreakPutOff),
            Event::PutOffEnded => self.say(H::PutOffEnded),

            Event::SettingsChanged { ref changed, .. } => self.say(H::SettingsChanged { settings: changed.clone() }),
            Event::Finished { ref outcome } => {
                let winners = outcome.finishes.iter().take_while(|finish| finish.place == 1);
                self.say_each(winners.map(|finish| H::Won { player: who(finish.player) }));
            }
            Event::Reopened => self.say(H::Reopened),
            Event::Cancelled { ref refunds } => {
                self.say(H::Cancelled { amount: refunds.iter().map(|refund| refund.amount).sum() });
            }
            Event::Unseated { .. } | Event::DrawnFromSeed | Event::TablesRenumbered { .. } => {}
        }
    }
}

fn clock_happening(cause: ClockCause) -> Option<Happening> {
    match cause {
        ClockCause::Adjusted { by } if by > Span::ZERO => Some(Happening::TimeAdded { span: by }),
        ClockCause::Adjusted { by } => Some(Happening::TimeTakenOff { span: Span::ZERO - by }),
        ClockCause::Stepped { level: Some(level) } => Some(Happening::SteppedToLevel { level }),
        ClockCause::Stepped { level: None } => Some(Happening::SteppedToBreak),
        ClockCause::GapReturned { gap } => Some(Happening::GapReturned { span: gap }),
        ClockCause::StructureEdited => None,
    }
}

fn correction_happening(correction: Correction, names: &dyn Names) -> Happening {
    match correction {
        Correction::Remove { player } => Happening::FinishRemoved { player: names.person(player) },
        Correction::GiveTo { player, other } => {
            Happening::FinishGivenTo { player: names.person(player), other: names.person(other) }
        }
        Correction::Reorder { player, slot, other } | Correction::Insert { player, slot, other } => {
            let (player, other) = (names.person(player), names.person(other));
            match slot {
                Slot::Above => Happening::FinishPutAbove { player, other },
                Slot::Tied => Happening::FinishTiedWith { player, other },
                Slot::Below => Happening::FinishPutBelow { player, other },
            }
        }
    }
}
