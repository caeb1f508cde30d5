//! What windows are shown of a Sit & Go. Until the reel stops, no view holds the multiplier, the pool or the stacks.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Event, Face, GameResult, Rating, ReelView, SEATS, Sng, TurnView, Winnable};
use crate::mtt::StartMode;
use crate::poker::{CorrectionPreview, Seat, Standing, Status, Winnings};
use crate::poker::{DeskView, EntryWindow, Finish, Listing, Need, PlayerAction, RoomView, Scene};
use crate::{Chips, Game, Instant, Money, Names, Person, PlayerId, Slice, Span, count};

/// What a Sit & Go adds to the room's view.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SngView {
    pub rated: bool,
    /// When the call for players runs out, while it is out.
    pub call_until: Option<Instant>,
    /// All that the reel can stop on, for the lobby and the reel's other cells.
    pub faces: Vec<Face>,
    pub winnable: Winnable,
    /// During the spin and its celebration.
    pub reel: Option<ReelView>,
    /// `None` until the reel stops.
    pub drawn: Option<Face>,
    /// By seat, and before the start in order of joining.
    pub players: Vec<SngPlayer>,
    pub has_time_bank: bool,
    pub turn: Option<TurnView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SngPlayer {
    pub player: Person,
    /// Kept after they are out.
    pub seat: Option<u8>,
    /// The first to join.
    pub is_host: bool,
    pub has_first_button: bool,
    pub away: bool,
    pub bank: Span,
    pub timeouts: u32,
    pub finish: Option<Finish>,
    /// The club fills this in, since it follows from the other games.
    pub rating: Option<Rating>,
}

/// What a Sit & Go adds to its listing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SngListing {
    pub rated: bool,
    pub drawn: Option<Face>,
    pub house_gain: Option<Money>,
    pub result: Option<GameResult>,
}

impl Sng {
    pub fn listing(&self, now: Instant) -> Listing {
        let people = self.field.people();
        Listing {
            status: if self.reel_on_show(now).is_some() { Status::Starting } else { self.status() },
            starts_at: self.started_at(),
            currency: self.settings.currency,
            buy_in: self.settings.buy_in,
            starting_chips: self.starting_chips(now),
            people,
            max_players: SEATS.into(),
            entries: people,
            remaining: self.remaining(),
            prize_pool: self.shown_payouts(now).into_iter().sum(),
            registration_open: self.check_entry(None, now).is_ok(),
            winners: self.result.iter().map(|result| result.players[0]).collect(),
            clock_only: false,
            awards: 0,
            sit_and_go: Some(SngListing {
                rated: self.settings.is_rated(),
                drawn: self.revealed(now).map(|drawn| drawn.face()),
                house_gain: self.house_gain(),
                result: self.result,
            }),
        }
    }

    pub fn room_view(&self, names: &dyn Names, now: Instant) -> RoomView {
        let Listing { status, currency, buy_in, starting_chips, people, max_players, remaining, prize_pool, .. } =
            self.listing(now);
        let (clock, payouts) = (self.clock_view(now), self.shown_payouts(now));
        let chips_in_play = Chips(starting_chips.0 * i64::from(people));
        let average_stack = Chips(chips_in_play.0 / i64::from(remaining.max(1)));
        let big_blind = clock.blinds.or(clock.next_blinds).map_or(1, |blinds| blinds.big_blind.0.max(1));
        RoomView {
            floor: Default::default(),
            status,
            scene: match status {
                Status::Registering => Scene::Waiting,
                Status::Starting => Scene::Roulette,
                Status::Completed => Scene::Podium,
                Status::Cancelled => Scene::Cancelled,
                _ if !clock.is_running() => Scene::Paused,
                _ if clock.level.is_none() => Scene::Break,
                _ => Scene::Clock,
            },
            currency,
            buy_in,
            starting_chips,
            start: StartMode::ByHand,
            ante_payer: self.settings.ante_payer,
            clock,
            registration: if status == Status::Registering { EntryWindow::UntilStart } else { EntryWindow::Closed },
            reentry: None,
            people,
            max_players,
            entries: people,
            remaining,
            chips_in_play,
            average_stack,
            average_big_blinds: average_stack.0 / big_blind,
            largest_stack: None,
            smallest_stack: None,
            prize_pool,
            paid_places: count(payouts.len()),
            payouts,
            pending_moves: 0,
            moves: Vec::new(),
            // Eliminations are not announced: only the result is.
            announcements: Vec::new(),
            finalists: Vec::new(),
            placings: self.finishes().iter().filter(|_| self.result.is_some()).map(|it| it.named(names)).collect(),
            sit_and_go: Some(self.own_view(names, now)),
        }
    }

