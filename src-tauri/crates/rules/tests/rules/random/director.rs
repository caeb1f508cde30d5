//! A director who does anything: mostly what moves the night along, and now and then what makes no sense.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::step::Snapshot;
use crate::night::*;

/// By the buy-in, the usual coins and notes, an odd one, and the limits. 0 is refused.
pub(super) const UNITS: [Option<i64>; 12] = [
    None,
    Some(0),
    Some(1),
    Some(5),
    Some(7),
    Some(10),
    Some(50),
    Some(100),
    Some(500),
    Some(1_000),
    Some(5_000),
    Some(100_000_000_000),
];

#[derive(Debug, Clone)]
pub(super) enum Act {
    Play(Command),
    Undo,
    Redo,
}

pub(super) struct Director {
    pub(super) rng: StdRng,
    /// A home game uses nothing of the floor or the cash desk.
    is_card_room: bool,
    pub(super) is_league: bool,
    last_player: u32,
    /// How often pending moves are confirmed at once. A slow director lets them pile up.
    promptness: f64,
}

impl Director {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: StdRng::seed_from_u64(!seed),
            is_card_room: !seed.is_multiple_of(5),
            is_league: seed % 5 >= 3,
            last_player: 0,
            promptness: [0.03, 0.15, 0.5][seed as usize % 3],
        }
    }

    pub(super) fn first_settings(&mut self) -> Settings {
        let mut settings = Settings { currency: Currency::Iso(IsoCurrency::USD), ..usual() };
        for _ in 0..if self.is_card_room { 50 } else { 30 } {
            settings = Some(self.edited(&settings)).filter(|edited| edited.validate().is_ok()).unwrap_or(settings);
        }
        settings
    }

    pub(super) fn tables_elsewhere(&mut self) -> BTreeSet<u32> {
        (1..12).filter(|_| self.chance(0.1)).collect()
    }

    pub(super) fn pause(&mut self) -> Span {
        if self.chance(0.01) { minutes(30) } else { Span(self.rng.random_range(0..40_000)) }
    }

    pub(super) fn next(&mut self, it: &Snapshot) -> Act {
        let status = it.desk.room.status;
        let undoing = if status.is_over() { 0.3 } else { 0.05 };
        if self.chance(undoing) {
            return Act::Undo;
        } else if self.chance(if it.can_redo { 0.4 } else { 0.005 }) {
            return Act::Redo;
        }
        Act::Play(match status {
            _ if !it.moves.is_empty() && self.chance(self.promptness) => ConfirmMoves,
            _ if !it.moves.is_empty() && self.chance(0.25) => self.about_a_move(it),
            _ if self.is_card_room && self.chance(if status == Status::Registering { 0.2 } else { 0.45 }) => {
                self.card_room_command(it)
            }
            Status::Registering if self.chance(0.3) => self.newcomers(20),
            Status::Registering | Status::Starting if self.chance(0.4) => match self.rng.random_range(0..4) {
                0 => Unregister { player: self.anyone(it) },
                _ => self.one_of(&[DrawSeats, Start, StartOnSchedule]),
            },
            Status::Completed if self.chance(0.5) => self.correction(it),
            _ if self.chance(0.35) => self.hand(it),
            _ => self.anything(it),
        })
    }

    fn anything(&mut self, it: &Snapshot) -> Command {
        let (player, seated) = (self.anyone(it), self.seated(it));
        match self.rng.random_range(0..32) {
            0..3 => self.newcomers(3),
            3..6 => RegisterList { players: (0..self.rng.random_range(0..3)).map(|_| self.out(it)).collect() },
            6 => Unregister { player },
            7 => VoidEntry { player },
            8 => Settle { player },
            9 => HandOverPrize { player: it.desk.room.placings.first().map_or(player, |best| best.player.id) },
            10 => {
                if self.chance(0.7) {
                    OpenRegistration
                } else {
                    CloseRegistration
                }
            }
            11 => self.one_of(&[DrawSeats, Start, ConfirmMoves, PutOffBreak, BreakNow, BreakNow, Cancel]),
            12 => self.one_of(&[Pause, Resume]),
            13 => AdjustTime { by: Span(self.number(-600_000, 600_000)) },
            14 => GoToPeriod { period: self.count(0, 6) },
            15 => GiveBack { gap: Span(self.number(0, 600_000)) },
            16 => Forfeit { player: seated, stack: self.stack() },
            17..21 => self.correction(it),
            21 => {
                if self.chance(0.7) {
                    Away { player: seated }
                } else {
                    Back { player: seated }
                }
            }
            22 => CountChips { counts: vec![StackCount { player: seated, stack: self.stack() }] },
            23..26 => move_by_hand(seated, self.seat(it)),
            26 => self.about_a_move(it),
            27 => ChangeSettings {
                settings: Box::new(Settings {
                    buy_in: Money(self.number(1, 30).saturating_mul(100)),
                    ..it.settings.clone()
                }),
                earlier_payments: self.one_of(&[Some(EarlierPayments::Made), Some(EarlierPayments::Mistyped)]),
            },
            _ => ChangeSettings {
                settings: Box::new(self.edited(&it.settings)),
                earlier_payments: self.one_of(&[None, Some(EarlierPayments::Made), Some(EarlierPayments::Mistyped)]),
            },
        }
    }

    fn newcomers(&mut self, at_most: u32) -> Command {
        let first = self.last_player + 1;
        self.last_player += self.rng.random_range(1..=at_most);
        let mut players: Vec<_> = (first..=self.last_player).map(PlayerId).collect();
        players.shuffle(&mut self.rng);
        RegisterList { players }
    }

    pub(super) fn stranger(&mut self) -> PlayerId {
        self.last_player += 1;
        PlayerId(self.last_player)
    }

    fn hand(&mut self, it: &Snapshot) -> Command {
        let busts = 0..self.one_of(&[1, 1, 1, 1, 2, 2, 3, 5]);
        Eliminate(Hand {
            players: busts.map(|_| Bust { player: self.seated(it), stack: self.stack(), by: Vec::new() }).collect(),
            ..Hand::default()
        })
    }

    pub(super) fn correction(&mut self, it: &Snapshot) -> Command {
        let (player, other, slot) = (
            self.out(it),
            self.out(it),
            self.one_of(&[RelativePlace::Above, RelativePlace::Tied, RelativePlace::Below]),
        );
        correct(match self.rng.random_range(0..4) {
            0 => Correction::GiveTo { player, other: self.anyone(it) },
            1 => Correction::Reorder { player, slot, other },
            2 => Correction::Insert { player: self.seated(it), slot, other },
            _ => Correction::Remove { player },
        })
    }

    fn about_a_move(&mut self, it: &Snapshot) -> Command {
        let Some(&Move { player, to, .. }) = it.moves.choose(&mut self.rng) else {
            return ConfirmMove { player: self.anyone(it) };
        };
        match self.rng.random_range(0..6) {
            0 | 1 => ConfirmMove { player },
            2 => PutOffBreak,
            3 => overrule_move(player, self.seated(it), to),
            4 => overrule_move(player, player, self.seat(it)),
            _ => overrule_move(player, self.seated(it), self.seat(it)),
        }
    }

    fn edited(&mut self, settings: &Settings) -> Settings {
        let mut it = settings.clone();
        if self.is_league && self.chance(0.3) {
            self.edit_league_rules(&mut it);
            return it;
        }
        if self.is_card_room && self.chance(0.45) {
            self.edit_house_rules(&mut it);
            return it;
        }
        match self.rng.random_range(0..16) {
            0 | 1 => it.buy_in = Money(self.one_of(&[0, 1, 333, 1_000, 100_000_000_000, i64::MAX])),
            2 => it.starting_chips = Chips(self.number(1, 50_000)),
            3 => (it.min_players, it.max_players) = (self.count(2, 6), self.count(20, 80)),
            4..7 => it.table_size = self.count(2, 10),
            7 => it.final_table_size = self.chance(0.7).then(|| self.count(2, 10)),
            8 => it.first_table = self.count(1, 9),
            9 => it.late_registration_level = self.count(0, 12),
            10 => (it.max_reentries, it.reentry_level) = (self.count(0, 3), self.count(1, 12)),
            11 => {
                let (players, at) = (self.count(2, 20), EVENING + Span(self.number(0, 600_000)));
                it.start = self.one_of(&[StartMode::ByHand, StartMode::AtCount { players }, StartMode::AtTime { at }]);
            }
            12 => it.structure = Structure((0..self.rng.random_range(0..12)).map(|_| self.period()).collect()),
            13 | 14 => it.payouts = self.payouts(),
            _ => {
                it.rounding_unit = self.one_of(&UNITS).map(Money);
                it.rounding = self.one_of(&[Rounding::Nearest, Rounding::Nearest, Rounding::Down]);
            }
        }
        it
    }

    fn period(&mut self) -> Period {
        let minutes = self.count(1, 15);
        if self.chance(0.25) { Period::rest(minutes) } else { level(minutes, self.rng.random_range(1..500)) }
    }

    fn payouts(&mut self) -> Payouts {
        let mut prizes: Vec<i64> = (0..self.rng.random_range(0..12)).map(|_| self.number(1, 9_000)).collect();
        prizes.sort_by(|one, other| other.cmp(one));
        let shares = self.one_of(&[
            vec![10_000],
            vec![3_334, 3_333, 3_333],
            vec![5_000, 3_000, 2_000],
            vec![500; 20],
            vec![u32::MAX; 2],
        ]);
        self.one_of(&[Payouts::Tiers, Payouts::Shares { shares }, amounts(&prizes)])
    }

    pub(super) fn anyone(&mut self, it: &Snapshot) -> PlayerId {
        it.standings.choose(&mut self.rng).filter(|_| self.chance(0.97)).map_or(STRANGER, |standing| standing.player)
    }

    pub(super) fn seated(&mut self, it: &Snapshot) -> PlayerId {
        let seated = it.seats.keys().copied().choose(&mut self.rng);
        seated.filter(|_| self.chance(0.97)).unwrap_or_else(|| self.anyone(it))
    }

    pub(super) fn out(&mut self, it: &Snapshot) -> PlayerId {
        let out = it.standings.iter().filter(|standing| standing.seat.is_none()).choose(&mut self.rng);
        out.filter(|_| self.chance(0.97)).map_or_else(|| self.anyone(it), |standing| standing.player)
    }

    pub(super) fn seat(&mut self, it: &Snapshot) -> Seat {
        let table = it.seats.values().map(|seat| seat.table).choose(&mut self.rng).filter(|_| self.chance(0.95));
        let seat = u8::try_from(self.count(1, it.settings.table_size + 1)).unwrap_or(u8::MAX);
        Seat { table: table.unwrap_or_else(|| self.count(0, 20)), seat }
    }

    pub(super) fn stack(&mut self) -> Option<Chips> {
        self.chance(0.8).then(|| Chips(self.number(1, 4).saturating_mul(100)))
    }

    /// Within the range, but for the odd extreme.
    pub(super) fn number(&mut self, min: i64, max: i64) -> i64 {
        if self.chance(0.03) { self.one_of(&[i64::MIN, -1, 0, i64::MAX]) } else { self.rng.random_range(min..=max) }
    }

    pub(super) fn count(&mut self, min: u32, max: u32) -> u32 {
        u32::try_from(self.number(min.into(), max.into())).unwrap_or(u32::MAX)
    }

    pub(super) fn below(&mut self, limit: u32) -> u32 {
        self.rng.random_range(0..limit)
    }

    pub(super) fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }
}
