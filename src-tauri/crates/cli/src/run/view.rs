//! The reply to `view`: the whole tournament, however large.

use gyoji_club::rules::mtt::Move;
use gyoji_club::rules::poker::{Standing, Status};
use gyoji_club::rules::{ClockView, Currency, Instant, Limits, Period, Structure, rating};
use gyoji_club::{Club, Failure, GameId};
use serde::Serialize;

use super::festival::Festival;
use super::floor::Floor;
use crate::decimal::{Decimal, Hundredths};

#[derive(Serialize)]
pub(super) struct View {
    status: Status,
    entries: u32,
    remaining: u32,
    registration_open: bool,
    currency: Currency,
    prize_pool: i64,
    payouts: Vec<Payout>,
    clock: Clock,
    players: Vec<Player>,
    moves: Vec<PendingMove>,
    #[serde(flatten)]
    floor: Option<Floor>,
    #[serde(flatten)]
    festival: Option<Festival>,
    #[serde(flatten)]
    sit_and_go: Option<SitAndGo>,
}

#[derive(Serialize)]
struct SitAndGo {
    multiplier: Option<Hundredths>,
    starting_chips: Option<i64>,
    rated: bool,
}

#[derive(Serialize)]
struct Payout {
    place: u32,
    amount: i64,
}

/// A break has no level and no blinds.
#[derive(Serialize)]
struct Clock {
    level: Option<u32>,
    remaining_ms: i64,
    running: bool,
    small_blind: Option<i64>,
    big_blind: Option<i64>,
    ante: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limits: Option<Limits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bring_in: Option<i64>,
    /// A level's game, or a break's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

#[derive(Serialize)]
struct Player {
    player: u32,
    name: String,
    table: Option<u32>,
    seat: Option<u8>,
    place: Option<u32>,
    prize: Option<i64>,
    entries: u32,
    stack: Option<i64>,
    away: bool,
    /// In a multi-table tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    knockouts: Option<u32>,
    #[serde(flatten)]
    rating: Option<Rating>,
}

#[derive(Serialize)]
struct Rating {
    rating: i64,
    rating_change: Option<i64>,
}

#[derive(Serialize)]
struct PendingMove {
    player: u32,
    to_table: u32,
    to_seat: u8,
}

impl View {
    pub(super) fn of(club: &Club, id: GameId, at: Option<Instant>) -> Result<Self, Failure> {
        let (state, now) = club.games().state(id, at)?;
        let poker = state.poker()?;
        let (mut listing, standings) = (poker.listing(now), poker.standings());
        match club.games().festival_around(id)? {
            Some(festival) if state.mtt()?.is_flight() => listing.prize_pool = festival.pool(),
            Some(festival) => festival.complete_listing(&mut listing),
            None => {}
        }
        // The desk may have been closed with the reel still turning.
        let payouts = if state.sng().is_ok_and(|sng| sng.is_reel_turning(now)) { Vec::new() } else { poker.payouts() };
        Ok(Self {
            status: listing.status,
            entries: listing.entries,
            remaining: listing.remaining,
            registration_open: listing.registration_open,
            currency: listing.currency,
            prize_pool: listing.prize_pool.0,
            payouts: (1..).zip(payouts).map(|(place, amount)| Payout { place, amount: amount.0 }).collect(),
            clock: Clock::of(poker.clock_view(now), poker.structure(), now),
            moves: state.mtt().map(|mtt| mtt.pending_moves().iter().map(PendingMove::of).collect()).unwrap_or_default(),
            floor: state.mtt().ok().map(|mtt| Floor::of(mtt, &standings, now)),
            festival: state.mtt().ok().map(|mtt| Festival::of(club, id, mtt, now)).transpose()?,
            sit_and_go: listing.sit_and_go.map(|game| SitAndGo {
                multiplier: game.drawn.map(|face| Decimal(face.multiplier)),
                starting_chips: game.drawn.map(|_| listing.starting_chips.0),
                rated: game.rated,
            }),
            players: (standings.into_iter())
                .map(|standing| {
                    Player::of(
                        standing,
                        listing.sit_and_go.map(|_| club.players().rating_in(id, standing.player)),
                        club,
                    )
                })
                .collect(),
        })
    }
}

impl Clock {
    fn of(clock: ClockView, structure: &Structure, now: Instant) -> Self {
        Self {
            level: clock.level,
            remaining_ms: clock.left.left(now).0,
            running: clock.is_running(),
            small_blind: clock.blinds.map(|blinds| blinds.small_blind.0),
            big_blind: clock.blinds.map(|blinds| blinds.big_blind.0),
            ante: clock.blinds.map(|blinds| blinds.ante.0),
            limits: clock.blinds.and_then(|blinds| blinds.limits),
            bring_in: clock.blinds.and_then(|blinds| blinds.bring_in).map(|chips| chips.0),
            name: structure.0.get(clock.period as usize).and_then(Period::name).map(str::to_owned),
        }
    }
}

impl Player {
    fn of(standing: Standing, rating: Option<rating::Rating>, club: &Club) -> Self {
        let Standing { player, entries, seat, finish, stack, away, .. } = standing;
        Self {
            player: player.0,
            // As typed: a script tells namesakes apart by id, and needs no suffix.
            name: club.players().member(player).details.name,
            table: seat.map(|seat| seat.table),
            seat: seat.map(|seat| seat.seat),
            place: finish.map(|finish| finish.place),
            prize: finish.map(|finish| finish.prize.0),
            entries,
            stack: stack.map(|stack| stack.0),
            away,
            knockouts: rating.is_none().then_some(standing.floor.knockouts),
            rating: rating.map(|rating| Rating { rating: rating.before, rating_change: rating.change }),
        }
    }
}

impl PendingMove {
    fn of(&Move { player, to, .. }: &Move) -> Self {
        Self { player: player.0, to_table: to.table, to_seat: to.seat }
    }
}
