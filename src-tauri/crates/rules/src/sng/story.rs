//! A Sit & Go's events, told.

use super::{Event, Sng};
use crate::poker::{ClockChange, clock_happening, correction_happening};
use crate::{Happening, Instant, Money, Names, Story, count};

impl Sng {
    /// The multiplier is named only while the room may know it.
    pub fn story(&self, events: &[Event], names: &dyn Names, now: Instant) -> Story {
        use Happening as H;
        let revealed = self.revealed(now).map(|drawn| H::MultiplierDrawn { multiplier: drawn.row.multiplier });
        let mut happenings = Vec::new();
        let joined = count(events.iter().filter(|event| matches!(event, Event::Joined { .. })).count());
        happenings.extend((joined > 1).then_some(H::ListRegistered { count: joined }));
        for event in events {
            let happening = match *event {
                Event::Joined { player, .. } => Some(H::Registered { player: names.person(player) }),
                Event::Left { player, refund } => {
                    happenings.extend(H::Unregistered { player: names.person(player) }.with_refund(refund));
                    continue;
                }
                Event::Called { .. } => Some(H::CalledForPlayers),
                Event::SettingsChanged { ref changed, .. } => Some(H::SettingsChanged { settings: changed.clone() }),
                Event::PriceCorrected { ref differences } => {
                    Some(H::PaymentsCorrected { count: count(differences.len()) })
                }
                // By itself, it is what an undone start left behind.
                Event::MultiplierDrawn { .. } => (events.len() == 1).then_some(H::MultiplierKept),
                Event::Started { .. } => Some(H::Started),
                Event::Clock { change: ClockChange::Paused } => Some(H::Paused),
                Event::Clock { change: ClockChange::Resumed } => Some(H::Resumed),
                Event::Clock { change: ClockChange::Set { cause, .. } } => clock_happening(cause),
                Event::AwaySet { player, away: true } => Some(H::Away { player: names.person(player) }),
                Event::AwaySet { player, away: false } => Some(H::Back { player: names.person(player) }),
                Event::Eliminated { player, place } => Some(H::Out { player: names.person(player), place }),
                Event::Corrected { correction } => Some(correction_happening(correction, names)),
                Event::Finished { result } => Some(H::Won { player: names.person(result.players[0]) }),
                Event::Reopened => Some(H::Reopened),
                Event::PrizeHandedOver { player, amount } if amount > Money::ZERO => {
                    Some(H::PrizeHandedOver { player: names.person(player), amount })
                }
                Event::PrizeHandedOver { player, amount } => {
                    Some(H::Paid { player: names.person(player), amount: -amount })
                }
                Event::Cancelled { ref refunds } => {
                    happenings.extend(H::Cancelled.with_refund(refunds.iter().map(|it| it.amount).sum()));
                    continue;
                }
                Event::ReelSkipped | Event::TurnGiven { .. } | Event::FinishedOnce { .. } => None,
            };
            happenings.extend(happening);
        }
        happenings.extend(revealed.filter(|_| happenings.contains(&H::Started)));
        Story { happenings, cut_short: false }
    }
}