    pub fn desk_view(&self, names: &dyn Names, now: Instant) -> DeskView {
        let call_ran_out = self.status() == Status::Registering && self.call_until.is_some_and(|until| until <= now);
        let due = self.prizes_due().into_iter().map(|(id, amount)| Need::PrizeDue { player: names.person(id), amount });
        DeskView {
            floor: Default::default(),
            room: self.room_view(names, now),
            needs: call_ran_out.then_some(Need::CallRanOut).into_iter().chain(due).collect(),
            cannot_start: self.check_start().err(),
            cannot_register: self.check_entry(None, now).err(),
            can_put_off_break: false,
            seeded: self.seeded,
        }
    }

    /// One row a person, in order of joining.
    pub fn standings(&self) -> Vec<Standing> {
        let finishes = self.finishes();
        let standings = self.field.everyone().into_iter().map(|(player, _)| Standing {
            floor: Default::default(),
            player,
            entries: 1,
            seat: self.seat_of(player).filter(|_| !self.cancelled).map(|seat| Seat { table: 1, seat }),
            moving_to: None,
            finish: finishes.iter().find(|finish| finish.player == player).copied(),
            stack: None,
            away: self.away.contains(&player),
        });
        standings.collect()
    }

    /// The most likely one first.
    pub fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
        use PlayerAction::*;
        let (playing, away) = (self.is_playing(player), self.away.contains(&player));
        let offers = [
            (Register, self.check_entry(Some(player), now).is_ok()),
            (Bust, playing && self.reel_on_show(now).is_none()),
            (MarkAway, playing && !away),
            (MarkBack, playing && away),
            (CorrectFinish, self.is_out(player)),
            (CorrectWinner, self.result.is_some_and(|result| result.players[0] == player)),
            (InsertFinish, playing && self.remaining() < self.field.people()),
            (Unregister, self.has_entered(player) && self.play.is_none()),
        ];
        offers.into_iter().filter_map(|(action, offered)| (offered && !self.cancelled).then_some(action)).collect()
    }

    /// Whose place or prize these events would change, best first.
    pub fn preview_events(&self, events: &[Event], names: &dyn Names, now: Instant, slice: Slice) -> CorrectionPreview {
        let mut then = self.clone();
        then.apply(events, now);
        let winnings = |sng: &Self| Winnings::new(sng.finishes(), Default::default());
        let changes = winnings(self).changes_to(&winnings(&then), names, slice);
        CorrectionPreview { changes, knockouts_to_ask: Vec::new() }
    }

    fn shown_payouts(&self, now: Instant) -> Vec<Money> {
        if self.is_reel_turning(now) { Vec::new() } else { self.payouts() }
    }

    fn own_view(&self, names: &dyn Names, now: Instant) -> SngView {
        let play = self.play.as_ref();
        let mut players: Vec<SngPlayer> = (self.standings().into_iter().enumerate())
            .map(|(joined, Standing { player, finish, away, .. })| {
                let seat = self.drawn_seat(player);
                let account = play.zip(seat).map(|(play, seat)| play.time_bank.account(seat, now)).unwrap_or_default();
                SngPlayer {
                    player: names.person(player),
                    seat,
                    is_host: joined == 0,
                    has_first_button: play.is_some_and(|play| seat == Some(play.button)),
                    away,
                    bank: account.bank,
                    timeouts: account.timeouts,
                    finish,
                    rating: None,
                }
            })
            .collect();
        players.sort_by_key(|player| player.seat);
        let has_time_bank = self.settings.time_bank.enabled;
        SngView {
            rated: self.settings.is_rated(),
            call_until: self.call_until.filter(|&until| now < until && self.status() == Status::Registering),
            faces: self.settings.multipliers.faces(),
            winnable: self.settings.winnable(),
            reel: self.reel_on_show(now).zip(self.drawn.as_ref()).map(|(reel, drawn)| reel.view(drawn.face(), now)),
            drawn: self.revealed(now).map(|drawn| drawn.face()),
            players,
            has_time_bank,
            turn: play.filter(|_| has_time_bank).and_then(|play| play.time_bank.turn_view(now)),
        }
    }
}
