//! A tournament's cash sheet.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::PokerGame;
use gyoji_sheets::CashReport;

use super::results::game_status;
use crate::games::GameSnapshot;

pub(super) fn cash(snapshot: &GameSnapshot, mtt: &Mtt) -> CashReport {
    let (mut accounts, mut knockouts) = (mtt.accounts(snapshot), mtt.knockouts(snapshot));
    accounts.sort_by_cached_key(|account| snapshot.roster.sort_key(account.person.id));
    knockouts.reverse();
    CashReport {
        status: game_status(mtt.status()),
        totals: mtt.cash_sheet(),
        side_prizes: mtt.side_prize_views(snapshot),
        accounts,
        knockouts,
    }
}
