//! Prizes that are not cash.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::MAX_PAID_PLACES;
use crate::refusal::ensure;
use crate::{Refusal, count};

const MAX_TEXT_CHARS: u32 = 100;
const MAX_NUMBER: u32 = 1_000_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Award {
    Points { points: u32 },
    Tickets { tickets: u32 },
    Text { text: String },
}

impl Award {
    /// From 1st.
    pub(crate) fn validate_all(awards: &[Self]) -> Result<(), Refusal> {
        let places = count(awards.len());
        ensure((1..=MAX_PAID_PLACES).contains(&places), Refusal::PaidPlacesOutOfRange { max: MAX_PAID_PLACES })?;
        (1..).zip(awards).try_for_each(|(place, award)| match award {
            Self::Points { points: number } | Self::Tickets { tickets: number } => {
                ensure((1..=MAX_NUMBER).contains(number), Refusal::PrizeOutOfRange { place })
            }
            Self::Text { text } => {
                let fits = !text.trim().is_empty() && count(text.chars().count()) <= MAX_TEXT_CHARS;
                ensure(fits, Refusal::AwardText { place, max: MAX_TEXT_CHARS })
            }
        })
    }

    /// What each of some tied players gets of the awards for the places that they cover, or `None` if those cannot be
    /// split. Points always can, with odd ones going to the front. Tickets can if they go round evenly.
    pub(crate) fn split(covered: &[&Self], among: u32) -> Option<Vec<Option<Self>>> {
        if covered.is_empty() || (count(covered.len()) == among && covered.iter().all(|award| *award == covered[0])) {
            return Some(vec![covered.first().copied().cloned(); among as usize]);
        }
        let total =
            |number: fn(&Self) -> Option<u32>| covered.iter().map(|it| number(it).map(u64::from)).sum::<Option<u64>>();
        let points = total(|award| if let Self::Points { points } = award { Some(*points) } else { None });
        let tickets = total(|award| if let Self::Tickets { tickets } = award { Some(*tickets) } else { None });
        let among = u64::from(among);
        let total = points.or(tickets.filter(|tickets| tickets % among == 0))?;
        let shares = (0..among).map(|index| (total / among + u64::from(index < total % among)) as u32);
        let award =
            |share| if points.is_some() { Self::Points { points: share } } else { Self::Tickets { tickets: share } };
        Some(shares.map(|share| (share > 0).then(|| award(share))).collect())
    }
}
