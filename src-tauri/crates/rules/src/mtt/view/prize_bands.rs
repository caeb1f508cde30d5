//! A summary of the prizes, in which consecutive places with the same prize form one band.

use crate::mtt::Mtt;
use crate::poker::PrizeBand;
use crate::{Money, count};

const BANDS_SHOWN: usize = 100;

impl Mtt {
    pub(super) fn prize_bands(&self, payouts: &[Money]) -> Vec<PrizeBand> {
        let cash = payouts.iter().map(|&prize| (prize, None));
        let awards = self.awards_by_place().map(|award| (Money::ZERO, Some(award)));
        let by_place: Vec<_> = if self.settings.awards.is_some() { awards.collect() } else { cash.collect() };
        let bands = by_place.chunk_by(|one, next| one == next).scan(0, |last, equal| {
            let (first, (prize, award)) = (*last + 1, *equal.first()?);
            *last += count(equal.len());
            Some(PrizeBand { first, last: *last, prize, award: award.cloned() })
        });
        // A fixed or typed prize may skip places.
        let is_skipped = |band: &PrizeBand| band.prize == Money::ZERO && (band.last as usize) < payouts.len();
        bands.filter(|band| !is_skipped(band)).take(BANDS_SHOWN).collect()
    }
}
