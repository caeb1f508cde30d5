//! Deciding a poker game's commands.

use std::collections::BTreeSet;

use gyoji_rules::mtt::CashAction;
use gyoji_rules::poker::{Command, Context, CorrectionPreview, Poker};
use gyoji_rules::{Instant, PlayerId, Refusal, Slice};
use gyoji_store::{GameId, RosterChange};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::commit::Step;
use super::played::Decided;
use super::snapshot::GameSnapshot;
use super::{Games, GamesMut};
use crate::{Problem, Result};

/// What goes with a command beside the command itself.
#[derive(Debug, Default, Clone, Copy)]
pub struct CommandOptions {
    /// Stands in for the present, as when a night kept on paper is entered afterwards.
    pub at: Option<Instant>,
    /// Seat people even if they are still playing in another tournament.
    pub despite_other_games: bool,
    /// End a satellite even if more could still enter.
    pub despite_open_entries: bool,
}

impl Games<'_> {
    /// Whose place, prize or bounties a command would change. It changes nothing.
    pub fn preview(&self, id: GameId, command: &Command, slice: Slice) -> Result<CorrectionPreview> {
        let snapshot = self.snapshot(id)?;
        let (names, now) = (snapshot.roster, snapshot.now);
        // Seats may be drawn along the way, but no place or prize depends on them.
        let context = Context { now, rng: &mut rng(None, 0), seeded: false, tables_elsewhere: &BTreeSet::new() };
        Ok(match snapshot.poker()? {
            Poker::Mtt(mtt) => mtt.preview_events(&mtt.decide(command, context)?, names, now, slice),
            Poker::Sng(sng) => sng.preview_events(&sng.decide(command, context)?, names, now, slice),
        })
    }

    fn check_free(&self, snapshot: &GameSnapshot, seated: &[PlayerId]) -> Result<()> {
        self.beside(snapshot).try_for_each(|(row, other)| {
            let mut both = seated.iter().filter(|&&player| self.roster.ids_of(player).any(|id| other.is_playing(id)));
            let Some(&player) = both.next() else { return Ok(()) };
            let (tournament, count) = (row.name.clone(), both.fold(1, |count, _| count + 1));
            Err(Problem::PlayingElsewhere { player, tournament, count }.into())
        })
    }
}

impl GamesMut<'_> {
    pub fn play(&mut self, id: GameId, command: &Command, options: CommandOptions) -> Result<u32> {
        let (snapshot, mut command) = (self.read().snapshot(id)?, command.clone());
        let entering = match &mut command {
            Command::Register { players } => snapshot.admit(players)?,
            Command::Cash { action: CashAction::Register { player, .. } } => snapshot.admit([player])?,
            _ => Vec::new(),
        };
        self.play_with_newcomers(id, &command, options, Vec::new())
            .inspect(|_| self.roster.unarchive(self.shared, &entering))
    }

    pub(crate) fn play_with_newcomers(
        &mut self,
        id: GameId,
        command: &Command,
        options: CommandOptions,
        newcomers: impl Into<RosterChange>,
    ) -> Result<u32> {
        let snapshot = self.read().snapshot(id)?;
        let now = snapshot.moment(options.at)?;
        let tables_elsewhere = &self.read().beside(&snapshot).flat_map(|(_, other)| other.tables_in_use()).collect();
        let rng = &mut rng(self.state.seed, snapshot.open.record.revision());
        let context = Context { now, rng, seeded: self.state.seed.is_some(), tables_elsewhere };
        let decided = snapshot.open.record.decide_poker(command, context)?;
        if let (Decided::Mtt(events), Poker::Mtt(mtt)) = (&decided, snapshot.poker()?)
            && !options.despite_open_entries
            && mtt.ends_early_with(events, now)
        {
            return Err(Refusal::EndsWithEntriesOpen.into());
        }
        if !options.despite_other_games {
            // The director was asked about an alternate when they joined the list. Asking again would hold up the
            // elimination that seats them.
            let is_waiting =
                |player| snapshot.state.poker().and_then(Poker::mtt).is_ok_and(|mtt| mtt.is_waiting(player));
            let mut seated = decided.newly_seated();
            seated.retain(|&player| !is_waiting(player));
            self.read().check_free(&snapshot, &seated)?;
        }
        self.commit(id, now, Step::Do(decided), newcomers.into())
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
