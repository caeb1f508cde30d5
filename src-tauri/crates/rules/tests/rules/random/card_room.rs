//! The same director in a card room: the floor, the cash desk, deals, and the settings for them.

use rand::seq::{IndexedRandom, SliceRandom};

use super::director::Director;
use super::step::Snapshot;
use crate::night::*;

const PAYINGS: [Paying; 4] = [Paying::Paid, Paying::Owing, Paying::Ticket, Paying::Free];

impl Director {
    /// What the moment calls for, or anything at all.
    pub(super) fn card_room_command(&mut self, it: &Snapshot) -> Command {
        let room = &it.desk.room;
        let tie = it.desk.needs.iter().find_map(|need| match need {
            Need::TieToBreak { players, .. } => Some(players.iter().rev().map(|person| person.id).collect()),
            _ => None,
        });
        // As at the desk, where a bust can be entered first and its winner named afterwards.
        if let Some(&Need::KnockoutUnknown { ref player, entry }) = it.desk.needs.first().filter(|_| self.chance(0.4)) {
            return SetKnockout { player: player.id, entry: Some(entry), by: self.winners(it) };
        }
        match tie {
            Some(players) if self.chance(0.5) => BreakTie { players },
            _ if it.desk.needs.contains(&Need::TablesHeld) && self.chance(0.15) => BreakNow,
            _ if room.floor.called_clock.is_some() && self.chance(0.5) => EndCall,
            _ if it.settings.clock_only && self.chance(0.2) => count_heads(0, room.remaining.cast_signed() - 1),
            _ if it.settings.clock_only && self.chance(0.8) => self.head_count(),
            _ if room.floor.deal.is_some() && self.chance(0.4) => self.correction(it),
            _ if room.floor.deal.is_some() && self.chance(0.3) => WithdrawDeal,
            _ if (2..6).contains(&room.remaining) && self.chance(0.15) => self.deal(it),
            _ if self.chance(0.15) => self.knockouts(it),
            _ if self.is_league && self.chance(0.25) => self.in_a_league(it),
            _ if self.chance(0.45) => self.at_the_cash_desk(it),
            _ if self.chance(0.5) => self.about_the_room(it),
            _ => self.ruling(it),
        }
    }

    fn knockouts(&mut self, it: &Snapshot) -> Command {
        let busts = 0..self.one_of(&[1, 1, 1, 2, 3]);
        let players = busts.map(|_| Bust { player: self.seated(it), stack: self.stack(), by: self.winners(it) });
        let players: Vec<Bust> = players.collect();
        let big_blind = self.one_of(&[None, Some(players[0].player)]);
        Eliminate(Hand { players, big_blind, ..Hand::default() })
    }

    fn winners(&mut self, it: &Snapshot) -> Vec<PlayerId> {
        (0..self.one_of(&[0, 1, 1, 1, 2, 3])).map(|_| self.seated(it)).collect()
    }

    fn at_the_cash_desk(&mut self, it: &Snapshot) -> Command {
        let (player, out, paying) = (self.anyone(it), self.out(it), self.one_of(&PAYINGS));
        let owing = self.one_of(&[None, Some(true), Some(false)]);
        match self.below(14) {
            0 | 1 => Register { player: self.stranger(), paying: Some(paying), kind: None },
            2 => Register { player: out, paying: Some(paying), kind: None },
            3 | 4 => SetPaying { player, paying },
            5 => Rebuy { player, owing, bounty: None },
            6 => Rebuy { player: out, owing, bounty: None },
            7 => AddOn { player, owing, kind: None },
            8 => self.one_of(&[AddOnForAll { kind: None }, WithdrawDeal]),
            9 | 10 => self.one_of(&[VoidRebuy { player }, VoidAddOn { player }]),
            11 => SetKnockout { player: out, entry: None, by: vec![player] },
            12 => SetKnockout { player: out, entry: None, by: self.winners(it) },
            _ => self.one_of(&[Settle { player }, HandOverPrize { player }]),
        }
    }

