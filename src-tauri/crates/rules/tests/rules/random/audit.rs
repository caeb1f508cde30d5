//! The money at every moment, against the second set of books.

use std::collections::BTreeMap;

use super::books::{Books, is_entry};
use super::price_list::{deducted, parts};
use super::step::Snapshot;
use crate::night::*;

pub(super) fn check(night: &Night, it: &Snapshot, books: &Books) {
    let (sheet, accounts) = (night.balanced_sheet(), night.mtt().accounts(&Numbers));
    check_drawer(&sheet, it, books);
    if it.desk.room.status == Status::Cancelled {
        return assert_eq!(night.till(), 0, "cancelling refunds everything");
    }
    check_sheet(night, &sheet, it, books);
    check_prizes(night, it, sheet.prizes.0 - side_prizes_paid(it));
    check_rounding(night, it);
    check_accounts(&accounts, it, books);
    check_bounties(night, &accounts, it, books);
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
    let added = if it.desk.room.status == Status::Cancelled { 0 } else { added_money(&it.settings) };
    assert_eq!(sheet.in_the_drawer.0, taken + added - books.drawer.handed_over, "the drawer");
}

fn check_rounding(night: &Night, it: &Snapshot) {
    let (settings, payouts) = (&it.settings, night.payouts());
    if it.desk.room.floor.deal.is_some() {
        return;
    }
    assert!(!payouts.contains(&0) || has_own_order(settings), "a paid place gets something");
    let finishes = finishes_by_place(it);
    for (one, other) in finishes.iter().flat_map(|one| finishes.iter().map(move |other| (one, other))) {
        assert!(one.place != other.place || (one.prize - other.prize).0 <= 1, "those who tie get the same");
    }
    if let (Payouts::Shares { shares }, Rounding::Nearest, None) =
        (&settings.payouts, settings.rounding, settings.satellite)
        && settings.fixed_prizes.is_empty()
        && settings.side_prizes.is_empty()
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

fn check_sheet(night: &Night, sheet: &CashSheet, it: &Snapshot, books: &Books) {
    let (settings, room) = (&it.settings, &it.desk.room);
    let [mut gross, mut fees, mut bounties, mut tickets, mut entries, mut free_bounties] = [0; 6];
    for (product, paying, count) in books.sales() {
        let [price, fee, bounty] = parts(settings, product);
        entries += count * i64::from(is_entry(product.item));
        bounties += bounty * count;
        match paying {
            Paying::Free => free_bounties += bounty,
            _ => (gross, fees) = (gross + price * count, fees + fee * count),
        }
        tickets += (price + fee + bounty) * i64::from(paying == Paying::Ticket);
    }
    let deductions = deducted(settings, gross, entries);
    assert!(sheet.deductions.iter().map(|line| line.amount.0).eq(deductions.iter().copied()), "{sheet:?}");
    let deductions: i64 = deductions.iter().sum();
    let funds = gross - deductions + added_money(settings);
    let is_void = room.status == Status::Completed && room.people == 0;
    let pool =
        if is_void || settings.awards.is_some() { 0 } else { funds.max(settings.guarantee.unwrap_or_default().0) };
    assert_eq!((i64::from(room.entries), it.pool.0), (entries, pool));
    let set_aside: i64 = it.side_prizes.iter().map(|prize| prize.amount.0).sum();
    let prizes = match () {
        _ if room.people == 0 => pool,
        _ if is_as_typed(settings) => night.payouts().iter().sum::<i64>() + side_prizes_paid(it),
        _ => pool - set_aside + side_prizes_paid(it),
    };
    let (kept, made_up) = ((funds - prizes).max(0), (prizes - funds).max(0));
    let figures = [sheet.prizes, sheet.fees, sheet.bounties, sheet.tickets_taken, sheet.overlay].map(|it| it.0);
    assert_eq!(
        figures,
        [prizes, fees + deductions + kept, bounties, tickets, made_up + free_bounties],
        "the cash sheet"
    );
}

fn added_money(settings: &Settings) -> i64 {
    settings.added_money.map_or(0, |added| added.amount.0)
}

fn is_as_typed(settings: &Settings) -> bool {
    matches!(settings.payouts, Payouts::Amounts { as_typed: Some(true), .. })
        && settings.awards.is_none()
        && settings.satellite.is_none()
}

/// Whether a lower place may pay more than one above it.
fn has_own_order(settings: &Settings) -> bool {
    is_as_typed(settings) || !settings.fixed_prizes.is_empty()
}

/// One that nobody was given is kept back at the finish.
fn side_prizes_paid(it: &Snapshot) -> i64 {
    let paid =
        it.side_prizes.iter().filter(|prize| it.desk.room.status != Status::Completed || !prize.winners.is_empty());
    paid.map(|prize| prize.amount.0).sum()
}

/// Without the side prizes.
fn finishes_by_place(it: &Snapshot) -> Vec<Finish> {
    let share = |prize: &SidePrizeView, player| {
        let (index, among) = (prize.winners.iter().position(|it| it.id == player)? as i64, prize.winners.len() as i64);
        Some(Money(prize.amount.0 / among + i64::from(index < prize.amount.0 % among)))
    };
    let finishes = it.standings.iter().filter_map(|standing| standing.finish);
    let less_side =
        |finish: Finish| finish.prize - it.side_prizes.iter().filter_map(|prize| share(prize, finish.player)).sum();
    finishes.map(|finish| Finish { prize: less_side(finish), ..finish }).collect()
}

fn check_prizes(night: &Night, it: &Snapshot, pool: i64) {
    let (room, payouts) = (&it.desk.room, night.payouts());
    assert!(payouts.iter().all(|&prize| prize >= 0));
    assert!(
        room.floor.deal.is_some() || has_own_order(&it.settings) || payouts.is_sorted_by(|above, below| above >= below),
        "prizes never rise"
    );
    if room.people == 0 || it.settings.clock_only {
        return;
    }
    let won: i64 = finishes_by_place(it).iter().map(|finish| finish.prize.0).sum();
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
        let worth =
            |paying| bought.iter().filter(|it| it.paying == paying).map(|line| it.settings.cost(line.product)).sum();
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
fn check_bounties(night: &Night, accounts: &[Account], it: &Snapshot, books: &Books) {
    let Some(Bounty { progressive, .. }) = it.settings.bounty else { return };
    // What is staked on each life that a player has left.
    let mut lives: BTreeMap<PlayerId, Vec<i64>> =
        accounts.iter().map(|account| (account.person.id, books.stakes(account.person.id, &it.settings))).collect();
    let (mut grown, mut won) = (BTreeMap::<PlayerId, i64>::new(), BTreeMap::<PlayerId, i64>::new());
    for line in night.mtt().knockouts(&Numbers).iter().rev() {
        let head = lives.get_mut(&line.player.id).unwrap().remove(0) + grown.remove(&line.player.id).unwrap_or(0);
        assert_eq!(line.bounty.0, head);

        let among = line.by.len() as i64;
        for (index, winner) in (0..).zip(&line.by) {
            let share = head / among + i64::from(index < head % among);
            assert!(!lives[&winner.id].is_empty(), "nobody wins a bounty after going out");
            let kept = if progressive { share / 2 } else { 0 };
            *grown.entry(winner.id).or_default() += kept;
            *won.entry(winner.id).or_default() += share - kept;
        }
    }
    for account in accounts {
        let [grown, won] = [&grown, &won].map(|it| it.get(&account.person.id).copied().unwrap_or(0));
        let own = lives[&account.person.id].first().map(|stake| Money(stake + grown));
        if it.desk.room.status == Status::Completed {
            assert!(account.bounties_won >= Money(won) + own.unwrap_or_default());
        } else {
            assert_eq!((account.bounties_won.0, account.bounty_on_head), (won, own), "{account:?}");
        }
    }
}
