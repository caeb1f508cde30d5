//! Short words for the floor and the cash desk.

use crate::night::*;

pub(crate) fn knock_out(player: PlayerId, by: &[PlayerId]) -> Command {
    Eliminate(Hand { players: vec![Bust { player, stack: None, by: by.to_vec() }], ..Hand::default() })
}

pub(crate) fn rebuy(player: PlayerId) -> Command {
    Rebuy { player, owing: None, bounty: None }
}

pub(crate) fn add_on(player: PlayerId) -> Command {
    AddOn { player, owing: None, kind: None }
}

pub(crate) fn set_paying(player: PlayerId, paying: Paying) -> Command {
    SetPaying { player, paying }
}

pub(crate) fn lock(player: PlayerId) -> Command {
    Lock { player }
}

pub(crate) fn close_seat(seat: Seat) -> Command {
    CloseSeat(seat)
}

pub(crate) fn count_heads(entries: i32, out: i32) -> Command {
    CountHeads(HeadCount { entries, out, ..HeadCount::default() })
}

/// 500 and a fee of 50 for 1,000 chips, twice each, through level 2.
pub(crate) const OFFER: Offer = Offer {
    price: Money(500),
    fee: Money(50),
    chips: Chips(1_000),
    limit: Some(2),
    after_level: 0,
    through_level: 2,
    through_break: false,
    bounty: false,
};

pub(crate) fn with_bounty(amount: i64, progressive: bool) -> Settings {
    Settings { bounty: Some(Bounty { amount: Money(amount), progressive }), ..usual() }
}

pub(crate) fn chip_set(values: &[i64]) -> ChipSet {
    ChipSet(values.iter().map(|&value| ChipCount::plain(Chips(value), 500)).collect())
}

/// For A, B and so on, with nothing left to play for.
pub(crate) fn terms(stacks: &[i64]) -> DealTerms {
    let row = |(id, &stack)| DealRow { player: PlayerId(id), stack: Some(Chips(stack)), amount: None };
    DealTerms { players: (1..).zip(stacks).map(row).collect(), left_to_play: Money::ZERO, play_on: false }
}

pub(crate) fn accept(DealTerms { players, left_to_play, play_on }: DealTerms, method: DealMethod) -> Command {
    AcceptDeal { method, players, left_to_play, play_on }
}

impl Night {
    pub(crate) fn account(&self, player: PlayerId) -> Account {
        self.mtt().accounts(&Numbers).into_iter().find(|account| account.person.id == player).unwrap()
    }

    #[track_caller]
    pub(crate) fn balanced_sheet(&self) -> CashSheet {
        let sheet = self.mtt().cash_sheet();
        assert_eq!(sheet.total_in, sheet.total_out, "{sheet:?}");
        sheet
    }

    pub(crate) fn at_table(&self, table: u32) -> Vec<PlayerId> {
        self.seats().into_iter().filter(|(_, seat)| seat.table == table).map(|(player, _)| player).collect()
    }
}
