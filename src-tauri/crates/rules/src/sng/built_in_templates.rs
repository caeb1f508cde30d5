//! The Sit & Go settings that Gyoji ships with.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Multipliers, Prizes, Row, Settings, TimeBankRules};
use crate::poker::Symbol;
use crate::rating::RatingRules;
use crate::{AntePayer, Blinds, Chips, Currency, Money, Period, Structure};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SngTemplate {
    Standard,
    /// Three rows pay whole or half buy-ins instead of shares.
    RoundPrizes,
}

impl SngTemplate {
    pub const ALL: [Self; 2] = [Self::Standard, Self::RoundPrizes];

    pub fn settings(self) -> Settings {
        let mut settings = Settings::default();
        for row in settings.multipliers.0.iter_mut().filter(|_| self == Self::RoundPrizes) {
            row.prizes = match row.multiplier {
                300 => Prizes::BuyIns(vec![200, 100]),
                350 => Prizes::BuyIns(vec![250, 100]),
                800 => Prizes::BuyIns(vec![550, 250]),
                _ => continue,
            };
        }
        settings
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            buy_in: Money(100),
            min_buy_in: Money(100),
            currency: Currency::Points,
            min_multiplier: 250,
            multipliers: multipliers(),
            structure: structure(),
            ante_payer: AntePayer::BigBlind,
            chip_scale: 1,
            call_seconds: 60,
            time_bank: TimeBankRules { enabled: true, base: 15, timeout_cost: 5, gain: 5, most: 15 },
            rated: None,
            rated_from: Money(100_000),
            rating: RatingRules {
                scale: 8_250,
                k: 80,
                reference_tenths: 168,
                exponent_hundredths: 50,
                second_minimum: 1,
                protected_up_to: 1_000,
            },
        }
    }
}

fn multipliers() -> Multipliers {
    use Symbol::*;
    let row = |multiplier, weight, stack_big_blinds, expected_tenths, symbols: &[Symbol]| {
        let shares = if multiplier < 1_000 { vec![7_000, 3_000] } else { vec![6_000, 3_000, 1_000] };
        Row {
            multiplier,
            weight,
            stack_big_blinds,
            expected_tenths,
            symbols: symbols.into(),
            prizes: Prizes::Shares(shares),
        }
    };
    Multipliers(vec![
        row(250, 173, 20, 139, &[Copper]),
        row(300, 146, 25, 150, &[Copper]),
        row(350, 135, 30, 168, &[Copper]),
        row(400, 390, 30, 168, &[Copper, Gold]),
        row(500, 70, 35, 180, &[Gold]),
        row(600, 37, 40, 193, &[GoldBlock]),
        row(800, 20, 50, 210, &[GoldBlock]),
        row(1_000, 19, 60, 225, &[Diamond]),
        row(1_500, 7, 80, 248, &[DiamondBlock]),
        row(2_000, 3, 100, 270, &[Star]),
    ])
}

fn structure() -> Structure {
    let small_blinds = [1, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 70].map(Chips);
    let big_blinds = [2, 3, 4, 6, 10, 14, 20, 30, 40, 60, 80, 100, 140].map(Chips);
    let level = |(small_blind, big_blind)| Period::level(3, Blinds::new(small_blind, big_blind, big_blind));
    Structure(small_blinds.into_iter().zip(big_blinds).map(level).collect())
}
