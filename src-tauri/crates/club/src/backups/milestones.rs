//! The moments that call for a backup. They are found by comparing each game's phase with the last one seen, since a
//! break or the end of a quiz's time comes with no command. It also keeps this work out of the commands.

use std::collections::BTreeMap;

use gyoji_store::{BackupReason, GameId};

use crate::games::{GameSnapshot, Games};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Waiting,
    Playing,
    Break { period: u32 },
    Over,
}

pub struct Milestones {
    phases: BTreeMap<GameId, Phase>,
    opening: Option<BackupReason>,
}

impl Milestones {
    /// `opening` is why the club was opened, which calls for the first backup.
    pub fn new(games: Games, opening: BackupReason) -> Self {
        Self { phases: phases(games), opening: Some(opening) }
    }

    /// Why a backup is due, if anything has called for one since the last call.
    pub fn passed(&mut self, games: Games) -> Option<BackupReason> {
        let earlier = std::mem::replace(&mut self.phases, phases(games));
        let passed = self.phases.iter().filter_map(|(id, &phase)| match (earlier.get(id), phase) {
            (Some(&before), _) if before == phase => None,
            (None | Some(Phase::Waiting), Phase::Playing) => Some(BackupReason::Start),
            (_, Phase::Break { .. }) => Some(BackupReason::Break),
            // A game that was over when it was first seen has only been opened to be read.
            (Some(_), Phase::Over) => Some(BackupReason::Finish),
            _ => None,
        });
        passed.chain(self.opening.take()).max()
    }
}

/// A demo is not worth a backup, which would push a real one out.
fn phases(games: Games) -> BTreeMap<GameId, Phase> {
    games.all_open().filter(|game| !game.row.is_demo).map(|game| (game.row.id, phase(&game))).collect()
}

fn phase(snapshot: &GameSnapshot) -> Phase {
    if snapshot.state.is_over(snapshot.now) {
        return Phase::Over;
    }
    if snapshot.state.started_at().is_none() {
        return Phase::Waiting;
    }
    match snapshot.poker().map(|poker| poker.clock_view(snapshot.now)) {
        Ok(clock) if clock.level.is_none() => Phase::Break { period: clock.period },
        _ => Phase::Playing,
    }
}
