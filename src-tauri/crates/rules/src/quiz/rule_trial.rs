//! Trying a rule on a few sample players, in a round that is never stored.

use super::{Answer, Board, Context, OtherRounds, Quiz, QuizCommand, QuizRefusal, Scoring, SetPhase, Settings, view};
use crate::{Game, GameSettings, Instant, Names, Person, PlayerId, Replay};

const PLAYERS: u32 = 4;
/// Small, so that two teams fit the editor.
const PLAYERS_A_TEAM: u32 = 2;
const NOW: Instant = Instant(0);

struct Letters;

impl Names for Letters {
    fn person(&self, id: PlayerId) -> Person {
        Person { id, name: ('A'..='Z').nth(id.0.saturating_sub(1) as usize).map(String::from).unwrap_or_default() }
    }
}

impl Settings {
    /// The board after these answers by the players 1 to 4. An answer that the rule refuses is passed over.
    pub fn trial(&self, answers: &[Answer]) -> Result<Board, QuizRefusal> {
        self.validate()?;
        let team_size = self.players_a_team().map(|_| PLAYERS_A_TEAM);
        let mut quiz = Quiz::begin(&Self { team_size, qualifiers: None, ..self.clone() }.into());
        let players = Vec::from_iter((1..=PLAYERS).map(PlayerId));
        quiz.attempt(&QuizCommand::RegisterList { players: players.clone() }, NOW);
        if quiz.round.rule.scoring == Scoring::Chosen {
            players
                .into_iter()
                .for_each(|player| _ = quiz.attempt(&QuizCommand::Choose { player, number: player.0 }, NOW));
        }
        quiz.attempt(&QuizCommand::Start, NOW);
        for answer in answers {
            if quiz.round.set.phase == SetPhase::Over {
                quiz.attempt(&QuizCommand::NextSet, NOW);
            }
            quiz.attempt(&answer.clone().into(), NOW);
            while let Some(&panel) = quiz.round.panels.allowed().first()
                && quiz.attempt(&QuizCommand::Panel { panel }, NOW)
            {}
        }
        Ok(view::whole_board(&quiz, &Letters, NOW))
    }
}

impl Quiz {
    /// Returns whether the command was accepted.
    pub(super) fn attempt(&mut self, command: &QuizCommand, now: Instant) -> bool {
        let events = self.decide(command, Context { now, others: &OtherRounds::default() });
        events.map(|events| self.apply(&events, now)).is_ok()
    }
}
