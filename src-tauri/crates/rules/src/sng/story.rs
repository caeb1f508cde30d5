//! Turns a Sit & Go's events into happenings for the record.

use super::{Event, Sng};
use crate::happening::with_refund;
use crate::poker::{ClockChange, clock_happening, correction_happening};
use crate::sng::SngHappening;
use crate::{Happening, Instant, Money, Names, count};

/// The multiplier is named only once the room may know it.
pub(super) fn story(sng: &Sng, events: &[Event], names: &dyn Names, now: Instant) -> Vec<SngHappening> {
    let revealed = sng.revealed(now).map(|drawn| SngHappening::MultiplierDrawn { multiplier: drawn.row.multiplier });
    let mut happenings: Vec<SngHappening> = Vec::new();
    let joined = count(events.iter().filter(|event| matches!(event, Event::Joined { .. })).count());
    happenings.extend((joined > 1).then_some(Happening::ListRegistered { count: joined }.into()));
    for event in events {
        let happening = match *event {
            Event::Joined { player, .. } => Some(Happening::Registered { player: names.person(player) }),
            Event::Left { player, refund } => {
                happenings.extend(with_refund::<SngHappening>(
                    Happening::Unregistered { player: names.person(player) },
                    refund,
                ));
                continue;
            }
            Event::Called { .. } => {
                happenings.push(SngHappening::CalledForPlayers);
                continue;
            }
            Event::SettingsChanged { ref changed, .. } => {
                Some(Happening::SettingsChanged { settings: changed.clone() })
            }
            Event::PriceCorrected { ref differences } => {
                Some(Happening::PaymentsCorrected { count: count(differences.len()) })
            }
            // By itself, it is what an undone start left behind.
            Event::MultiplierDrawn { .. } => {
                happenings.extend((events.len() == 1).then_some(SngHappening::MultiplierKept));
                continue;
            }
            Event::Started { .. } => Some(Happening::Started),
            Event::Clock { change: ClockChange::Paused } => Some(Happening::Paused),
            Event::Clock { change: ClockChange::Resumed } => Some(Happening::Resumed),
            Event::Clock { change: ClockChange::Set { cause, .. } } => clock_happening(cause),
            Event::AwaySet { player, away: true } => Some(Happening::Away { player: names.person(player) }),
            Event::AwaySet { player, away: false } => Some(Happening::Back { player: names.person(player) }),
            Event::Eliminated { player, place } => Some(Happening::Out { player: names.person(player), place }),
            Event::Corrected { correction } => Some(correction_happening(correction, names)),
            Event::Finished { result } => Some(Happening::Won { player: names.person(result.players[0]) }),
            Event::Reopened => Some(Happening::Reopened),
            Event::PrizeHandedOver { player, amount } if amount > Money::ZERO => {
                Some(Happening::PrizeHandedOver { player: names.person(player), amount })
            }
            Event::PrizeHandedOver { player, amount } => {
                Some(Happening::Paid { player: names.person(player), amount: -amount })
            }
            Event::Cancelled { ref refunds } => {
                happenings.extend(with_refund::<SngHappening>(
                    Happening::Cancelled,
                    refunds.iter().map(|it| it.amount).sum(),
                ));
                continue;
            }
            Event::ReelSkipped | Event::TurnGiven { .. } | Event::FinishedOnce { .. } => None,
        };
        happenings.extend(happening.map(SngHappening::from));
    }
    happenings.extend(revealed.filter(|_| happenings.contains(&Happening::Started.into())));
    happenings
}
