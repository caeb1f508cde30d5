//! Deciding a poker game's commands.

use std::collections::BTreeSet;

use gyoji_rules::mtt::CashAction;
use gyoji_rules::poker::{Command, Context, CorrectionPreview, Poker};
use gyoji_rules::{Instant, PlayerId, Refusal, Slice};
use gyoji_store::{Alongside, GameId};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::commit::Step;
use crate::games::Look;
use crate::played::Decided;
use crate::{Club, Problem, Result};

/// How a command is given.
#[derive(Debug, Default, Clone, Copy)]
pub struct Terms {
    /// Stands in for the present, as when a night kept on paper is entered afterwards.
    pub at: Option<Instant>,
    /// Seat people even if they are still playing in another tournament.
    pub despite_other_games: bool,
    /// End a satellite even if more could still enter.
    pub despite_open_entries: bool,
}

impl Club {
    pub fn play(&mut self, id: GameId, command: &Command, terms: Terms) -> Result<u32> {
        let (look, mut command) = (self.look(id)?, command.clone());
        let entering = match &mut command {
            Command::Register { players } => look.admit(players)?,
            Command::Cash { action: CashAction::Register { player, .. } } => look.admit([player])?,
            _ => Vec::new(),
        };
        self.play_with_newcomers(id, &command, terms, Vec::new()).inspect(|_| self.welcome_back(&entering))
    }

    /// Whose place, prize or bounties a command would change. It changes nothing.
    pub fn preview(&mut self, id: GameId, command: &Command, slice: Slice) -> Result<CorrectionPreview> {
        let look = self.look(id)?;
        let (names, now) = (look.roster, look.now);
        // Seats may be drawn along the way, but no place or prize depends on them.
        let context = Context { now, rng: &mut rng(None, 0), seeded: false, tables_elsewhere: &BTreeSet::new() };
        Ok(match look.poker()? {
            Poker::Mtt(mtt) => mtt.preview_events(&mtt.decide(command, context)?, names, now, slice),
            Poker::Sng(sng) => sng.preview_events(&sng.decide(command, context)?, names, now, slice),
        })
    }

    pub(crate) fn play_with_newcomers(
        &mut self,
        id: GameId,
        command: &Command,
        terms: Terms,
        newcomers: impl Into<Alongside>,
    ) -> Result<u32> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let now = look.moment(terms.at)?;
        let tables_elsewhere = &self.beside(&look).flat_map(|(_, other)| other.tables_in_use()).collect();
        let rng = &mut rng(self.seed, look.game.record.revision());
        let context = Context { now, rng, seeded: self.seed.is_some(), tables_elsewhere };
        let decided = look.game.record.decide_poker(command, context)?;
        if let (Decided::Mtt(events), Poker::Mtt(mtt)) = (&decided, look.poker()?)
            && !terms.despite_open_entries
            && mtt.ends_early_with(events, now)
        {
            return Err(Refusal::EndsWithEntriesOpen.into());
        }
        if !terms.despite_other_games {
            // An alternate was asked about on joining the list, and must not hold up the elimination that seats them.
            let is_waiting = |player| look.state.poker().and_then(Poker::mtt).is_ok_and(|mtt| mtt.is_waiting(player));
            let mut seated = decided.newly_seated();
            seated.retain(|&player| !is_waiting(player));
            self.check_free(&look, &seated)?;
        }
        self.commit(id, now, Step::Do(decided), newcomers)
    }

    fn check_free(&self, look: &Look, seated: &[PlayerId]) -> Result<()> {
        self.beside(look).try_for_each(|(row, other)| {
            let mut both = seated.iter().filter(|&&player| self.roster.ids_of(player).any(|id| other.is_playing(id)));
            let Some(&player) = both.next() else { return Ok(()) };
            let (tournament, count) = (row.name.clone(), both.fold(1, |count, _| count + 1));
            Err(Problem::PlayingElsewhere { player, tournament, count }.into())
        })
    }
}

/// A cryptographic generator, keyed by the system. A seed gives a stream for each command instead, so that a script
/// draws the same however it is split into runs.
pub(crate) fn rng(seed: Option<u64>, revision: u32) -> StdRng {
    let Some(seed) = seed else { return StdRng::from_rng(&mut rand::rng()) };
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&revision.to_le_bytes());
    StdRng::from_seed(key)
}
