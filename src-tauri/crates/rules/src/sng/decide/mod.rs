//! Deciding a command in a Sit & Go: its events, or the reason why not.

mod exits;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::state::Play;
use super::{Event, SEATS, Settings, Sng};
use crate::people::check_list;
use crate::poker::{Command, Context, Entrant, Payment};
use crate::refusal::ensure;
use crate::{Instant, Money, PlayerId, Refusal, Setting, Span, count};

type Decided = Result<Vec<Event>, Refusal>;

impl Sng {
    pub fn decide(&self, command: &Command, context: Context) -> Decided {
        let now = context.now;
        match command {
            Command::HandOverPrize { .. } => {}
            Command::Correct { .. } | Command::ChangeSngSettings { .. } => {
                ensure(!self.cancelled, Refusal::AlreadyCancelled)?;
            }
            _ => self.status().check_not_over()?,
        }
        match *command {
            Command::Register { ref players } => self.join(players, now),
            Command::Unregister { player } => {
                let refund = self.field.get(player).ok_or(Refusal::NotRegistered { player })?.paid;
                ensure(self.play.is_none(), Refusal::AlreadyStarted)?;
                Ok(vec![Event::Left { player, refund }])
            }
            Command::CallForPlayers => {
                self.check_entry(None, now)?;
                Ok(vec![Event::Called { until: now + Span::seconds(self.settings.call_seconds) }])
            }
            Command::ChangeSngSettings { ref settings } => self.change_settings(settings, now),
            Command::Cancel => Ok(vec![Event::Cancelled { refunds: self.payments(|entrant| entrant.paid) }]),

            Command::Start => self.start_play(false, context),
            Command::Spin => self.start_play(true, context),
            Command::SkipReel => {
                self.reel_on_show(now).map(|_| vec![Event::ReelSkipped]).ok_or(Refusal::NothingToChange)
            }
            Command::Pause
            | Command::Resume
            | Command::AdjustTime { .. }
            | Command::GoToPeriod { .. }
            | Command::GiveBack { .. } => {
                Ok(vec![Event::Clock { change: self.in_play(now)?.clock.decide(command, &self.structure, now)? }])
            }
            Command::GiveTurn { seat } => self.decide_turn(seat, now),
            Command::SetAway { player, away } => {
                self.check_playing(player)?;
                ensure(self.away.contains(&player) != away, Refusal::NothingToChange)?;
                Ok(vec![Event::AwaySet { player, away }])
            }

            Command::Eliminate { ref players, button } => self.eliminate(players, button, now),
            Command::Correct { correction } => self.correct(correction, now),
            Command::HandOverPrize { player } => {
                let due = self.prizes_due().into_iter().find(|(winner, _)| *winner == player);
                due.map(|(_, amount)| vec![Event::PrizeHandedOver { player, amount }])
                    .ok_or(Refusal::NothingOwed { player })
            }
            _ => Err(Refusal::NotInThisGame),
        }
    }

    /// Whether this player, or a stranger, could join now.
    pub fn check_entry(&self, player: Option<PlayerId>, _now: Instant) -> Result<(), Refusal> {
        self.status().check_not_over()?;
        match player.filter(|&player| self.has_entered(player)) {
            Some(player) if self.is_out(player) => Err(Refusal::AlreadyOut { player }),
            Some(player) => Err(Refusal::AlreadyRegistered { player }),
            None => ensure(self.field.people() < u32::from(SEATS), Refusal::TableFull),
        }
    }

    pub(super) fn check_start(&self) -> Result<(), Refusal> {
        self.status().check_not_over()?;
        ensure(self.play.is_none(), Refusal::AlreadyStarted)?;
        ensure(self.field.people() == u32::from(SEATS), Refusal::NeedsFour { players: self.field.people() })
    }

    fn join(&self, players: &[PlayerId], now: Instant) -> Decided {
        check_list(players.iter().copied())?;
        players.iter().try_for_each(|&player| self.check_entry(Some(player), now))?;
        ensure(self.field.people().saturating_add(count(players.len())) <= u32::from(SEATS), Refusal::TableFull)?;
        Ok(players.iter().map(|&player| Event::Joined { player, paid: self.settings.buy_in }).collect())
    }

    /// The four are at the desk, so a new buy-in is settled on the spot. It can be corrected after the finish too.
    fn change_settings(&self, new: &Settings, now: Instant) -> Decided {
        let changed = new.changes_from(&self.settings);
        if changed.is_empty() || !changed.iter().all(|it| matches!(it, Setting::BuyIn | Setting::Currency)) {
            self.status().check_not_over()?;
        }
        new.validate()?;
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        ensure(self.drawn.is_none() || new.multipliers == self.settings.multipliers, Refusal::MultiplierAlreadyDrawn)?;
        ensure(self.reel_on_show(now).is_none(), Refusal::ReelTurning)?;

        let mut events = vec![Event::SettingsChanged { settings: Box::new(new.clone()), changed }];
        if new.buy_in != self.settings.buy_in && self.field.people() > 0 {
            events.push(Event::PriceCorrected { differences: self.payments(|entrant| entrant.owes(new.buy_in)) });
        }
        if let Some(play) = self.play.as_ref().filter(|_| new.structure != self.settings.structure) {
            events.push(Event::Clock { change: play.clock.follow_edit(&self.structure, &new.scaled_structure(), now) });
        }
        Ok(self.concluding(events, now))
    }

    fn start_play(&self, with_reel: bool, Context { rng, seeded, .. }: Context) -> Decided {
        self.check_start()?;
        let mut events = Vec::new();
        if self.drawn.is_none() {
            events.push(Event::MultiplierDrawn { drawn: self.settings.multipliers.draw(rng)?, seeded });
        }
        let players = self.field.everyone();
        let mut seats = std::array::from_fn(|index| players[index].0);
        seats.shuffle(rng);
        events.push(Event::Started { seats, button: rng.random_range(1..=SEATS), with_reel, seeded });
        Ok(events)
    }

    fn decide_turn(&self, seat: Option<u8>, now: Instant) -> Decided {
        let play = self.in_play(now)?;
        match seat {
            Some(seat) => {
                ensure(self.settings.time_bank.enabled, Refusal::TimeBankOff)?;
                self.check_playing(self.player_at(seat).ok_or(Refusal::SeatOutOfRange { max: SEATS })?)?;
            }
            None => ensure(!play.time_bank.is_idle(), Refusal::NothingToChange)?,
        }
        Ok(vec![Event::TurnGiven { seat }])
    }

    fn in_play(&self, now: Instant) -> Result<&Play, Refusal> {
        ensure(self.reel_on_show(now).is_none(), Refusal::ReelTurning)?;
        self.play.as_ref().ok_or(Refusal::NotStarted)
    }

    fn check_playing(&self, player: PlayerId) -> Result<(), Refusal> {
        ensure(self.has_entered(player), Refusal::NotRegistered { player })?;
        ensure(self.play.is_some(), Refusal::NotStarted)?;
        ensure(!self.is_out(player), Refusal::AlreadyOut { player })
    }

    fn payments(&self, amount: impl Fn(&Entrant) -> Money) -> Vec<Payment> {
        self.field
            .everyone()
            .iter()
            .map(|(player, entrant)| Payment { player: *player, amount: amount(entrant) })
            .collect()
    }
}
