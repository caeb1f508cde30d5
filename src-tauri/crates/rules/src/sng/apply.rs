//! How events change a Sit & Go.

use super::state::Play;
use super::{Event, Four, SEATS, Settings, Sng};
use crate::clock::Clock;
use crate::poker::{ClockChange, Payment, Reel};
use crate::rating::GameResult;
use crate::{Inspect, Instant, LedgerKind, Money, PlayerId, Replay};

impl Replay for Sng {
    type Setup = Settings;
    type Event = Event;

    fn begin(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            structure: settings.scaled_structure(),
            field: Default::default(),
            ledger: Default::default(),
            call_until: None,
            drawn: None,
            play: None,
            away: Default::default(),
            exits: Default::default(),
            first_finished_at: None,
            result: None,
            seeded: false,
            cancelled: false,
        }
    }

    fn apply(&mut self, events: &[Event], at: Instant) {
        events.iter().for_each(|event| self.apply_one(event, at));
    }

    fn outlasts_undo(events: &[Event]) -> Vec<Event> {
        let lasting = events.iter().filter_map(|event| match event {
            Event::MultiplierDrawn { .. } => Some(event.clone()),
            Event::Finished { result } => Some(Event::FinishedOnce { at: result.first_finished_at }),
            _ => None,
        });
        lasting.collect()
    }

    /// The hand ended even though the bust was undone, so its last turn must not run on into a timeout.
    fn apply_undone(&mut self, events: &[Event], at: Instant) {
        if matches!(events, [Event::Eliminated { .. } | Event::Corrected { .. } | Event::Cancelled { .. }, ..]) {
            self.give_turn(None, at);
        }
    }

    /// A dealer presses a key every few seconds. Undo skips those presses, so that it reaches the last elimination.
    fn is_outside_undo(events: &[Event]) -> bool {
        matches!(events, [Event::TurnGiven { .. } | Event::ReelSkipped])
    }
}

impl Sng {
    fn apply_one(&mut self, event: &Event, at: Instant) {
        match event {
            &Event::Joined { player, paid } => {
                self.field.enter(player);
                self.take(at, player, LedgerKind::BuyIn, paid);
                self.call_until = self.call_until.filter(|_| self.field.people() < u32::from(SEATS));
            }
            &Event::Left { player, refund } => {
                self.take(at, player, LedgerKind::Refund, -refund);
                self.field.withdraw_entry(player);
            }
            &Event::Called { until } => self.call_until = Some(until),
            Event::SettingsChanged { settings, .. } => {
                self.settings = Settings::clone(settings);
                self.structure = settings.scaled_structure();
                if !settings.time_bank.enabled {
                    self.give_turn(None, at);
                }
            }
            Event::PriceCorrected { differences } => {
                for &Payment { player, amount } in differences {
                    self.take(at, player, LedgerKind::PriceCorrection, amount);
                }
            }

            Event::MultiplierDrawn { drawn, seeded } => {
                self.drawn = Some(drawn.clone());
                self.seeded |= seeded;
            }
            &Event::Started { seats, button, with_reel, seeded } => {
                self.start(seats, button, with_reel, at);
                self.seeded |= seeded;
            }
            Event::ReelSkipped => self.skip_reel(at),
            &Event::Clock { change } => self.change_clock(change, at),
            &Event::TurnGiven { seat } => self.give_turn(seat, at),
            &Event::AwaySet { player, away } => self.set_away(player, away, at),

            &Event::Eliminated { player, .. } => {
                self.exits.add(&[player], None);
                self.away.remove(&player);
                // The hand is over.
                self.give_turn(None, at);
            }
            &Event::Corrected { correction } => {
                self.exits.correct(correction);
                self.away = self.away.iter().copied().filter(|&player| !self.is_out(player)).collect();
                self.give_turn(None, at);
            }
            &Event::Finished { result } => {
                self.change_clock(ClockChange::Paused, at);
                self.first_finished_at = Some(result.first_finished_at);
                self.set_result(Some(result), at);
            }
            &Event::FinishedOnce { at } => self.first_finished_at = Some(at),
            Event::Reopened => self.set_result(None, at),
            &Event::PrizeHandedOver { player, amount } => self.ledger.hand_over(player, amount),
            Event::Cancelled { refunds } => {
                self.change_clock(ClockChange::Paused, at);
                self.give_turn(None, at);
                self.cancelled = true;
                for &Payment { player, amount } in refunds {
                    self.take(at, player, LedgerKind::Refund, -amount);
                }
            }
        }
    }

    fn start(&mut self, seats: Four<PlayerId>, button: u8, with_reel: bool, at: Instant) {
        let reel = self.drawn.as_ref().filter(|_| with_reel).map(|drawn| Reel::spun(at, drawn.symbol));
        let mut clock = Clock::new(&self.structure, at);
        clock.run(reel.map_or(at, |reel| reel.ends));
        self.play = Some(Play { started_at: at, seats, button, reel, clock, time_bank: Default::default() });
    }

    /// Like a turn, this event remains when the start before it is undone, and then does nothing.
    fn skip_reel(&mut self, at: Instant) {
        let Some((reel, play)) = self.reel_on_show(at).zip(self.play.as_mut()) else { return };
        play.clock = Clock::new(&self.structure, play.started_at);
        play.clock.run(play.reel.insert(reel.skipped(at)).ends);
    }

    fn change_clock(&mut self, change: ClockChange, at: Instant) {
        let Some(play) = &mut self.play else { return };
        match change {
            ClockChange::Paused => play.clock.stop(at),
            ClockChange::Resumed => play.clock.run(at),
            ClockChange::Set { to, cause } => play.clock.set(to, cause.shortened(), at),
        }
        play.time_bank.set_running(play.clock.is_running(), at);
    }

    fn give_turn(&mut self, seat: Option<u8>, at: Instant) {
        let seat = seat.filter(|_| self.settings.time_bank.enabled);
        let player = seat.and_then(|seat| self.player_at(seat)).filter(|&player| self.is_playing(player));
        let Some(play) = &mut self.play else { return };
        play.time_bank.end_turn(at);
        if let Some((seat, player)) = seat.zip(player) {
            play.time_bank.begin_turn(
                seat,
                self.settings.time_bank,
                self.away.contains(&player),
                play.clock.is_running(),
                at,
            );
        }
    }

    fn set_away(&mut self, player: PlayerId, away: bool, at: Instant) {
        if !away {
            self.away.remove(&player);
            return;
        }
        self.away.insert(player);
        if let Some((seat, play)) = self.drawn_seat(player).zip(self.play.as_mut()) {
            play.time_bank.fold_absent(seat, at);
        }
    }

    fn take(&mut self, at: Instant, player: PlayerId, kind: LedgerKind, amount: Money) {
        self.field.credit(player, amount);
        self.ledger.write(at, player, kind, amount);
    }

    fn set_result(&mut self, result: Option<GameResult>, at: Instant) {
        self.result = result;
        self.ledger.book_prizes(at, result.iter().flat_map(|result| result.players.into_iter().zip(result.prizes)));
        self.ledger.book_house(at, self.house_gain().unwrap_or_default());
    }
}
