//! The moments that call for a backup. They are found by comparing two looks, since a break or a quiz's time limit
//! comes with no command, and so that no command pays for them.

use std::collections::BTreeMap;

use gyoji_store::{BackupReason, GameId};

use crate::Club;
use crate::games::Look;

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
    /// `opening` is the first to be passed: why the club was opened.
    pub fn new(club: &Club, opening: BackupReason) -> Self {
        Self { phases: phases(club), opening: Some(opening) }
    }

    /// Why a backup is due, if anything has called for one since the last look.
    pub fn passed(&mut self, club: &Club) -> Option<BackupReason> {
        let earlier = std::mem::replace(&mut self.phases, phases(club));
        let passed = self.phases.iter().filter_map(|(id, &phase)| match (earlier.get(id), phase) {
            (Some(&before), _) if before == phase => None,
            (None | Some(Phase::Waiting), Phase::Playing) => Some(BackupReason::Start),
            (_, Phase::Break { .. }) => Some(BackupReason::Break),
            // One that was over when it was first seen has only been opened to be read.
            (Some(_), Phase::Over) => Some(BackupReason::Finish),
            _ => None,
        });
        passed.chain(self.opening.take()).max()
    }
}

/// A demo is not worth a backup, which would push a real one out.
fn phases(club: &Club) -> BTreeMap<GameId, Phase> {
    let looks = club.open.keys().filter_map(|&id| club.look_at_open(id).ok());
    looks.filter(|look| !look.row.is_demo).map(|look| (look.row.id, phase(&look))).collect()
}

fn phase(look: &Look) -> Phase {
    if look.state.is_over(look.now) {
        return Phase::Over;
    }
    if look.state.started_at().is_none() {
        return Phase::Waiting;
    }
    match look.poker().map(|poker| poker.clock_view(look.now)) {
        Ok(clock) if clock.level.is_none() => Phase::Break { period: clock.period },
        _ => Phase::Playing,
    }
}
