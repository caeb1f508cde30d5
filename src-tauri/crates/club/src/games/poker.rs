//! Deciding a poker game's commands, with the checks that need to know the club's other games.

use gyoji_rules::mtt::{self, MttCommand, MttRefusal};
use gyoji_rules::poker::{Context, CorrectionPreview};
use gyoji_rules::sng::{self, SngCommand};
use gyoji_rules::{AnyCommand, ByGame, Game, Instant, PlayerId, Refusal, Slice};
use gyoji_store::GameId;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Games;
use super::command_options::CommandOptions;
use super::snapshot::GameSnapshot;
use crate::{Problem, Result};

impl Games<'_> {
    /// Whose place, prize or bounties a command would change. It changes nothing.
    pub fn preview(&self, id: GameId, command: impl Into<AnyCommand>, slice: Slice) -> Result<CorrectionPreview> {
        let snapshot = self.snapshot(id)?;
        let (names, now) = (snapshot.roster, snapshot.now);
        let options = CommandOptions { despite_other_games: true, despite_open_entries: true, at: None };
        match command.into() {
            ByGame::Mtt(command) => {
                let events = self.decide_tournament(&snapshot, &command, now, options)?;
                Ok(snapshot.state.mtt()?.preview_events(&events, names, now, slice))
            }
            ByGame::Sng(command) => {
                let events = self.decide_sit_and_go(&snapshot, &command, now, options)?;
                Ok(snapshot.state.sng()?.preview_events(&events, names, now, slice))
            }
            ByGame::Quiz(_) => Err(Refusal::NotInThisGame.into()),
        }
    }

    pub(super) fn decide_tournament(
        &self,
        snapshot: &GameSnapshot,
        command: &MttCommand,
        now: Instant,
        options: CommandOptions,
    ) -> Result<Vec<mtt::Event>> {
        let mtt = snapshot.state.mtt()?;
        let festival = self.festival(snapshot)?;
        let events = self.with_context(snapshot, now, |context| match &festival {
            Some(festival) if !mtt.is_flight() => festival.decide(command, context),
            _ => mtt.decide(command, context),
        })?;
        if let Some(festival) = festival.filter(|_| mtt.is_flight()) {
            festival.check_step(snapshot.row.id.0, mtt, &events)?;
        }
        if let MttCommand::ChangeSettings { settings, .. } = command {
            self.check_pots(settings, Some((snapshot.row.id, mtt.settings())))?;
        }
        if !options.despite_open_entries && mtt.ends_early_with(&events, now) {
            return Err(MttRefusal::EndsWithEntriesOpen.into());
        }
        // Nobody takes a seat in a game that these events leave finished.
        let finishes = events.iter().any(|event| matches!(event, mtt::Event::Finished { .. }));
        if !options.despite_other_games && !finishes {
            // The director was asked about an alternate when they joined the list. Asking again would hold up the
            // elimination that seats them.
            let seated = events.iter().flat_map(mtt::Event::newly_seated).filter(|&player| !mtt.is_waiting(player));
            self.check_free(snapshot, &seated.collect::<Vec<_>>())?;
        }
        Ok(events)
    }

    pub(super) fn decide_sit_and_go(
        &self,
        snapshot: &GameSnapshot,
        command: &SngCommand,
        now: Instant,
        options: CommandOptions,
    ) -> Result<Vec<sng::Event>> {
        let sng = snapshot.state.sng()?;
        let events = self.with_context(snapshot, now, |context| sng.decide(command, context))?;
        if !options.despite_other_games {
            self.check_free(snapshot, &events.iter().flat_map(sng::Event::newly_seated).collect::<Vec<_>>())?;
        }
        Ok(events)
    }

    pub(super) fn with_context<T>(
        &self,
        snapshot: &GameSnapshot,
        now: Instant,
        decide: impl FnOnce(Context) -> T,
    ) -> T {
        let tables_elsewhere = &self.beside(snapshot).flat_map(|(_, other)| other.tables_in_use()).collect();
        let rng = &mut rng(self.state.seed, snapshot.open.record.revision());
        decide(Context { now, rng, seeded: self.state.seed.is_some(), tables_elsewhere })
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

/// A cryptographic generator, keyed by the system. A seed gives a stream for each command instead, so that a script
/// draws the same however it is split into runs.
pub(crate) fn rng(seed: Option<u64>, revision: u32) -> StdRng {
    let Some(seed) = seed else { return StdRng::from_rng(&mut rand::rng()) };
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&revision.to_le_bytes());
    StdRng::from_seed(key)
}
