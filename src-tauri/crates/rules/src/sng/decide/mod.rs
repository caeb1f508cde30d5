//! Deciding a command in a Sit & Go: its events, or the reason why not.

mod exits;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::state::Play;
use super::{Event, SEATS, Settings, Sng, SngCommand};
use crate::people::check_list;
use crate::poker::{ClockControl, Context, Correction, Entrant, Payment, PokerGame};
use crate::sng::SngRefusal;
use crate::sng::refusal::ensure;
use crate::{Game, GameSettings, Inspect, Instant, Money, PlayerId, Refusal, Setting, Span, count, setting};

type Decided = Result<Vec<Event>, SngRefusal>;

pub(super) fn decide(sng: &Sng, command: &SngCommand, context: Context) -> Decided {
    use SngCommand::*;
    let now = context.now;
    match command {
        // A prize that was handed over before a cancellation has to come back.
        HandOverPrize { .. } => {}
        ReassignElimination { .. }
        | ReorderElimination { .. }
        | InsertElimination { .. }
        | RemoveElimination { .. }
        | ChangeSettings { .. } => ensure(!sng.cancelled, Refusal::AlreadyCancelled)?,
        _ => sng.status().check_not_over()?,
    }
    match *command {
        Register { player, paying: None } => sng.join(&[player], now),
        Register { paying: Some(_), .. } => Err(Refusal::NotInThisGame.into()),
        RegisterList { ref players } => sng.join(players, now),
        Unregister { player } => sng.leave(player),
        CallForPlayers => {
            sng.check_entry(None, now)?;
            Ok(vec![Event::Called { until: now + Span::seconds(sng.settings.call_seconds) }])
        }

        Start => sng.start_play(false, context),
        Spin => sng.start_play(true, context),
        SkipReel => {
            ensure(sng.reel_on_show(now).is_some(), Refusal::NothingToChange).map(|()| vec![Event::ReelSkipped])
        }
        Pause => sng.control_clock(ClockControl::Pause, now),
        Resume => sng.control_clock(ClockControl::Resume, now),
        AdjustTime { by } => sng.control_clock(ClockControl::AdjustTime { by }, now),
        GoToLevel { level } => sng.control_clock(ClockControl::go_to_level(level, &sng.structure)?, now),
        GoToPeriod { period } => sng.control_clock(ClockControl::GoToPeriod { period }, now),
        GiveBack { gap } => sng.control_clock(ClockControl::GiveBack { gap }, now),
        GiveTurn { seat } => sng.decide_turn(seat, now),

        Eliminate(ref hand) => sng.eliminate(hand, now),
        Away { player } => sng.decide_away(player, true),
        Back { player } => sng.decide_away(player, false),
        ReassignElimination { player, other } => sng.correct(Correction::GiveTo { player, other }, now),
        ReorderElimination { player, position: slot, other } => {
            sng.correct(Correction::Reorder { player, slot, other }, now)
        }
        InsertElimination { player, position: slot, other } => {
            sng.correct(Correction::Insert { player, slot, other }, now)
        }
        RemoveElimination { player } => sng.correct(Correction::Remove { player }, now),
        HandOverPrize { player } => sng.hand_over_prize(player),

        ChangeSettings { ref settings } => sng.change_settings(settings, now),
        Cancel => Ok(vec![Event::Cancelled { refunds: sng.payments(|entrant| entrant.paid) }]),
    }
}

impl Sng {
    pub(super) fn check_start(&self) -> Result<(), SngRefusal> {
        self.status().check_not_over()?;
        ensure(self.play.is_none(), Refusal::AlreadyStarted)?;
        ensure(self.field.people() == u32::from(SEATS), SngRefusal::NeedsFour { players: self.field.people() })
    }

    fn join(&self, players: &[PlayerId], now: Instant) -> Decided {
        check_list(players.iter().copied())?;
        players.iter().try_for_each(|&player| self.check_entry(Some(player), now))?;
        ensure(self.field.people().saturating_add(count(players.len())) <= u32::from(SEATS), SngRefusal::TableFull)?;
        Ok(players.iter().map(|&player| Event::Joined { player, paid: self.settings.buy_in }).collect())
    }

    fn leave(&self, player: PlayerId) -> Decided {
        let refund = self.field.get(player).ok_or(Refusal::NotRegistered { player })?.paid;
        ensure(self.play.is_none(), Refusal::AlreadyStarted)?;
        Ok(vec![Event::Left { player, refund }])
    }

    fn control_clock(&self, control: ClockControl, now: Instant) -> Decided {
        Ok(vec![Event::Clock { change: self.in_play(now)?.clock.decide(control, &self.structure, now)? }])
    }

    fn decide_away(&self, player: PlayerId, away: bool) -> Decided {
        self.check_playing(player)?;
        ensure(self.away.contains(&player) != away, Refusal::NothingToChange)?;
        Ok(vec![Event::AwaySet { player, away }])
    }

    fn hand_over_prize(&self, player: PlayerId) -> Decided {
        let due = self.prizes_due().into_iter().find(|(winner, _)| *winner == player);
        let (_, amount) = due.ok_or(Refusal::NothingOwed { player })?;
        Ok(vec![Event::PrizeHandedOver { player, amount }])
    }

    /// The four are at the desk, so a new buy-in is settled on the spot. It can be corrected after the finish too.
    fn change_settings(&self, new: &Settings, now: Instant) -> Decided {
        let changed = setting::changed(new, &self.settings);
        if changed.is_empty() || !changed.iter().all(|it| matches!(it, Setting::BuyIn | Setting::Currency)) {
            self.status().check_not_over()?;
        }
        new.validate()?;
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        ensure(
            self.drawn.is_none() || new.multipliers == self.settings.multipliers,
            SngRefusal::MultiplierAlreadyDrawn,
        )?;
        ensure(self.reel_on_show(now).is_none(), SngRefusal::ReelTurning)?;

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
                ensure(self.settings.time_bank.enabled, SngRefusal::TimeBankOff)?;
                self.check_playing(self.player_at(seat).ok_or(SngRefusal::SeatOutOfRange { max: SEATS })?)?;
            }
            None => ensure(!play.time_bank.is_idle(), Refusal::NothingToChange)?,
        }
        Ok(vec![Event::TurnGiven { seat }])
    }

    fn in_play(&self, now: Instant) -> Result<&Play, SngRefusal> {
        ensure(self.reel_on_show(now).is_none(), SngRefusal::ReelTurning)?;
        self.play.as_ref().ok_or(Refusal::NotStarted.into())
    }

    fn check_playing(&self, player: PlayerId) -> Result<(), SngRefusal> {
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
