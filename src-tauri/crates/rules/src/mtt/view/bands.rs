//! The prizes in short: places in a row that win the same are one band.

use serde::Serialize;
use specta::Type;

use crate::mtt::Mtt;
use crate::{Award, Money, count};

const BANDS_SHOWN: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PrizeBand {
    pub first: u32,
    pub last: u32,
    /// For each of its places.
    pub prize: Money,
    pub award: Option<Award>,
}

impl Mtt {
    pub(super) fn prize_bands(&self) -> Vec<PrizeBand> {
        let cash = self.payouts().into_iter().map(|prize| (prize, None));
        let awards = self.awards().into_iter().map(|award| (Money::ZERO, Some(award)));
        let by_place: Vec<_> = if self.settings.awards.is_some() { awards.collect() } else { cash.collect() };
        let bands = by_place.chunk_by(|one, next| one == next).scan(0, |last, equal| {
            let (first, (prize, award)) = (*last + 1, equal.first()?.clone());
            *last += count(equal.len());
            Some(PrizeBand { first, last: *last, prize, award })
        });
        bands.take(BANDS_SHOWN).collect()
    }
}
