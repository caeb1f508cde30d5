//! The deals that could be made, side by side.

use serde::Serialize;
use specta::Type;

use crate::deal_methods::DealMethod;
use crate::mtt::{DealRow, DealTerms, Mtt, MttRefusal};
use crate::{Chips, Money, Names, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DealView {
    /// In the order of the terms, as are each offer's amounts.
    pub players: Vec<DealPlayer>,
    /// Of the places that are still open, from 1st.
    pub prizes: Vec<Money>,
    pub left_to_play: Money,
    /// Otherwise accepting an offer ends the tournament.
    pub plays_on: bool,
    /// What every offer adds up to.
    pub to_share: Money,
    pub offers: Vec<DealOffer>,
    pub chips_in_play: Chips,
    /// What the stacks add up to, if they are all typed and that is not the chips in play.
    pub chips_typed_instead: Option<Chips>,
    pub chip_chop_beats_first_prize: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DealPlayer {
    pub person: Person,
    pub stack: Option<Chips>,
    pub typed: Option<Money>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DealOffer {
    pub method: DealMethod,
    /// Empty while it is refused.
    pub amounts: Vec<Money>,
    pub refusal: Option<MttRefusal>,
}

impl Mtt {
    /// Everyone who is left, by seat. Stacks start empty, since the last count is stale by the time of a deal.
    pub fn blank_deal(&self) -> Result<DealTerms, MttRefusal> {
        self.check_deal()?;
        let players = self.seating.players().map(|(player, _)| DealRow { player, stack: None, amount: None });
        Ok(DealTerms { players: players.collect(), left_to_play: Money::ZERO, play_on: false })
    }

    pub fn deal_view(&self, terms: &DealTerms, names: &dyn Names) -> Result<DealView, MttRefusal> {
        let (to_share, prizes) = (self.prizes_to_share(terms)?, self.prizes_in_play());
        let offers = DealMethod::ALL.map(|method| {
            let amounts = self.deal_amounts(terms, &to_share, method);
            DealOffer { method, refusal: amounts.as_ref().err().cloned(), amounts: amounts.unwrap_or_default() }
        });
        let chip_chop = offers.iter().filter(|offer| offer.method == DealMethod::ChipChop).flat_map(|it| &it.amounts);
        let chips_typed = terms.stacks().ok().map(|stacks| Chips(stacks.iter().map(|stack| stack.0).sum()));
        Ok(DealView {
            players: (terms.players.iter())
                .map(|row| DealPlayer { person: names.person(row.player), stack: row.stack, typed: row.amount })
                .collect(),
            left_to_play: terms.left_to_play,
            plays_on: !terms.ends_play(),
            to_share: to_share.into_iter().sum(),
            chips_in_play: self.chips_in_play(),
            chips_typed_instead: chips_typed.filter(|&typed| typed != self.chips_in_play()),
            chip_chop_beats_first_prize: chip_chop.max() > prizes.first(),
            offers: offers.into(),
            prizes,
        })
    }
}
