//! Two people working at once: which commands lose their meaning through what the other has just done.

use super::floor::FloorChange;
use super::{Event, Mtt, MttCommand};
use crate::Inspect;

impl MttCommand {
    /// Whether it is meant for the level that is being played.
    pub fn is_for_this_level(&self) -> bool {
        matches!(self, Self::AdjustTime { .. } | Self::GoToLevel { .. } | Self::GoToPeriod { .. })
    }
}

pub(super) fn is_outdated_by(mtt: &Mtt, command: &MttCommand, event: &Event) -> bool {
    use MttCommand::*;
    match (command, event) {
        (ConfirmMoves | PutOffBreak | BreakNow, Event::MovesPlanned { .. }) => true,
        (
            ConfirmMove { player } | OverruleMove { player, .. } | MoveByBlinds { player, .. },
            Event::MovesPlanned { announced, .. },
        ) => announced.iter().any(|planned| planned.player == *player),
        // With the seat taken the two would swap, which is not what was asked for.
        (MoveByHand { to_table, to_seat, .. }, Event::Seated { seat, .. }) => {
            (seat.table, seat.seat) == (*to_table, *to_seat)
        }
        (MoveByHand { .. }, Event::Moved { .. })
        | (MoveByHand { .. } | RedrawSeats, Event::Redrawn { .. } | Event::RoundDrawn { .. })
        | (Bag { .. }, Event::Bagged { .. })
        | (OpenEnvelope { player: None, .. }, Event::EnvelopeOpened { .. }) => true,
        // They have bought their way back in since the bust that is now reported again.
        (Eliminate(hand), Event::Eliminated { players, .. }) => {
            hand.players.iter().any(|bust| players.contains(&bust.player) && mtt.is_playing(bust.player))
        }
        (Rebuy { player, .. } | AddOn { player, .. }, Event::Bought { players, .. }) => players.contains(player),
        (VoidRebuy { player } | VoidAddOn { player }, Event::PurchaseVoided { player: other, .. })
        | (VoidEntry { player }, Event::EntryVoided { player: other, .. } | Event::ReEntered { player: other, .. }) => {
            player == other
        }
        (NextHand, Event::Floor { change: FloorChange::HandBegun { .. } })
        | (CountHeads(_), Event::HeadsCounted { .. })
        | (ChangeSettings { .. }, Event::SettingsChanged { .. })
        | (GiveBack { .. }, Event::ClockSet { .. }) => true,
        (_, Event::ClockSet { .. }) => command.is_for_this_level(),
        _ => false,
    }
}
