//! A tournament's standings, and the actions that it offers for each player.

use std::collections::{HashMap, HashSet};

use crate::mtt::{Item, Mtt};
use crate::poker::{FloorStanding, PlayerAction, PokerGame, Standing, Status};
use crate::{Game, Inspect, Instant, Money, PlayerId};

pub(in crate::mtt) fn standings(mtt: &Mtt) -> Vec<Standing> {
    let finishes: HashMap<_, _> = mtt.finishes().map(|finish| (finish.player, finish)).collect();
    let moves: HashMap<_, _> = mtt.pending_moves().iter().map(|pending| (pending.player, pending.to)).collect();
    let waiting: HashMap<_, _> = mtt.seating.waiting().iter().copied().zip(1..).collect();
    let disqualified = mtt.exits.all().iter().filter(|exit| exit.is_disqualified && !exit.erased);
    let disqualified: HashSet<_> = disqualified.map(|exit| exit.player).collect();
    let standings = mtt.field.everyone().into_iter().map(|(player, entrant)| Standing {
        player,
        entries: entrant.entries,
        seat: mtt.seating.seat_of(player).filter(|_| !mtt.cancelled && !mtt.are_tables_empty()),
        moving_to: moves.get(&player).copied(),
        finish: finishes.get(&player).copied(),
        stack: mtt.stacks.of(player),
        away: mtt.away_since.contains_key(&player),
        floor: FloorStanding {
            waiting: waiting.get(&player).copied().filter(|_| !mtt.status().is_over()),
            locked: mtt.seating.constraints().locked.contains(&player) && !mtt.is_out(player),
            penalty_rounds: mtt.floor.penalties.get(&player).copied(),
            disqualified: disqualified.contains(&player),
            rebuys: mtt.accounts.bought(player, Item::Rebuy),
            add_ons: mtt.accounts.bought(player, Item::AddOn),
            knockouts: mtt.bounties().won_by(player).knockouts,
        },
    });
    standings.collect()
}

pub(in crate::mtt) fn actions(mtt: &Mtt, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
    use PlayerAction::*;
    let (entered, playing, started) = (mtt.has_entered(player), mtt.is_playing(player), mtt.clock.is_some());
    let (may_enter, away) = (mtt.check_entry(Some(player), now).is_ok(), mtt.away_since.contains_key(&player));
    let waiting = mtt.seating.is_waiting(player) && !mtt.status().is_over();
    let locked = mtt.seating.constraints().locked.contains(&player);
    let has_won_table = mtt.seating.seat_of(player).is_some_and(|seat| mtt.check_table_plays_on(seat.table).is_err());
    let may_buy = |item: Item| mtt.check_purchase(player, item.into(), now).is_ok();
    let may_void = |item| mtt.accounts.bought(player, item) > 0 && mtt.deal.is_none();
    let offers = [
        (Rebuy, may_buy(Item::Rebuy) && started),
        (Register, may_enter && !entered),
        (ReEnter, may_enter && entered),
        (Bust, playing && started && !has_won_table),
        (AddOn, may_buy(Item::AddOn)),
        (EndPenalty, playing && mtt.floor.penalties.contains_key(&player)),
        (Move, playing),
        (MarkAway, playing && !away),
        (MarkBack, playing && away),
        (Forfeit, playing && started),
        (CorrectFinish, mtt.is_out(player)),
        (CorrectWinner, entered && mtt.outcome.is_some() && !mtt.is_out(player) && !mtt.exits.all().is_empty()),
        (InsertFinish, playing && mtt.remaining() < mtt.field.people()),
        (SetKnockout, mtt.settings.has_knockouts() && mtt.exits.latest_index(player).is_some()),
        (SetPaying, entered && mtt.settings.cost(Item::Entry) > Money::ZERO),
        (BonusChips, entered && !mtt.is_out(player) && !mtt.status().is_over()),
        (Lock, playing && !locked),
        (Unlock, playing && locked),
        (Penalize, playing && started),
        (Disqualify, playing && started),
        (VoidRebuy, may_void(Item::Rebuy)),
        (VoidAddOn, may_void(Item::AddOn)),
        (Unregister, entered && (!started || waiting)),
        (VoidEntry, entered && started && !waiting && mtt.deal.is_none()),
    ];
    let is_entry_from_flight = mtt.accounts.around_latest_entry(player).0.len() < mtt.days.carried.purchases_of(player);
    let is_ruled_out = |action| match action {
        _ if mtt.status() == Status::Cancelled => true,
        CorrectFinish | SetKnockout => mtt.went_out_in_flight(player),
        SetPaying | Unregister | VoidEntry => is_entry_from_flight,
        Bust | Forfeit | Lock | Unlock | Penalize | EndPenalty | Disqualify | BonusChips => mtt.days.bagging.is_some(),
        _ => false,
    };
    offers.into_iter().filter_map(|(action, offered)| (offered && !is_ruled_out(action)).then_some(action)).collect()
}
