//! The money at every moment, against the second set of books.

use std::collections::BTreeMap;

use super::books::{Books, is_entry};
use super::step::Snapshot;
use crate::night::*;

pub(super) fn check(night: &Night, it: &Snapshot, books: &Books) {
    let (sheet, accounts) = (night.balanced_sheet(), night.mtt().accounts(&Numbers));
    check_drawer(&sheet, it, books);
    if it.desk.room.status == Status::Cancelled {
        return assert_eq!(night.till(), 0, "cancelling refunds everything");
    }
    check_sheet(&sheet, it, books);
    check_prizes(night, it, sheet.prizes.0);
    check_rounding(night, it);
    check_accounts(&accounts, it, books);
    check_bounties(night, &accounts, it);
    assert_eq!(it.desk.room.chips_in_play.0, books.chips_in_play(it), "chips in play");

    let owed: i64 = accounts.iter().map(|account| account.owes.0).sum();
    let paid: i64 = accounts.iter().map(|account| account.paid.0).sum();
    assert_eq!(
        night.till(),
        if it.desk.room.status == Status::Completed { -owed } else { paid },
        "the ledger balances"
    );
}

fn check_drawer(sheet: &CashSheet, it: &Snapshot, books: &Books) {
    let by_heads: i64 = books.sales().map(|(item, _, count)| it.settings.cost(item).0 * count).sum();
    let taken = match it.desk.room.status {
        Status::Cancelled => 0,
        _ if it.settings.clock_only => by_heads,
        _ => books.bought.keys().map(|&player| books.paid_by(player)).sum(),
    };
    assert_eq!(sheet.in_the_drawer.0, taken - books.drawer.handed_over, "the drawer");
}

fn check_rounding(night: &Night, it: &Snapshot) {
    let (settings, payouts) = (&it.settings, night.payouts());
    if it.desk.room.floor.deal.is_some() {
        return;
    }
    assert!(!payouts.contains(&0), "a paid place gets something");
    let finishes: Vec<Finish> = it.standings.iter().filter_map(|standing| standing.finish).collect();
    for (one, other) in finishes.iter().flat_map(|one| finishes.iter().map(move |other| (one, other))) {
        assert!(one.place != other.place || (one.prize - other.prize).0 <= 1, "those who tie get the same");
    }
    if let (Payouts::Shares { shares }, Rounding::Nearest, None) =
        (&settings.payouts, settings.rounding, settings.satellite)
    {
        let shares = &shares[..shares.len().min(it.desk.room.people as usize)];
        let (pool, whole) = (it.desk.room.prize_pool.0 as f64, f64::from(shares.iter().sum::<u32>()));
        let unit = night.mtt().preview_settings(settings).rounding_unit.0 as f64;
        for (place, &share) in shares.iter().enumerate().skip(1) {
            let error = payouts.get(place).copied().unwrap_or(0) as f64 - pool * f64::from(share) / whole;
            assert!(error.abs() <= unit + 1.0, "rounding moves a prize by no more than the unit: {payouts:?}");
        }
    }
}

fn check_sheet(sheet: &CashSheet, it: &Snapshot, books: &Books) {
    let (settings, room) = (&it.settings, &it.desk.room);
    let bounty = settings.bounty.map_or(0, |bounty| bounty.amount.0);
    let [mut sold, mut fees, mut tickets, mut entries, mut free] = [0; 5];
    for (item, paying, count) in books.sales() {
        let entry_fee = settings.fee.unwrap_or_default();
        let (price, fee) = match item {
            Item::Entry => (settings.buy_in, entry_fee),
            Item::ReEntry => (settings.reentry_price.map_or(settings.buy_in, |own| own.price), entry_fee),
            Item::Rebuy => settings.rebuy.map(|it| (it.price, it.fee)).unwrap_or_default(),
            Item::AddOn => settings.add_on.map(|it| (it.price, it.fee)).unwrap_or_default(),
        };
        entries += count * i64::from(is_entry(item));
        match paying {
            Paying::Free => free += 1,
            _ => (sold, fees) = (sold + price.0 * count, fees + fee.0 * count),
        }
        tickets += (price.0 + fee.0 + bounty) * i64::from(paying == Paying::Ticket);
    }
    if settings.awards.is_some() {
        (sold, fees) = (0, fees + sold);
    }
    let is_void = room.status == Status::Completed && room.people == 0;
    let pool = if is_void { 0 } else { sold.max(settings.guarantee.unwrap_or_default().0) };
    assert_eq!((i64::from(room.entries), room.prize_pool.0), (entries, pool));
    let figures = [sheet.prizes, sheet.fees, sheet.bounties, sheet.tickets_taken, sheet.overlay].map(|it| it.0);
    assert_eq!(figures, [pool, fees, bounty * entries, tickets, pool - sold + bounty * free], "the cash sheet");
}

