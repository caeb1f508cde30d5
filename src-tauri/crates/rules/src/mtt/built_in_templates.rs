//! The settings that Gyoji ships with.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Settings;
use crate::poker::StartMode;
use crate::{AntePayer, Blinds, Chips, Currency, Money, Payouts, Period, PrizeRules, Rounding, Structure};

const BRISK_BLINDS: [i64; 21] = [
    100, 200, 300, 400, 600, 800, 1_000, 1_500, 2_000, 3_000, 4_000, 6_000, 8_000, 10_000, 15_000, 20_000, 30_000,
    40_000, 60_000, 80_000, 100_000,
];
const GENTLE_BLINDS: [i64; 26] = [
    100, 200, 300, 400, 500, 600, 800, 1_000, 1_200, 1_500, 2_000, 2_500, 3_000, 4_000, 5_000, 6_000, 8_000, 10_000,
    15_000, 20_000, 25_000, 30_000, 40_000, 50_000, 60_000, 80_000,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MttTemplate {
    /// Six-handed, with no antes or breaks. Every setting has its default.
    Classic,
    /// Nine-handed, with a big blind ante, breaks and a re-entry.
    CardRoom,
    /// These three are nine-handed with a big blind ante, and start 75, 100 and 250 big blinds deep.
    Turbo,
    Standard,
    Deep,
}

impl MttTemplate {
    /// In the order in which the desk offers them.
    pub const ALL: [Self; 5] = [Self::Standard, Self::Turbo, Self::Deep, Self::CardRoom, Self::Classic];

    /// As the desk offers it: any two can start, and prizes can be paid in cash.
    pub fn for_the_desk(self) -> Settings {
        Settings { min_players: 2, rounding_unit: None, ..self.settings() }
    }

    pub fn settings(self) -> Settings {
        match self {
            Self::Classic => Settings::default(),
            Self::CardRoom => Settings {
                starting_chips: Chips(30_000),
                max_players: 90,
                table_size: 9,
                late_registration_level: 8,
                max_reentries: 1,
                reentry_level: 8,
                structure: card_room_structure(),
                ante_payer: AntePayer::BigBlind,
                ..Settings::default()
            },
            Self::Turbo => nine_handed(15_000, 8, 8, &BRISK_BLINDS),
            Self::Standard => nine_handed(20_000, 20, 6, &BRISK_BLINDS),
            Self::Deep => nine_handed(50_000, 30, 4, &GENTLE_BLINDS),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            buy_in: Money::ZERO,
            currency: Currency::Points,
            starting_chips: Chips(1_500),
            min_players: 6,
            max_players: 54,
            table_size: 6,
            final_table_size: None,
            first_table: 1,
            late_registration_level: 4,
            max_reentries: 0,
            reentry_level: 4,
            start: StartMode::ByHand,
            structure: classic_structure(),
            ante_payer: AntePayer::Everyone,
            payouts: Payouts::Tiers,
            rounding_unit: Some(Money(1)),
            rounding: Rounding::Nearest,
            prize_rules: PrizeRules::Format2,
            fee: None,
            guarantee: None,
            bounty: None,
            rebuy: None,
            add_on: None,
            reentry_price: None,
            collect_later: false,
            awards: None,
            satellite: None,
            max_tables: None,
            chip_set: None,
            clock_only: false,
            count_knockouts: false,
            deductions: Vec::new(),
            added_money: None,
            entry_kinds: Vec::new(),
            add_on_kinds: Vec::new(),
            fixed_prizes: Vec::new(),
            side_prizes: Vec::new(),
            day_ends: None,
            best_stack_forward: None,
            balancing: true,
            redraw_at_tables: Vec::new(),
            shootout: false,
            through_each_table: None,
            seeded_bracket: false,
            mystery_bounty: None,
        }
    }
}

fn level(minutes: u32, small_blind: i64, ante: i64) -> Period {
    Period::level(minutes, Blinds::new(Chips(small_blind), Chips(small_blind * 2), Chips(ante)))
}

/// Registration closes at the first break.
fn nine_handed(starting_chips: i64, minutes: u32, between_breaks: u32, small_blinds: &[i64]) -> Settings {
    let levels: Vec<_> = small_blinds.iter().map(|&small| level(minutes, small, small * 2)).collect();
    let stages: Vec<_> = levels.chunks(between_breaks as usize).collect();
    Settings {
        starting_chips: Chips(starting_chips),
        max_players: 90,
        table_size: 9,
        late_registration_level: between_breaks,
        reentry_level: between_breaks,
        structure: Structure(stages.join(&Period::rest(10))),
        ante_payer: AntePayer::BigBlind,
        ..Settings::default()
    }
}

fn classic_structure() -> Structure {
    let stages: [(u32, &[i64]); 3] =
        [(8, &[1, 2, 3, 5, 8, 10]), (6, &[15, 20, 30, 50]), (5, &[75, 100, 150, 200, 300])];
    let levels = stages.iter().flat_map(|&(minutes, blinds)| blinds.iter().map(move |&small| level(minutes, small, 0)));
    Structure(levels.collect())
}

fn card_room_structure() -> Structure {
    let stages = [
        [100, 200, 300, 400],
        [500, 600, 800, 1_000],
        [1_500, 2_000, 3_000, 4_000],
        [5_000, 8_000, 10_000, 15_000],
        [20_000, 30_000, 40_000, 50_000],
    ];
    let stages = stages.map(|blinds| blinds.map(|small| level(15, small, small * 2)).to_vec());
    Structure(stages.join(&Period::rest(10)))
}
