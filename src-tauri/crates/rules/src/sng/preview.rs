//! What the editor shows of a table: its mean, its prizes, and a trial of the real draw.

use rand::Rng;
use serde::Serialize;
use specta::Type;

use super::{SEATS, Settings};
use crate::sng::SngRefusal;
use crate::{Chips, GameSettings, Money, ScheduledPeriod};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SngPreview {
    pub refusal: Option<SngRefusal>,
    pub is_rated: bool,
    /// Before the chip scale.
    pub schedule: Vec<ScheduledPeriod>,
    /// In ten-thousandths: 39,900 is 3.99×. This and the rest are empty while the settings are refused.
    pub mean_multiplier: i64,
    /// The part of the buy-ins that comes back as prizes, in hundredths of a percent.
    pub return_to_players: i64,
    pub house_loses: bool,
    pub rows: Vec<RowPreview>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RowPreview {
    pub chance_in_a_million: i64,
    pub starting_chips: Chips,
    pub payouts: Vec<Money>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct DrawCount {
    pub multiplier: u32,
    pub drawn: u32,
    pub expected: i64,
}

const MILLION: i64 = 1_000_000;

fn rounded(numerator: i64, denominator: i64) -> i64 {
    (numerator * 2 + denominator) / (denominator * 2)
}

impl Settings {
    pub fn preview(&self) -> SngPreview {
        let mut preview = SngPreview {
            refusal: self.validate().err(),
            is_rated: self.is_rated(),
            schedule: self.structure.schedule().collect(),
            mean_multiplier: 0,
            return_to_players: 0,
            house_loses: false,
            rows: Vec::new(),
        };
        if preview.refusal.is_none() {
            let (rows, total) = (&self.multipliers.0, self.multipliers.total_weight());
            let weighted: i64 = rows.iter().map(|row| row.weight * i64::from(row.multiplier)).sum();
            // The whole hundredths are taken out first, since the products would not fit 64 bits.
            let mean =
                |per_hundredth| weighted / total * per_hundredth + rounded(weighted % total * per_hundredth, total);
            preview.mean_multiplier = mean(100);
            preview.return_to_players = mean(100 / i64::from(SEATS));
            preview.house_loses = weighted > total * 100 * i64::from(SEATS);
            preview.rows.extend(rows.iter().map(|row| RowPreview {
                chance_in_a_million: rounded(row.weight * MILLION, total),
                starting_chips: self.starting_chips(row),
                payouts: row.payouts(self.buy_in),
            }));
        }
        preview
    }

    /// A million draws by the code that draws for a game, counted by row.
    pub fn trial(&self, rng: &mut dyn Rng) -> Result<Vec<DrawCount>, SngRefusal> {
        self.validate()?;
        let total = self.multipliers.total_weight();
        let mut counts: Vec<DrawCount> = (self.multipliers.0.iter())
            .map(|row| DrawCount {
                multiplier: row.multiplier,
                drawn: 0,
                expected: rounded(row.weight * MILLION, total),
            })
            .collect();
        for _ in 0..MILLION {
            counts[self.multipliers.draw_row(rng)?].drawn += 1;
        }
        Ok(counts)
    }
}