    fn deal(&mut self, it: &Snapshot) -> Command {
        let method = self.one_of(&[DealMethod::Icm, DealMethod::ChipChop, DealMethod::Even, DealMethod::Typed]);
        let open: i64 = it.desk.room.payouts.iter().take(it.seats.len()).map(|prize| prize.0).sum();
        let left_to_play = Money(if self.chance(0.5) { self.number(0, open / 2) } else { 0 });
        let mut players: Vec<DealRow> =
            it.seats.keys().map(|&player| DealRow { player, stack: self.stack(), amount: Some(Money(1)) }).collect();
        players.shuffle(&mut self.rng);
        let rest = open.saturating_sub(left_to_play.0).saturating_sub(players.len() as i64 - 1);
        players.iter_mut().take(1).for_each(|row| row.amount = Some(Money(rest)));
        accept(DealTerms { players, left_to_play, play_on: self.chance(0.3) }, method)
    }

    fn about_the_room(&mut self, it: &Snapshot) -> Command {
        let (player, seat) = (self.seated(it), self.seat(it));
        let empty: Vec<&SeatView> = it.seat_views().filter(|view| view.occupant.is_none()).collect();
        let (empty, closed) = empty.choose(&mut self.rng).map_or((seat, true), |view| (view.seat, !view.is_closed));
        match self.below(14) {
            0..3 => {
                if self.chance(0.8) {
                    Lock { player }
                } else {
                    Unlock { player }
                }
            }
            3..6 => {
                if closed {
                    CloseSeat(empty)
                } else {
                    OpenSeat(empty)
                }
            }
            6 => {
                if closed {
                    CloseSeat(seat)
                } else {
                    OpenSeat(seat)
                }
            }
            7 => SetBreakOrder { tables: (0..self.below(4)).map(|_| self.seat(it).table).collect() },
            8 => NameTable { table: seat.table, name: self.text() },
            _ if self.chance(0.15) => HaltTable { table: seat.table },
            9 => AddTable,
            10 | 11 => CloseTable { table: seat.table },
            _ => MoveByBlinds {
                player: it.moves.choose(&mut self.rng).map_or(player, |pending| pending.player),
                from_big_blind: seat.seat,
                to_big_blind: self.seat(it).seat,
            },
        }
    }

    fn ruling(&mut self, it: &Snapshot) -> Command {
        let (player, table) = (self.seated(it), self.seat(it).table);
        let serving = it.standings.iter().find(|standing| standing.floor.penalty_rounds.is_some());
        match self.below(12) {
            0 | 1 => StartHandForHand,
            2 => NextHand,
            3 => EndHandForHand,
            4 => RaceChips { by: Chips(self.number(-300, 300)) },
            5 => Penalize { player, chips: Some(Chips(self.number(0, 300))), rounds: Some(self.count(0, 3)) },
            6 => EndPenalty { player: serving.map_or(player, |standing| standing.player) },
            7 => Disqualify { player, stack: self.stack() },
            8 => CallClock { table: self.one_of(&[None, Some(table)]) },
            9 => EndCall,
            10 => SetMessage { text: self.text() },
            _ => BreakTie { players: vec![self.out(it), self.out(it)] },
        }
    }

    fn head_count(&mut self) -> Command {
        let mut figure = |max| match self.chance(0.4) {
            true => self.number(-1, max).clamp(i32::MIN.into(), i32::MAX.into()) as i32,
            false => 0,
        };
        let change = HeadCount { entries: figure(6), out: figure(5), rebuys: figure(1), add_ons: figure(1) };
        CountHeads(change)
    }

    fn text(&mut self) -> Option<String> {
        self.chance(0.9).then(|| self.one_of(&["", " \n", "Feature", "配信卓", &"x".repeat(300)]).to_owned())
    }
}
