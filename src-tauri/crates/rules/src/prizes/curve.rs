//! Prizes for a large field: a power curve from first prize down to the minimum cash, in bands and round numbers.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{MAX_PAID_PLACES, MAX_PRIZE, WHOLE};
use crate::setting::in_wholes;
use crate::{Money, Refusal, Setting};

/// The final table's places each have a prize of their own.
const SINGLE_PLACES: u32 = 9;
/// From nearly everyone getting first prize to nearly everyone getting the minimum.
const STEEPNESS: (f64, f64) = (-12.0, 24.0);
/// As a multiple of the average prize. With two places paid, it gives 65% and 35%.
const LEAST_FIRST_PERCENT: i64 = 130;
const HALVINGS: u32 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Curve {
    /// Of the entries, in hundredths of a percent.
    pub paid_share: u32,
    pub min_cash: Money,
    /// Of the pool, in hundredths of a percent.
    pub first_share: u32,
}

struct Band {
    first_place: u32,
    places: u32,
    prize: i64,
}

impl Curve {
    /// An eighth of the entries are paid, and the last of them gets two entries' worth. First prize is the pool over
    /// the fourth root of the entries: 37% of it with 55, and 18% with 1,000.
    pub(super) fn usual(pool: Money, entries: u32, unit: Money) -> Self {
        let two_entries = pool.share(2, entries.into(), Money(1));
        Self {
            paid_share: 1_250,
            min_cash: Money(round_down(two_entries.0, unit.0)).max(unit),
            first_share: (WHOLE as f64 / f64::from(entries).sqrt().sqrt()) as u32,
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        Setting::PaidShare.within(in_wholes(self.paid_share, 100), 1..=100)?;
        Setting::FirstShare.within(in_wholes(self.first_share, 100), 1..=100)?;
        Setting::MinCash.within(self.min_cash.0, 0..=MAX_PRIZE)
    }

    /// A pool that cannot give everyone the minimum pays fewer places, and first prize is adjusted to fit.
    pub(super) fn prizes(&self, pool: Money, entries: u32, people: u32, unit: Money) -> Vec<Money> {
        let (pool, unit) = (pool.0, unit.0);
        let wanted = (i64::from(entries) * i64::from(self.paid_share) + WHOLE / 2) / WHOLE;
        let least = self.min_cash.0.max(1);
        let paid = wanted.min(pool / least).min(MAX_PAID_PLACES.into()).max(1).min(people.into());
        if paid <= 1 {
            return vec![Money(pool); paid as usize];
        }
        let asked = Money(pool).share(self.first_share.into(), WHOLE, Money(1));
        let first = round_down(asked.max(Money(pool).share(LEAST_FIRST_PERCENT, 100 * paid, Money(1))).0, unit);
        let first = first.clamp((pool + paid - 1) / paid, pool - least * (paid - 1));
        // Where even a straight line down to the minimum would leave money over, the last place gets more.
        let least = round_down((2 * pool / paid - first).max(0), unit).max(least);

        let mut bands = bands(paid as u32);
        shape(&mut bands, pool - first, first, least, unit);
        let left = spread(&mut bands, pool - first, first, unit);
        let lower = bands.iter().flat_map(|band| std::iter::repeat_n(Money(band.prize), band.places as usize));
        std::iter::once(Money(first + left)).chain(lower).collect()
    }
}

/// From 2nd down. Bands only widen, and end on whole tables of nine.
fn bands(paid: u32) -> Vec<Band> {
    let (mut bands, mut above) = (Vec::new(), 1);
    while above < paid {
        let width = match above {
            ..SINGLE_PLACES => 1,
            SINGLE_PLACES..18 => 3,
            _ => (above / 4).max(9) / 9 * 9,
        };
        // A last band that would be very short joins the one before it.
        let places = if paid - above < 2 * width { paid - above } else { width };
        bands.push(Band { first_place: above + 1, places, prize: 0 });
        above += places;
    }
    bands
}

/// Finds the steepness at which the bands would take `budget`, and gives each its prize rounded down.
fn shape(bands: &mut [Band], budget: i64, first: i64, least: i64, unit: i64) {
    let middle = |band: &Band| f64::from(band.first_place) + f64::from(band.places - 1) / 2.0;
    let last = bands.last().map_or(2.0, middle);
    let ideal = |band: &Band, steepness: f64| {
        let floor = last.powf(-steepness);
        least as f64 + (first - least) as f64 * (middle(band).powf(-steepness) - floor) / (1.0 - floor)
    };
    let (mut gentle, mut steep) = STEEPNESS;
    for _ in 0..HALVINGS {
        let steepness = f64::midpoint(gentle, steep);
        let total: f64 = bands.iter().map(|band| ideal(band, steepness) * f64::from(band.places)).sum();
        if total > budget as f64 { gentle = steepness } else { steep = steepness }
    }
    // What is above the minimum is counted exactly, so that no error of the floats can overspend.
    let mut spare = budget - least * bands.iter().map(|band| i64::from(band.places)).sum::<i64>();
    let mut above = first;
    for band in bands {
        let most = above.min(least + spare / i64::from(band.places));
        band.prize = round_down((ideal(band, steep) as i64).min(most), unit).max(least);
        spare -= (band.prize - least) * i64::from(band.places);
        above = band.prize;
    }
}

/// Hands out what rounding left over, a round step at a time. It returns what no band can take.
fn spread(bands: &mut [Band], budget: i64, first: i64, unit: i64) -> i64 {
    let mut left = budget - bands.iter().map(|band| band.prize * i64::from(band.places)).sum::<i64>();
    // The minimum cash rises only if nothing else can.
    for open in [bands.len() - 1, bands.len()] {
        loop {
            let (mut above, before) = (first, left);
            for band in &mut bands[..open] {
                let raised = round_down(band.prize + step(band.prize, unit), unit);
                let cost = (raised - band.prize) * i64::from(band.places);
                if band.prize < raised && raised < above && cost <= left {
                    (band.prize, left) = (raised, left - cost);
                }
                above = band.prize;
            }
            if left == before {
                break;
            }
        }
    }
    left
}

fn round_down(amount: i64, unit: i64) -> i64 {
    amount - amount % step(amount, unit)
}

/// Round numbers have three figures, and from 5 on end in 5 or 0. It is a multiple of the rounding unit.
fn step(amount: i64, unit: i64) -> i64 {
    let power = 10_i64.pow(amount.max(1).ilog10().saturating_sub(2));
    let step = if amount / power >= 500 { 5 * power } else { power };
    (step + unit - 1) / unit * unit
}
