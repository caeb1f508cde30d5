//! A past night's purchases and busts as events, in order of time.

use super::{PastBust, PastNight, PastPurchase};
use crate::mtt::{Event, Item, Settings, Tender, Terms};
use crate::poker::Seat;
use crate::{Instant, PlayerId, count};

struct Moment<'a> {
    at: Instant,
    /// An index into the night's players.
    player: usize,
    what: What<'a>,
}

enum What<'a> {
    Buys { item: Item, purchase: &'a PastPurchase, is_comeback: bool },
    Busts { bust: &'a PastBust, is_final: bool },
}

impl Moment<'_> {
    fn is_final_bust(&self) -> bool {
        matches!(self.what, What::Busts { is_final: true, .. })
    }
}

impl PastNight {
    /// Indexes into the players. Of those who tie, the first to have entered gets an odd unit of a prize.
    pub(super) fn in_order_of_entry(&self) -> Vec<usize> {
        let entries = self.moments().into_iter().filter(|it| matches!(it.what, What::Buys { item: Item::Entry, .. }));
        entries.map(|moment| moment.player).collect()
    }

    /// Nobody is moved between tables, since no record of that is kept.
    pub(super) fn timeline(&self, settings: &Settings, ids: &[PlayerId]) -> Vec<(Instant, Vec<Event>)> {
        let seat = |player: usize| {
            let (index, size) = (count(player), settings.table_size);
            (ids[player], Seat { table: settings.first_table + index / size, seat: (index % size + 1) as u8 })
        };
        let moments = self.moments();
        let is_early = |it: &&Moment| it.at <= self.started_at && matches!(it.what, What::Buys { .. });
        let (early, later) = moments.split_at(moments.iter().take_while(is_early).count());

        let mut steps =
            vec![(moments.first().map_or(self.started_at, |it| it.at).min(self.started_at), vec![Event::Imported])];
        let mut seats = Vec::new();
        for moment in early {
            if let What::Buys { item, purchase, .. } = moment.what {
                seats.extend((item == Item::Entry).then(|| seat(moment.player)));
                steps.push((moment.at, vec![sale(settings, ids[moment.player], item, purchase, false)]));
            }
        }
        let mut left = count(seats.len());
        steps.push((self.started_at, vec![Event::Started { automatically: false }, Event::SeatsDrawn { seats }]));

        for hand in later.chunk_by(|one, next| one.at == next.at && one.is_final_bust() && next.is_final_bust()) {
            let mut events = Vec::new();
            if let What::Buys { item, purchase, is_comeback } = hand[0].what {
                let (player, seat) = seat(hand[0].player);
                events.push(sale(settings, player, item, purchase, is_comeback));
                if item == Item::Entry || is_comeback {
                    events.push(Event::Seated { player, seat });
                    left += 1;
                }
            } else {
                left -= count(hand.len());
                events.push(Event::Eliminated {
                    players: hand.iter().map(|it| ids[it.player]).collect(),
                    place: left + 1,
                });
                events.extend(hand.iter().flat_map(|moment| exit(moment, ids)));
            }
            steps.push((hand[0].at.max(self.started_at), events));
        }
        steps
    }

    /// A program may round some times and not others, so each player's are first put in their own order.
    fn moments(&self) -> Vec<Moment<'_>> {
        let mut moments = Vec::new();
        for (player, past) in self.players.iter().enumerate() {
            let (mut own, mut is_comeback) = (Vec::new(), false);
            for (number, purchase) in (1..).zip(&past.buy_ins) {
                let item = if number == 1 { Item::Entry } else { Item::Rebuy };
                own.push(Moment { at: purchase.at, player, what: What::Buys { item, purchase, is_comeback } });
                let is_final = number == past.buy_ins.len();
                own.extend(purchase.bust.iter().map(|bust| Moment {
                    at: bust.at,
                    player,
                    what: What::Busts { bust, is_final },
                }));
                is_comeback = purchase.bust.is_some();
            }
            let mut latest = Instant(i64::MAX);
            for moment in own.iter_mut().rev() {
                latest = latest.min(moment.at);
                moment.at = latest;
            }
            own.extend(past.add_ons.iter().map(|purchase| Moment {
                at: purchase.at.max(latest),
                player,
                what: What::Buys { item: Item::AddOn, purchase, is_comeback: false },
            }));
            moments.extend(own);
        }
        moments.sort_by_key(|moment| (moment.at, moment.is_final_bust()));
        moments
    }
}

fn sale(settings: &Settings, player: PlayerId, item: Item, purchase: &PastPurchase, is_comeback: bool) -> Event {
    let &PastPurchase { price, chips, .. } = purchase;
    let usual = if item == Item::Rebuy { settings.usual_rebuy() } else { item.into() };
    let is_usual = (settings.price(usual), settings.chips(usual)) == (price, chips);
    let (terms, paid) = (if is_usual { usual.terms } else { Terms::AsSold { price, chips } }, price.total());
    match item {
        Item::Entry => Event::Registered { player, paid, tender: Tender::Cash, terms },
        _ => Event::Bought { players: vec![player], item, paid, terms, is_comeback },
    }
}

fn exit(moment: &Moment, ids: &[PlayerId]) -> impl Iterator<Item = Event> {
    let player = ids[moment.player];
    let by: Vec<PlayerId> = match moment.what {
        What::Busts { bust, .. } => bust.by.iter().map(|&winner| ids[winner]).collect(),
        What::Buys { .. } => Vec::new(),
    };
    (!by.is_empty())
        .then_some(Event::KnockoutSet { player, by, exit: None })
        .into_iter()
        .chain([Event::Unseated { player }])
}
