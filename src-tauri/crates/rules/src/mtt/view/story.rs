//! Turns a tournament's events into happenings for the record.

use super::floor_story::{constraint_happening, floor_happenings, heads_happenings, tender_happening};
use crate::happening::{HAPPENINGS_SHOWN, with_refund};
use crate::mtt::event::Gate;
use crate::mtt::{Event, Item, MttHappening};
use crate::poker::{Paying, clock_happening, correction_happening};
use crate::{Chips, Happening, Money, Names, PlayerId, count};

pub(in crate::mtt) fn story(events: &[Event], names: &dyn Names) -> Vec<MttHappening> {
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
        // A corrected winner gets a seat, which is not worth mentioning once the game is over.
        happenings
            .retain(|happening| !matches!(happening, MttHappening::Seated { .. } | MttHappening::MoveWithdrawn { .. }));
    }
    happenings
}

struct Teller<'a> {
    names: &'a dyn Names,
    happenings: Vec<MttHappening>,
}

impl Teller<'_> {
    fn say(&mut self, happening: impl Into<MttHappening>) {
        self.happenings.push(happening.into());
    }

    fn say_each(&mut self, happenings: impl Iterator<Item: Into<MttHappening>>) {
        self.happenings.extend(happenings.take(HAPPENINGS_SHOWN + 1).map(Into::into));
    }

    fn say_with_refund(&mut self, happening: impl Into<MttHappening>, refund: Money) {
        self.happenings.extend(with_refund::<MttHappening>(happening, refund));
    }

    fn tell(&mut self, event: &Event) {
        let names = self.names;
        let who = |player: PlayerId| names.person(player);
        match *event {
            Event::Registered { player, tender, .. } | Event::ReEntered { player, tender, .. } => {
                let is_back = matches!(event, Event::ReEntered { .. });
                if is_back {
                    self.say(MttHappening::ReEntered { player: who(player) });
                } else {
                    self.say(Happening::Registered { player: who(player) });
                }
                self.say_each(tender_happening(tender, who(player)).into_iter());
            }
            Event::Bought { ref players, item, .. } => self.say(match (item, &players[..]) {
                (Item::Rebuy, &[player]) => MttHappening::Rebought { player: who(player) },
                (_, &[player]) => MttHappening::AddedOn { player: who(player) },
                _ => MttHappening::AddOnsSold { count: count(players.len()) },
            }),
            Event::BonusGiven { ref players, chips } => self.say(match players[..] {
                [player] => MttHappening::BonusGiven { player: who(player), chips },
                _ => MttHappening::BonusGivenToMany { count: count(players.len()), chips },
            }),
            Event::SidePrizeGiven { ref players, .. } if players.is_empty() => {
                self.say(MttHappening::SidePrizeTakenBack)
            }
            Event::SidePrizeGiven { ref players, .. } => {
                self.say_each(players.iter().map(|&player| MttHappening::SidePrizeGiven { player: who(player) }))
            }
            Event::Imported => self.say(MttHappening::Imported),
            Event::PurchaseVoided { player, item: Item::Rebuy, refund } => {
                self.say_with_refund(MttHappening::RebuyVoided { player: who(player) }, refund)
            }
            Event::PurchaseVoided { player, refund, .. } => {
                self.say_with_refund(MttHappening::AddOnVoided { player: who(player) }, refund)
            }
            Event::PayingSet { player, paying, .. } => self.say(match paying {
                Paying::Paid => MttHappening::MarkedPaid { player: who(player) },
                Paying::Owing => MttHappening::MarkedOwing { player: who(player) },
                Paying::Ticket => MttHappening::PaidByTicket { player: who(player) },
                Paying::Free => MttHappening::EnteredFree { player: who(player) },
            }),
            Event::AwardHandedOver { player } => self.say(MttHappening::AwardHandedOver { player: who(player) }),
            Event::HeadsCounted { change } => self.say_each(heads_happenings(change)),
            Event::DealMade { ref deal } => self.say(MttHappening::DealMade { count: count(deal.shares.len()) }),
            Event::DealWithdrawn => self.say(MttHappening::DealWithdrawn),
            Event::KnockoutSet { player, ref by, .. } if by.is_empty() => {
                self.say(MttHappening::KnockoutCleared { player: who(player) })
            }
            Event::KnockoutSet { player, ref by, .. } => self.say_each(
                by.iter().map(|&other| MttHappening::KnockedOutBy { player: who(player), other: who(other) }),
            ),
            Event::Regrouped { by_hand: true, .. } => self.say(Happening::TieBrokenByHand),
            Event::Regrouped { ref groups, .. } => {
                self.say(MttHappening::OutInOneHand { count: count(groups.iter().map(Vec::len).sum()) })
            }
            Event::Waiting { ref players } => {
                self.say_each(players.iter().map(|&player| MttHappening::Waits { player: who(player) }))
            }
            Event::Constraint { ref change } => self.say(constraint_happening(change, names)),
            Event::Floor { ref change } => self.say_each(floor_happenings(change, names).into_iter()),
            Event::Unregistered { player, refund } => {
                self.say_with_refund(Happening::Unregistered { player: who(player) }, refund)
            }
            Event::EntryVoided { player, refund } => {
                self.say_with_refund(MttHappening::EntryVoided { player: who(player) }, refund)
            }
            Event::Settled { player, amount } if amount > Money::ZERO => {
                self.say(Happening::Paid { player: who(player), amount })
            }
            Event::Settled { player, amount } => {
                self.say(MttHappening::PaidBack { player: who(player), amount: -amount })
            }
            Event::PriceCorrected { ref differences } => {
                self.say(Happening::PaymentsCorrected { count: count(differences.len()) })
            }
            Event::PrizeHandedOver { player, amount } if amount > Money::ZERO => {
                self.say(Happening::PrizeHandedOver { player: who(player), amount });
            }
            Event::PrizeHandedOver { player, amount } => {
                self.say(Happening::Paid { player: who(player), amount: -amount })
            }
            Event::RegistrationSet { gate: Gate::Closed } => self.say(MttHappening::RegistrationClosed),
            Event::RegistrationSet { .. } => self.say(MttHappening::RegistrationOpened),

            Event::Started { automatically: false } => self.say(Happening::Started),
            Event::Started { automatically: true } => self.say(MttHappening::StartedAutomatically),
            Event::SwitchedToStartByHand => self.say(MttHappening::SwitchedToStartByHand),
            Event::Paused => self.say(Happening::Paused),
            Event::Resumed => self.say(Happening::Resumed),
            Event::ClockSet { cause, .. } => self.say_each(clock_happening(cause).into_iter()),

            Event::Eliminated { ref players, place } => {
                self.say_each(players.iter().map(|&player| match players.len() {
                    1 => Happening::Out { player: who(player), place }.into(),
                    _ => MttHappening::OutTied { player: who(player), place },
                }))
            }
            Event::Forfeited { player, place, disqualified: true, .. } => {
                self.say(MttHappening::Disqualified { player: who(player), place })
            }
            Event::Forfeited { player, place, .. } => self.say(MttHappening::Forfeited { player: who(player), place }),
            Event::Corrected { correction } => self.say(correction_happening(correction, names)),
            Event::AwaySet { player, away: true } => self.say(Happening::Away { player: who(player) }),
            Event::AwaySet { player, away: false } => self.say(Happening::Back { player: who(player) }),
            Event::ChipsCounted { ref counts } => self.say(MttHappening::ChipsCounted { count: count(counts.len()) }),

            Event::SeatsDrawn { ref seats } if seats.is_empty() => {}
            Event::SeatsDrawn { ref seats } => self.say(MttHappening::SeatsDrawn { count: count(seats.len()) }),
            Event::Seated { player, seat } => self.say(MttHappening::Seated { player: who(player), seat }),
            Event::MovesPlanned { ref withdrawn, ref announced } => {
                let moves = announced.iter();
                self.say_each(moves.map(|it| MttHappening::MoveAnnounced {
                    player: who(it.player),
                    seat: it.to,
                    reason: it.reason,
                }));
                self.say_each(withdrawn.iter().map(|&player| MttHappening::MoveWithdrawn { player: who(player) }));
            }
            Event::Moved { ref moves } => {
                if !matches!(moves.len(), 1 | 2) {
                    self.say(MttHappening::MovesMade { count: count(moves.len()) });
                }
                self.say_each(moves.iter().map(|made| MttHappening::Moved { player: who(made.player), seat: made.to }));
            }
            Event::BreakPutOff => self.say(MttHappening::BreakPutOff),
            Event::PutOffEnded => self.say(MttHappening::PutOffEnded),

            Event::SettingsChanged { ref changed, .. } => {
                self.say(Happening::SettingsChanged { settings: changed.clone() })
            }
            Event::Finished { ref outcome } => {
                let winners = outcome.finishes.iter().take_while(|finish| finish.place == 1);
                self.say_each(winners.map(|finish| Happening::Won { player: who(finish.player) }));
            }
            Event::Reopened => self.say(Happening::Reopened),
            Event::Cancelled { ref refunds } => {
                self.say_with_refund(Happening::Cancelled, refunds.iter().map(|refund| refund.amount).sum());
            }
            Event::Redrawn { .. } => self.say(MttHappening::Redrawn),
            Event::RoundDrawn { ref seats } => self.say(MttHappening::RoundDrawn { count: count(seats.len()) }),
            Event::MadeAFlight => self.say(MttHappening::MadeAFlight),
            Event::LastHandsDrawn { hands } => self.say(MttHappening::LastHandsDrawn { count: hands.into() }),
            Event::Bagged { ref bags, .. } => {
                let chips = Chips(bags.iter().map(|bag| bag.stack.0).sum());
                self.say(MttHappening::Bagged { count: count(bags.len()), chips });
            }
            Event::Unbagged => self.say(MttHappening::Unbagged),
            Event::DayResumed => self.say(MttHappening::DayResumed),
            Event::FlightsTaken { ref taken } => {
                self.say(MttHappening::FlightsTaken { count: count(taken.bags().count()) })
            }
            Event::FlightsKept { .. } => self.say(MttHappening::FlightsKept),
            Event::EnvelopesListed { .. } => self.say(MttHappening::EnvelopesListed),
            Event::EnvelopeOpened { player, amount, .. } => {
                self.say(MttHappening::EnvelopeOpened { player: who(player), amount });
            }
            Event::FollowedEvent
            | Event::FlightPricesCorrected { .. }
            | Event::Unseated { .. }
            | Event::DrawnFromSeed
            | Event::TablesRenumbered { .. } => {}
        }
    }
}