fn check_prizes(night: &Night, it: &Snapshot, pool: i64) {
    let (room, payouts) = (&it.desk.room, night.payouts());
    assert!(payouts.iter().all(|&prize| prize >= 0));
    assert!(room.floor.deal.is_some() || payouts.is_sorted_by(|above, below| above >= below), "prizes never rise");
    if room.people == 0 || it.settings.clock_only {
        return;
    }
    let won: i64 = it.standings.iter().filter_map(|standing| standing.finish).map(|finish| finish.prize.0).sum();
    let to_play_for: i64 = match &room.floor.deal {
        _ if room.status == Status::Completed => 0,
        Some(deal) => {
            let still_in = deal.shares.iter().filter(|(person, _)| it.seats.contains_key(&person.id));
            deal.left_to_play.0 + still_in.map(|(_, amount)| amount.0).sum::<i64>()
        }
        None => payouts.iter().take(room.remaining as usize).sum(),
    };
    assert_eq!(won + to_play_for, pool, "every prize is won or still to play for");
}

fn check_accounts(accounts: &[Account], it: &Snapshot, books: &Books) {
    for account in accounts {
        let bought = &books.bought[&account.person.id];
        let worth = |paying| bought.iter().filter(|it| it.1 == paying).map(|&(item, ..)| it.settings.cost(item)).sum();
        let (paid, owes): (Money, Money) = (worth(Paying::Paid), worth(Paying::Owing));
        assert!(account.paid >= Money::ZERO && account.paid + account.owes == paid + owes, "{account:?}");
        assert_eq!(account.paid.0, books.paid_by(account.person.id), "{account:?} for {bought:?}");
    }
    let listed = it.desk.needs.iter().filter_map(|need| match need {
        Need::Owes { player, amount } => Some((player.id, *amount)),
        _ => None,
    });
    let debts = accounts.iter().filter(|it| it.owes != Money::ZERO).map(|it| (it.person.id, it.owes));
    assert!(listed.eq(debts.take(25)), "the desk lists who owes");
}

/// From the first knockout on, as a dealer would.
fn check_bounties(night: &Night, accounts: &[Account], it: &Snapshot) {
    let Some(Bounty { amount, progressive }) = it.settings.bounty else { return };
    let mut lives: BTreeMap<PlayerId, u32> = accounts.iter().map(|it| (it.person.id, it.entries)).collect();
    let (mut grown, mut won) = (BTreeMap::<PlayerId, i64>::new(), BTreeMap::<PlayerId, i64>::new());
    for line in night.mtt().knockouts(&Numbers).iter().rev() {
        let head = amount.0 + grown.remove(&line.player.id).unwrap_or(0);
        assert_eq!(line.bounty.0, head);
        lives.entry(line.player.id).and_modify(|lives| *lives -= 1);
        let among = line.by.len() as i64;
        for (index, winner) in (0..).zip(&line.by) {
            let share = head / among + i64::from(index < head % among);
            assert!(lives[&winner.id] > 0, "nobody wins a bounty after going out");
            let kept = if progressive { share / 2 } else { 0 };
            *grown.entry(winner.id).or_default() += kept;
            *won.entry(winner.id).or_default() += share - kept;
        }
    }
    for account in accounts {
        let [grown, won] = [&grown, &won].map(|it| it.get(&account.person.id).copied().unwrap_or(0));
        let own = (lives[&account.person.id] > 0).then_some(amount + Money(grown));
        if it.desk.room.status == Status::Completed {
            assert!(account.bounties_won >= Money(won) + own.unwrap_or_default());
        } else {
            assert_eq!((account.bounties_won.0, account.bounty_on_head), (won, own), "{account:?}");
        }
    }
}
