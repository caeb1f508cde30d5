//! Deciding a command in a Sit & Go: its events, or the reason why not.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::state::Play;
use super::{Event, GameResult, SEATS, Settings, Sng, Stakes};
use crate::poker::{Bust, ClockCause, ClockChange, Command, Context, Correction, MAX_STACK, Payment, Slot};
use crate::poker::{Entrant, check_list, check_stack};
use crate::refusal::ensure;
use crate::{Game, Instant, Money, PlayerId, Refusal, Span, count};

type Decided = Result<Vec<Event>, Refusal>;

impl Sng {
    pub fn decide(&self, command: &Command, context: Context) -> Decided {
        let now = context.now;
        match command {
            Command::HandOverPrize { .. } => {}
            Command::Correct { .. } => ensure(!self.cancelled, Refusal::AlreadyCancelled)?,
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

    /// The four are at the desk, so a new buy-in is settled on the spot.
    fn change_settings(&self, new: &Settings, now: Instant) -> Decided {
        new.validate()?;
        let changed = new.changes_from(&self.settings);
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        ensure(self.drawn.is_none() || new.multipliers == self.settings.multipliers, Refusal::MultiplierAlreadyDrawn)?;
        ensure(self.reel_on_show(now).is_none(), Refusal::ReelTurning)?;

        let mut events = vec![Event::SettingsChanged { settings: Box::new(new.clone()), changed }];
        if new.buy_in != self.settings.buy_in && self.field.people() > 0 {
            events.push(Event::PriceCorrected { differences: self.payments(|entrant| entrant.owes(new.buy_in)) });
        }
        if let Some(play) = self.play.as_ref().filter(|_| new.structure != self.settings.structure) {
            let to = play.clock.position(&self.structure, now).carried_over(&self.structure, &new.structure);
            events.push(Event::Clock { change: ClockChange::Set { to, cause: ClockCause::StructureEdited } });
        }
        Ok(events)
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

    /// The smaller stack finishes lower. Of equal stacks, the one nearer the button's left finishes higher.
    fn eliminate(&self, busts: &[Bust], button: Option<u8>, now: Instant) -> Decided {
        self.in_play(now)?;
        check_list(busts.iter().map(|bust| bust.player))?;
        for bust in busts {
            self.check_playing(bust.player).and(check_stack(bust.player, bust.stack, MAX_STACK))?;
        }
        ensure(count(busts.len()) < self.remaining(), Refusal::NobodyWouldBeLeft)?;
        ensure(busts.len() == 1 || busts.iter().all(|bust| bust.stack.is_some()), Refusal::StacksNeeded)?;
        ensure(button.is_none_or(|seat| (1..=SEATS).contains(&seat)), Refusal::SeatOutOfRange { max: SEATS })?;

        let from_button = |player| Some((self.drawn_seat(player)? + SEATS - 1 - button?) % SEATS);
        let mut worst_first = busts.to_vec();
        worst_first.sort_by_key(|bust| (bust.stack, Reverse(from_button(bust.player))));
        let has_equal_stacks = worst_first.windows(2).any(|pair| pair[0].stack == pair[1].stack);
        ensure(button.is_some() || !has_equal_stacks, Refusal::ButtonNeeded)?;
        let places = (1..=self.remaining()).rev();
        let events = places.zip(worst_first).map(|(place, Bust { player, .. })| Event::Eliminated { player, place });
        Ok(self.concluding(events.collect(), now))
    }

    fn correct(&self, correction: Correction, now: Instant) -> Decided {
        self.in_play(now)?;
        let check_in_game = |player| ensure(self.has_entered(player), Refusal::NotRegistered { player });
        let check_out =
            |player| check_in_game(player).and(ensure(self.is_out(player), Refusal::StillPlaying { player }));
        match correction {
            Correction::Reorder { slot: Slot::Tied, .. } | Correction::Insert { slot: Slot::Tied, .. } => {
                Err(Refusal::PlacesAreDistinct)
            }
            Correction::GiveTo { player, other } => {
                check_out(player).and(check_list([player, other])).and(check_in_game(other))
            }
            Correction::Reorder { player, other, .. } => {
                check_out(player).and(check_list([player, other])).and(check_out(other))
            }
            Correction::Insert { player, other, .. } => self
                .check_playing(player)
                .and(check_out(other))
                .and(ensure(self.remaining() > 1, Refusal::NobodyWouldBeLeft)),
            Correction::Remove { player } => check_out(player),
        }?;
        Ok(self.concluding(vec![Event::Corrected { correction }], now))
    }

    /// Adds the result if these events decide one, or takes it back.
    fn concluding(&self, mut events: Vec<Event>, now: Instant) -> Vec<Event> {
        let mut then = self.clone();
        then.apply(&events, now);
        events.extend(match then.derive_result(now) {
            Some(result) => Some(Event::Finished { result }),
            None => self.result.map(|_| Event::Reopened),
        });
        events
    }

    fn derive_result(&self, now: Instant) -> Option<GameResult> {
        let (play, drawn) = self.play.as_ref().zip(self.drawn.as_ref()).filter(|_| self.remaining() == 1)?;
        let winner = play.seats.into_iter().filter(|&player| !self.is_out(player));
        let players: Vec<PlayerId> = winner.chain(self.exits.best_first().flatten()).collect();
        let payouts = self.payouts();
        let stakes = Stakes { rules: self.settings.rating, expected_tenths: drawn.row.expected_tenths };
        Some(GameResult {
            first_finished_at: self.first_finished_at.unwrap_or(now),
            players: players.try_into().ok()?,
            prizes: std::array::from_fn(|place| payouts.get(place).copied().unwrap_or_default()),
            stakes: self.settings.is_rated().then_some(stakes),
        })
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
