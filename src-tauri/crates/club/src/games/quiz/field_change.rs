//! When a correction changes who should be in a later round.

use gyoji_rules::quiz::{Context, Quiz, Seed, Status};
use gyoji_rules::{Instant, PlayerId, Refusal};
use gyoji_store::{GameId, RosterChange};

use crate::games::snapshot::GameSnapshot;
use crate::games::{FieldChange, Games, GamesMut};
use crate::{Failure, Problem, Result};

enum Change {
    Reopened { round: String },
    Changed { taken: Vec<PlayerId>, leave: Vec<PlayerId>, join: Vec<Seed> },
}

impl Games<'_> {
    /// How the round's players differ from those whom its sources would now give it.
    pub(crate) fn field_change(&self, snapshot: &GameSnapshot) -> Option<FieldChange> {
        self.change_of_field(snapshot).map(|change| change.named(snapshot))
    }

    /// A round whose source was deleted or cancelled has nothing to be compared with.
    fn change_of_field(&self, snapshot: &GameSnapshot) -> Option<Change> {
        let quiz = snapshot.state.quiz().ok().filter(|quiz| quiz.status(snapshot.now) != Status::Cancelled)?;
        let origin = quiz.origin()?;
        let sources: Vec<GameId> = origin.sources.iter().copied().map(GameId).collect();
        let is_cancelled =
            |source: GameSnapshot| source.state.quiz().is_ok_and(|it| it.status(source.now) == Status::Cancelled);
        if sources.iter().any(|&id| self.snapshot(id).is_ok_and(is_cancelled)) {
            return None;
        }
        let ranking = match self.taken_from(&sources, origin.take) {
            Ok(ranking) => ranking,
            Err(Failure::Problem(Problem::EarlierRoundUnfinished { round })) => {
                return Some(Change::Reopened { round });
            }
            Err(_) => return None,
        };
        let taken: Vec<PlayerId> = ranking.iter().map(|seed| seed.player).collect();
        let is_among = |list: &[PlayerId], player: PlayerId| self.roster.ids_of(player).any(|id| list.contains(&id));
        let is_dropped = |&player: &PlayerId| is_among(&origin.taken, player) && !is_among(&taken, player);
        let leave: Vec<PlayerId> = quiz.players().filter(is_dropped).collect();

        // A group that an earlier correction did not affect still has the old list of who was taken, so the other
        // groups' lists are checked too.
        let groups: Vec<_> = self.groups_with(snapshot).collect();
        let was_taken = |group: &Quiz, player| group.origin().is_some_and(|it| is_among(&it.taken, player));
        let is_new = |player| {
            let is_back = !leave.is_empty() && groups.iter().any(|(_, group)| !was_taken(group, player));
            (is_back || !was_taken(quiz, player)) && groups.iter().all(|(round, _)| round.entered_as(player).is_none())
        };
        let newcomers = ranking.into_iter().filter(|seed| is_new(seed.player));

        // Newcomers go first to the groups that lose someone, one for one. Any group may take the rest.
        let losses = groups.iter().map(|(round, group)| {
            let is_lost =
                |&player: &PlayerId| !is_among(&taken, player) && (was_taken(quiz, player) || was_taken(group, player));
            (round.row.id, group.players().filter(is_lost).count())
        });
        let before: usize = losses.clone().filter(|&(id, _)| id < snapshot.row.id).map(|(_, count)| count).sum();
        let in_all: usize = losses.map(|(_, count)| count).sum();
        let is_ours = |index: usize| (before..before + leave.len()).contains(&index) || index >= in_all;
        let join: Vec<Seed> =
            newcomers.enumerate().filter(|&(index, _)| is_ours(index)).map(|(_, seed)| seed).collect();
        (!leave.is_empty() || !join.is_empty()).then_some(Change::Changed { taken, leave, join })
    }
}

impl GamesMut<'_> {
    /// Takes a player out of one group and seats them in another, in one step. It is outside undo: move them back.
    pub fn move_to_group(&mut self, from: GameId, player: PlayerId, to: GameId) -> Result<()> {
        let games = self.read();
        let (old, new) = (games.snapshot(from)?, games.snapshot(to)?);
        let player = old.entered_as(player).ok_or(Refusal::NotRegistered { player })?;
        if let Some(player) = new.entered_as(player) {
            return Err(Refusal::AlreadyRegistered { player }.into());
        }
        let (beside_old, beside_new) = (games.other_rounds(&old)?, games.other_rounds(&new)?);
        let joined = (new.state.quiz()?, Context { now: new.now, others: &beside_new });
        let [leaving, joining] =
            old.state.quiz()?.move_to_group(player, joined, Context { now: old.now, others: &beside_old })?;
        let shown_name = old.shown_names().get(&player).cloned();
        self.commit_together::<Quiz>([(from, old.now, leaving), (to, new.now, joining)])?;
        // If someone there already goes by that name, they are shown under their own.
        shown_name.into_iter().for_each(|name| _ = self.show_name(to, player, Some(&name)));
        Ok(())
    }
    /// Answers a [`FieldChange`]: `follow` swaps the players, and otherwise they stay as they are.
    pub(in crate::games) fn review_round(&mut self, id: GameId, follow: bool, at: Option<Instant>) -> Result<u32> {
        let snapshot = self.read().snapshot(id)?;

        let (quiz, now) = (snapshot.state.quiz()?, snapshot.moment(at)?);
        let context = Context { now, others: &self.read().other_rounds(&snapshot)? };
        let events = match self.read().change_of_field(&snapshot).ok_or(Refusal::NothingToChange)? {
            Change::Reopened { round } => return Err(Problem::EarlierRoundUnfinished { round }.into()),
            Change::Changed { taken, leave, join } if follow => quiz.review_field(taken, leave, join, context),
            Change::Changed { taken, .. } => quiz.review_field(taken, Vec::new(), Vec::new(), context),
        }?;
        self.commit::<Quiz>(id, now, events, RosterChange::default())
    }
}

impl Change {
    fn named(self, snapshot: &GameSnapshot) -> FieldChange {
        match self {
            Self::Reopened { round } => FieldChange::Reopened { round },
            Self::Changed { leave, join, .. } => {
                let refusal =
                    snapshot.state.quiz().ok().and_then(|quiz| quiz.check_swap(&leave, &join, snapshot.now).err());
                snapshot.changed_field(leave, join.into_iter().map(|seed| seed.player).collect(), refusal)
            }
        }
    }
}
