//! What windows are shown of a Sit & Go. No view holds the multiplier until the reel is about to land on it, nor the pool or
//! the stacks until it stops.

use super::{Event, SEATS, Sng};
use crate::poker::{
    CorrectionPreview, DeskView, EntryWindow, Listing, Need, PlayerAction, PokerGame, RoomView, Scene, Seat,
    SngListing, SngPlayer, SngView, Standing, StartMode, Status, Winnings,
};
use crate::sng::SngRefusal;
use crate::{Chips, Game, Inspect, Instant, Money, Names, PlayerId, Replay, Slice, count};

pub(super) fn listing(sng: &Sng, now: Instant) -> Listing {
    let people = sng.field.people();
    Listing {
        status: if sng.reel_on_show(now).is_some() { Status::Starting } else { sng.status() },
        starts_at: sng.started_at(),
        currency: sng.settings.currency,
        buy_in: sng.settings.buy_in,
        starting_chips: sng.starting_chips(now),
        people,
        max_players: SEATS.into(),
        entries: people,
        remaining: sng.remaining(),
        prize_pool: sng.shown_payouts(now).into_iter().sum(),
        registration_open: sng.check_entry(None, now).is_ok(),
        winners: sng.result.iter().map(|result| result.players[0]).collect(),
        is_overnight: false,
        clock_only: false,
        awards: 0,
        pots: Vec::new(),
        sit_and_go: Some(SngListing {
            rated: sng.settings.is_rated(),
            drawn: sng.revealed(now).map(|drawn| drawn.face()),
            house_gain: sng.house_gain(),
            result: sng.result,
        }),
    }
}

pub(super) fn room_view(sng: &Sng, names: &dyn Names, now: Instant) -> RoomView {
    let Listing { status, currency, buy_in, starting_chips, people, max_players, remaining, prize_pool, .. } =
        sng.listing(now);
    let (clock, payouts) = (sng.clock_view(now), sng.shown_payouts(now));
    let chips_in_play = Chips(starting_chips.0 * i64::from(people));
    let average_stack = Chips(chips_in_play.0 / i64::from(remaining.max(1)));
    let big_blind = clock.blinds.or(clock.next_blinds).map_or(1, |blinds| blinds.unit().0);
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
        ante_payer: sng.settings.ante_payer,
        clock,
        titles: sng.structure().titles(clock.period),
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
        placings: sng.finishes().iter().filter(|_| sng.result.is_some()).map(|it| it.named(names)).collect(),
        sit_and_go: Some(sng.own_view(names, now)),
    }
}

pub(super) fn desk_view(sng: &Sng, names: &dyn Names, now: Instant) -> DeskView<SngRefusal> {
    let call_ran_out = sng.status() == Status::Registering && sng.call_until.is_some_and(|until| until <= now);
    let due = sng.prizes_due().into_iter().map(|(id, amount)| Need::PrizeDue { player: names.person(id), amount });
    DeskView {
        floor: Default::default(),
        room: sng.room_view(names, now),
        needs: call_ran_out.then_some(Need::CallRanOut).into_iter().chain(due).collect(),
        cannot_start: sng.check_start().err(),
        cannot_register: sng.check_entry(None, now).err(),
        cannot_deal: None,
        can_put_off_break: false,
        seeded: sng.seeded,
    }
}

pub(super) fn standings(sng: &Sng) -> Vec<Standing> {
    let finishes = sng.finishes();
    let standings = sng.field.everyone().into_iter().map(|(player, _)| Standing {
        floor: Default::default(),
        player,
        entries: 1,
        seat: sng.seat_of(player).filter(|_| !sng.cancelled).map(|seat| Seat { table: 1, seat }),
        moving_to: None,
        finish: finishes.iter().find(|finish| finish.player == player).copied(),
        stack: None,
        away: sng.away.contains(&player),
    });
    standings.collect()
}

pub(super) fn actions(sng: &Sng, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
    use PlayerAction::*;
    let (playing, away) = (sng.is_playing(player), sng.away.contains(&player));
    let offers = [
        (Register, sng.check_entry(Some(player), now).is_ok()),
        (Bust, playing && sng.reel_on_show(now).is_none()),
        (MarkAway, playing && !away),
        (MarkBack, playing && away),
        (CorrectFinish, sng.is_out(player)),
        (CorrectWinner, sng.result.is_some_and(|result| result.players[0] == player)),
        (InsertFinish, playing && sng.remaining() < sng.field.people()),
        (Unregister, sng.has_entered(player) && sng.play.is_none()),
    ];
    offers.into_iter().filter_map(|(action, offered)| (offered && !sng.cancelled).then_some(action)).collect()
}

impl Sng {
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
