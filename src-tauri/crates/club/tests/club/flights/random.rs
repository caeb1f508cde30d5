//! Seeded events in which anything may be tried in any of the games, with the club closed and opened in between.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{festival, players};
use crate::venue::*;

const MEMBERS: u32 = 14;

struct Director {
    club: Venue,
    rng: StdRng,
    event: GameId,
    flights: Vec<GameId>,
    /// What was accepted, by name.
    done: BTreeSet<String>,
}

#[test]
fn random_events_keep_their_money_and_chips_in_balance_after_every_step() {
    let mut done = BTreeSet::new();
    for seed in 0..24 {
        let mut director = Director::new(seed);
        director.play_flights();
        director.play_event();
        done.extend(director.done);
    }
    let expected = ["Bag", "ReassignElimination", "VoidEntry", "Rebuy", "OpenEnvelope", "undo", "follow", "finish"];
    assert_eq!(expected.into_iter().filter(|&it| !done.contains(it)).collect::<Vec<_>>(), [""; 0]);
}

impl Director {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let (price, fee, chips) = (Money(700), Money(30), Chips(900));
        let rebuy = Offer {
            price,
            fee,
            chips,
            limit: None,
            after_level: 0,
            through_level: 2,
            through_break: false,
            bounty: seed % 8 > 3,
        };
        let settings = Settings {
            table_size: 4,
            max_reentries: 1,
            fee: Some(Money(110)),
            bounty: (!seed.is_multiple_of(4)).then_some(Bounty { amount: Money(333), progressive: seed % 4 == 2 }),
            mystery_bounty: (seed % 4 == 3).then_some(MysteryFrom::Day { day: 2 }),
            rebuy: rng.random_bool(0.6).then_some(rebuy),
            guarantee: rng.random_bool(0.4).then_some(Money(25_000)),
            best_stack_forward: rng.random_bool(0.7).then_some(BestStackForward { smaller_bag_pays: Money(450) }),
            deductions: vec![Deduction { name: "Staff".into(), basis: Basis::Percent { share: 300 }, season: None }],
            ..usual()
        };
        let (club, event) = festival(MEMBERS, settings);
        Self { club, rng, event, flights: Vec::new(), done: BTreeSet::new() }
    }

    fn play_flights(&mut self) {
        for number in 0..3 {
            let flight = self.club.games_mut().add_flight(self.event, &format!("Flight {number}")).unwrap();
            self.flights.push(flight);
            for player in players(1..=MEMBERS) {
                if self.rng.random_bool(0.7) {
                    let paying = [None, None, Some(Paying::Owing), Some(Paying::Ticket), Some(Paying::Free)];
                    let paying = *paying.choose(&mut self.rng).unwrap();
                    self.attempt(flight, Register { player, paying, kind: None });
                }
            }
            self.attempt(flight, Start);
            (0..14).for_each(|_| self.step(flight));
            self.close(flight);
            self.club.restart_after(minutes(600));
        }
    }

    fn play_event(&mut self) {
        self.attempt(self.event, Start);
        for step in 0..40 {
            if step % 8 == 3 {
                let flight = *self.flights.choose(&mut self.rng).unwrap();
                self.step(flight);
                self.close(flight);
                if self.club.games_mut().review_field(self.event, true, None).is_ok() {
                    self.done.insert("follow".into());
                }
                self.check();
            }
            if step == 10 {
                self.attempt(self.event, GoToLevel { level: 9 });
            }
            if step == 20 {
                self.close(self.event);
                self.club.restart_after(minutes(600));
            }
            self.attempt(self.event, Start);
            self.step(self.event);
        }
        let before = self.club.event(self.event).clone();
        self.club.restart();
        assert_eq!(*self.club.event(self.event), before);
        self.done.extend((before.status() == Status::Completed).then(|| "finish".to_owned()));
    }

    /// Bags exactly the chips that are in play.
    fn close(&mut self, game: GameId) {
        self.attempt(game, Start);
        let left = self.left_in(game);
        let total = self.club.games().poker_view(game).unwrap().desk.floor.chips_by_the_books.0;
        let share = |nth: i64| total / left.len() as i64 + i64::from(nth < total % left.len() as i64);
        let bags = (0..).zip(&left).map(|(nth, &player)| mtt::Bag { player, stack: Chips(share(nth)) }).collect();
        if self.attempt(game, Command::Bag { bags }) {
            assert_eq!(self.club.event(game).bagging_difference(), Some(Chips(0)));
        } else if game != self.event && self.club.event(game).bags().is_empty() {
            self.attempt(game, Cancel);
        }
    }

    fn step(&mut self, game: GameId) {
        let (anyone, left) = (PlayerId(self.rng.random_range(1..=MEMBERS)), self.left_in(game));
        let [player, other] = [(); 2].map(|()| left.choose(&mut self.rng).copied().unwrap_or(anyone));
        let command = match self.rng.random_range(0..20) {
            0..8 => Eliminate(Hand { players: vec![Bust { player, stack: None, by: vec![other] }], ..Hand::default() }),
            8 => eliminate(&[player, other]),
            9 => register(anyone),
            10 => Rebuy { player: anyone, owing: None, bounty: None },
            11 => ReassignElimination { player: anyone, other },
            12 => RemoveElimination { player: anyone },
            13 => VoidEntry { player: anyone },
            14 => Settle { player: anyone },
            15 => HandOverPrize { player: anyone },
            16 => RedrawSeats,
            17 | 18 => OpenEnvelope { player: None, amount: None },
            _ => {
                self.done.extend(self.club.games_mut().undo(game, None).map(|_| "undo".to_owned()));
                return self.check();
            }
        };
        self.attempt(game, command);
    }

    fn attempt(&mut self, game: GameId, command: Command) -> bool {
        let name = format!("{command:?}").split([' ', '(']).next().unwrap().to_owned();
        let is_done =
            self.club.games_mut().play(game, command, CommandOptions { despite_other_games: true, ..NOW }).is_ok();
        self.done.extend(is_done.then_some(name));
        self.check();
        is_done
    }

    fn left_in(&self, game: GameId) -> Vec<PlayerId> {
        self.club.event(game).standings().into_iter().filter(|it| it.finish.is_none()).map(|it| it.player).collect()
    }

    fn check(&self) {
        let (club, event) = (&self.club, self.club.event(self.event));
        let sheets: Vec<_> = self.flights.iter().map(|&flight| club.balanced_sheet(flight)).collect();
        let sheet = club.balanced_sheet(self.event);
        let standings = event.standings();
        assert_eq!(
            standings.iter().filter(|it| it.finish.is_none()).count() as u32,
            match event.status() {
                Status::Completed => 0,
                _ => event.remaining(),
            }
        );

        if !event.has_taken_flights() {
            assert_eq!(sheet.in_the_drawer, sheets.iter().map(|it| it.in_the_drawer).sum());
            assert_eq!(sheet.gross_pool, sheets.iter().map(|it| it.gross_pool).sum());
            assert_eq!(club.room_of(self.event).prize_pool, sheet.prizes - sheet.smaller_bags);
        } else if club.games().revision(self.event).unwrap() == 1
            && club.games().poker_view(self.event).unwrap().field_change.is_none()
        {
            let mut best = BTreeMap::new();
            for bag in self.flights.iter().map(|&it| club.event(it)).filter(|it| !it.is_cancelled()).flat_map(Mtt::bags)
            {
                best.entry(bag.player).and_modify(|it: &mut i64| *it = bag.stack.0.max(*it)).or_insert(bag.stack.0);
            }
            assert_eq!(club.room_of(self.event).chips_in_play.0, best.values().sum::<i64>());
        }
        if event.status() == Status::Completed {
            assert_eq!(
                event.ledger().iter().map(|line| line.amount).sum::<Money>() + sheet.still_owed
                    - to_hand_back(club, self.event),
                Money::ZERO
            );
            assert_eq!(standings.iter().map(|it| it.finish.unwrap().prize).sum::<Money>(), sheet.prizes);
        }
    }
}

fn to_hand_back(club: &Venue, game: GameId) -> Money {
    let accounts = club.games().accounts(game, AccountFilter::Open, ALL).unwrap().rows;
    accounts.iter().map(|account| (-account.owes).max(Money::ZERO)).sum()
}
