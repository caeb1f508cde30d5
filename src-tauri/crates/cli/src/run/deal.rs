//! The reply to `deal_offers`.

use gyoji_club::rules::deal_methods::DealMethod;
use gyoji_club::rules::mtt::{DealOffer, DealView};
use gyoji_club::{Club, Failure};
use serde::Serialize;

use crate::error::Error;

#[derive(Serialize)]
pub(super) struct Offers {
    to_share: i64,
    offers: Vec<Offer>,
    stacks_differ_from_chips_in_play: bool,
    chip_chop_beats_first_prize: bool,
}

/// It has its amounts, or the error that accepting it would get.
#[derive(Serialize)]
struct Offer {
    method: DealMethod,
    amounts: Option<Vec<i64>>,
    error: Option<Error>,
}

impl Offers {
    pub(super) fn of(view: DealView, club: &Club) -> Self {
        let offer = |DealOffer { method, amounts, refusal }| Offer {
            method,
            amounts: refusal.is_none().then(|| amounts.iter().map(|amount| amount.0).collect()),
            error: refusal.map(|refusal| club.explain(Failure::from(refusal)).into()),
        };
        Self {
            to_share: view.to_share.0,
            offers: view.offers.into_iter().map(offer).collect(),
            stacks_differ_from_chips_in_play: view.chips_typed_instead.is_some(),
            chip_chop_beats_first_prize: view.chip_chop_beats_first_prize,
        }
    }
}
