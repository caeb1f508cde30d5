//! A quiz round as a [`Game`].

use super::refusal::ensure;
use super::{
    Board, Context, Event, PlayerState, Quiz, QuizCommand, QuizDesk, QuizHappening, QuizListing, QuizRefusal, Settings,
    decide, story, view,
};
use crate::{Countdown, Game, GameKind, Inspect, Instant, Names, PlayerId, Refusal};

impl Game for Quiz {
    const KIND: GameKind = GameKind::Quiz;

    type Settings = Settings;
    type Command = QuizCommand;
    type Context<'a> = Context<'a>;
    type Refusal = QuizRefusal;
    type Happening = QuizHappening;
    type DeskView = QuizDesk;

    fn settings(&self) -> &Settings {
        &self.round.settings
    }

    fn decide(&self, command: &QuizCommand, context: Context) -> Result<Vec<Event>, QuizRefusal> {
        decide::decide(self, command, context)
    }

    fn is_outdated_by(&self, command: &QuizCommand, event: &Event) -> bool {
        super::outdated_commands::is_outdated_by(command, event)
    }

    fn check_entry(&self, player: Option<PlayerId>, now: Instant) -> Result<(), QuizRefusal> {
        if let Some(player) = player {
            ensure(!self.has_entered(player), Refusal::AlreadyRegistered { player })?;
        }
        self.check_in_play(now)?;
        self.check_field_can_change()?;

        self.check_room_for(1)
    }

    fn story(&self, events: &[Event], names: &dyn Names, _: Instant) -> Vec<QuizHappening> {
        story::story(events, names)
    }

    fn desk_view(&self, names: &dyn Names, now: Instant) -> Self::DeskView {
        view::desk_view(self, names, now)
    }
}

impl Inspect for Quiz {
    type Listing = QuizListing;
    type RoomView = Board;

    fn is_over(&self, now: Instant) -> bool {
        self.status(now).is_over()
    }

    fn started_at(&self) -> Option<Instant> {
        self.round.started_at
    }

    fn has_entered(&self, player: PlayerId) -> bool {
        self.round.index_of(player).is_some()
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        self.round.seat(player).is_ok_and(|seat| seat.tally.score.state == PlayerState::Playing)
    }

    fn clock_ran_at(&self, then: Instant) -> bool {
        matches!(self.countdown(then), Some(Countdown::Running { .. }))
    }

    fn clock_untouched_since(&self, since: Instant) -> bool {
        let round = &self.round;
        let has_ended = round.is_ended_by_hand || round.ended_by_rules.is_some() || round.is_last_question_settled;
        let is_past_saving = round.is_cancelled || has_ended;
        !is_past_saving && round.time_limit().is_some() && round.timer.is_untouched_since(since)
    }

    fn listing(&self, now: Instant) -> QuizListing {
        view::listing(self, now)
    }

    fn room_view(&self, names: &dyn Names, now: Instant) -> Board {
        view::board(self, names, now)
    }
}
