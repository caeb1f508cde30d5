//! A tournament's events, told.

use super::floor_story::{floor_happenings, heads_happenings, plan_happening, tender_happening};
use crate::mtt::event::Gate;
use crate::mtt::{Event, Item, Paying};
use crate::poker::{clock_happening, correction_happening};
use crate::story::HAPPENINGS_SHOWN;
use crate::{Happening, Money, Names, PlayerId, Story, count};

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
            happenings
                .retain(|happening| !matches!(happening, Happening::Seated { .. } | Happening::MoveWithdrawn { .. }));
        }
        Self::shortened(happenings)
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
            Event::Registered { player, tender, .. } | Event::ReEntered { player, tender, .. } => {
                let is_back = matches!(event, Event::ReEntered { .. });
                self.say(if is_back {
                    H::ReEntered { player: who(player) }
                } else {
                    H::Registered { player: who(player) }
                });
                self.say_each(tender_happening(tender, who(player)).into_iter());
            }
            Event::Bought { ref players, item, .. } => self.say(match (item, &players[..]) {
                (Item::Rebuy, &[player]) => H::Rebought { player: who(player) },
                (_, &[player]) => H::AddedOn { player: who(player) },
                _ => H::AddOnsSold { count: count(players.len()) },
            }),
            Event::PurchaseVoided { player, item: Item::Rebuy, refund } => {
                self.say_each(H::RebuyVoided { player: who(player) }.with_refund(refund))
            }
            Event::PurchaseVoided { player, refund, .. } => {
                self.say_each(H::AddOnVoided { player: who(player) }.with_refund(refund))
            }
            Event::PayingSet { player, paying, .. } => self.say(match paying {
                Paying::Paid => H::MarkedPaid { player: who(player) },
                Paying::Owing => H::MarkedOwing { player: who(player) },
                Paying::Ticket => H::PaidByTicket { player: who(player) },
                Paying::Free => H::EnteredFree { player: who(player) },
            }),
            Event::AwardHandedOver { player } => self.say(H::AwardHandedOver { player: who(player) }),
            Event::HeadsCounted { change } => self.say_each(heads_happenings(change)),
            Event::DealMade { ref deal } => self.say(H::DealMade { count: count(deal.shares.len()) }),
            Event::DealWithdrawn => self.say(H::DealWithdrawn),
            Event::KnockoutSet { player, ref by, .. } if by.is_empty() => {
                self.say(H::KnockoutCleared { player: who(player) })
            }
            Event::KnockoutSet { player, ref by, .. } => {
                self.say_each(by.iter().map(|&other| H::KnockedOutBy { player: who(player), other: who(other) }))
            }
            Event::Regrouped { by_hand: true, .. } => self.say(H::TieBrokenByHand),
            Event::Regrouped { ref groups, .. } => {
                self.say(H::OutInOneHand { count: count(groups.iter().map(Vec::len).sum()) })
            }
            Event::Waiting { ref players } => {
                self.say_each(players.iter().map(|&player| H::Waits { player: who(player) }))
            }
            Event::Plan { ref change } => self.say(plan_happening(change, names)),
            Event::Floor { ref change } => self.say_each(floor_happenings(change, names).into_iter()),
            Event::Unregistered { player, refund } => {
                self.say_each(H::Unregistered { player: who(player) }.with_refund(refund))
            }
            Event::EntryVoided { player, refund } => {
                self.say_each(H::EntryVoided { player: who(player) }.with_refund(refund))
            }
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
            Event::Forfeited { player, place, disqualified: true, .. } => {
                self.say(H::Disqualified { player: who(player), place })
            }
            Event::Forfeited { player, place, .. } => self.say(H::Forfeited { player: who(player), place }),
            Event::Corrected { correction } => self.say(correction_happening(correction, names)),
            Event::AwaySet { player, away: true } => self.say(H::Away { player: who(player) }),
            Event::AwaySet { player, away: false } => self.say(H::Back { player: who(player) }),
            Event::ChipsCounted { ref counts } => self.say(H::ChipsCounted { count: count(counts.len()) }),

            Event::SeatsDrawn { ref seats } if seats.is_empty() => {}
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
                self.say_each(H::Cancelled.with_refund(refunds.iter().map(|refund| refund.amount).sum()));
            }
            Event::Unseated { .. } | Event::DrawnFromSeed | Event::TablesRenumbered { .. } => {}
        }
    }
}
