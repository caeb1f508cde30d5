//! Turns the floor's events into happenings for the record.

use crate::mtt::floor::FloorChange;
use crate::mtt::seating::ConstraintChange;
use crate::mtt::{HeadCount, MttHappening, Tender};
use crate::{Chips, Names, Person};

pub(super) fn constraint_happening(change: &ConstraintChange, names: &dyn Names) -> MttHappening {
    match *change {
        ConstraintChange::LockSet { player, locked: true } => MttHappening::Locked { player: names.person(player) },
        ConstraintChange::LockSet { player, locked: false } => MttHappening::Unlocked { player: names.person(player) },
        ConstraintChange::SeatSet { seat, closed: true } => MttHappening::SeatClosed { seat },
        ConstraintChange::SeatSet { seat, closed: false } => MttHappening::SeatOpened { seat },
        ConstraintChange::BreakOrderSet { .. } => MttHappening::BreakOrderSet,
        ConstraintChange::TableAdded { .. } => MttHappening::TableAdded,
        ConstraintChange::TableClosed { table, .. } => MttHappening::TableClosed { table },
        ConstraintChange::TablesReleased => MttHappening::TablesReleased,
    }
}

pub(super) fn floor_happenings(change: &FloorChange, names: &dyn Names) -> Vec<MttHappening> {
    vec![match *change {
        FloorChange::HandBegun { number: 1 } => MttHappening::HandForHandStarted,
        FloorChange::HandBegun { number } => MttHappening::HandBegun { number },
        FloorChange::OutThisHand { .. } => return Vec::new(),
        FloorChange::HandForHandEnded => MttHappening::HandForHandEnded,
        FloorChange::ChipsRaced { by: Chips(0), .. } => MttHappening::RaceChangedNothing,
        FloorChange::ChipsRaced { by, .. } if by.0 < 0 => MttHappening::RaceTook { chips: Chips(-by.0) },
        FloorChange::ChipsRaced { by, .. } => MttHappening::RaceAdded { chips: by },
        FloorChange::Penalized { player, chips, rounds } => {
            let sits_out =
                (rounds > 0).then(|| MttHappening::PenaltyRounds { player: names.person(player), count: rounds });
            let loses = (chips.0 > 0).then(|| MttHappening::PenaltyChips { player: names.person(player), chips });
            return sits_out.into_iter().chain(loses).collect();
        }
        FloorChange::PenaltyServed { player } => MttHappening::PenaltyServed { player: names.person(player) },
        FloorChange::ClockCalled { .. } => MttHappening::ClockCalled,
        FloorChange::CallEnded => MttHappening::CallEnded,
        FloorChange::TableHalted { table } => MttHappening::TableHalted { table },
        FloorChange::MessageSet { text: Some(ref text) } => MttHappening::MessageShown { text: text.clone() },
        FloorChange::MessageSet { text: None } => MttHappening::MessageTakenDown,
        FloorChange::TableNamed { table, name: Some(ref text) } => {
            MttHappening::TableNamed { table, text: text.clone() }
        }
        FloorChange::TableNamed { table, name: None } => MttHappening::TableUnnamed { table },
    }]
}

pub(super) fn tender_happening(tender: Tender, player: Person) -> Option<MttHappening> {
    match tender {
        Tender::Cash => None,
        Tender::Ticket => Some(MttHappening::PaidByTicket { player }),
        Tender::Free => Some(MttHappening::EnteredFree { player }),
    }
}

pub(super) fn heads_happenings(
    HeadCount { entries, out, rebuys, add_ons }: HeadCount,
) -> impl Iterator<Item = MttHappening> {
    let added = |count: i32| u32::try_from(count).ok().filter(|&count| count > 0);
    [
        added(entries).map(|count| MttHappening::HeadsEntered { count }),
        added(out).map(|count| MttHappening::HeadsOut { count }),
        added(rebuys).map(|count| MttHappening::RebuysSold { count }),
        added(add_ons).map(|count| MttHappening::AddOnsSold { count }),
        (entries.min(out).min(rebuys).min(add_ons) < 0).then_some(MttHappening::HeadsCorrected),
    ]
    .into_iter()
    .flatten()
}
