//! The floor's events, told.

use crate::mtt::floor::FloorChange;
use crate::mtt::seating::PlanChange;
use crate::mtt::{Heads, Tender};
use crate::{Chips, Happening as H, Names, Person};

pub(super) fn plan_happening(change: &PlanChange, names: &dyn Names) -> H {
    match *change {
        PlanChange::LockSet { player, locked: true } => H::Locked { player: names.person(player) },
        PlanChange::LockSet { player, locked: false } => H::Unlocked { player: names.person(player) },
        PlanChange::SeatSet { seat, closed: true } => H::SeatClosed { seat },
        PlanChange::SeatSet { seat, closed: false } => H::SeatOpened { seat },
        PlanChange::BreakOrderSet { .. } => H::BreakOrderSet,
        PlanChange::TableAdded { .. } => H::TableAdded,
        PlanChange::TableClosed { table, .. } => H::TableClosed { table },
        PlanChange::TablesReleased => H::TablesReleased,
    }
}

pub(super) fn floor_happenings(change: &FloorChange, names: &dyn Names) -> Vec<H> {
    vec![match *change {
        FloorChange::HandBegun { number: 1 } => H::HandForHandStarted,
        FloorChange::HandBegun { number } => H::HandBegun { number },
        FloorChange::OutThisHand { .. } => return Vec::new(),
        FloorChange::HandForHandEnded => H::HandForHandEnded,
        FloorChange::ChipsRaced { by: Chips(0), .. } => H::RaceChangedNothing,
        FloorChange::ChipsRaced { by, .. } if by.0 < 0 => H::RaceTook { chips: Chips(-by.0) },
        FloorChange::ChipsRaced { by, .. } => H::RaceAdded { chips: by },
        FloorChange::Penalized { player, chips, rounds } => {
            let sits_out = (rounds > 0).then(|| H::PenaltyRounds { player: names.person(player), count: rounds });
            let loses = (chips.0 > 0).then(|| H::PenaltyChips { player: names.person(player), chips });
            return sits_out.into_iter().chain(loses).collect();
        }
        FloorChange::PenaltyServed { player } => H::PenaltyServed { player: names.person(player) },
        FloorChange::ClockCalled { .. } => H::ClockCalled,
        FloorChange::CallEnded => H::CallEnded,
        FloorChange::TableHalted { table } => H::TableHalted { table },
        FloorChange::MessageSet { text: Some(ref text) } => H::MessageShown { text: text.clone() },
        FloorChange::MessageSet { text: None } => H::MessageTakenDown,
        FloorChange::TableNamed { table, name: Some(ref text) } => H::TableNamed { table, text: text.clone() },
        FloorChange::TableNamed { table, name: None } => H::TableUnnamed { table },
    }]
}

pub(super) fn tender_happening(tender: Tender, player: Person) -> Option<H> {
    match tender {
        Tender::Cash => None,
        Tender::Ticket => Some(H::PaidByTicket { player }),
        Tender::Free => Some(H::EnteredFree { player }),
    }
}

pub(super) fn heads_happenings(Heads { entries, out, rebuys, add_ons }: Heads) -> impl Iterator<Item = H> {
    let added = |count: i32| u32::try_from(count).ok().filter(|&count| count > 0);
    [
        added(entries).map(|count| H::HeadsEntered { count }),
        added(out).map(|count| H::HeadsOut { count }),
        added(rebuys).map(|count| H::RebuysSold { count }),
        added(add_ons).map(|count| H::AddOnsSold { count }),
        (entries.min(out).min(rebuys).min(add_ons) < 0).then_some(H::HeadsCorrected),
    ]
    .into_iter()
    .flatten()
}
