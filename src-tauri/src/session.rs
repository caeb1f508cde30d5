//! The open club, and the windows that follow it.

use std::collections::HashMap;
use std::path::Path;

use gyoji_club::rules::Span;
use gyoji_club::{BackupReason, Club, Explained, Failure, Milestones, Problem, system_time};

use crate::awake::Awake;
use crate::backups::BackupNews;
use crate::feed::Feed;
use crate::frames::{DeskFrame, RoomFrame};
use crate::preferences::Memory;
use crate::windows::projectors::ProjectorId;

pub(crate) struct Session {
    pub(crate) club: Club,
    pub(crate) desk: Option<Feed<DeskFrame>>,
    pub(crate) rooms: HashMap<ProjectorId, Feed<RoomFrame>>,
    pub(crate) backups: BackupNews,
    /// A game was just found unreadable, so the others are to be looked at too.
    pub(crate) suspects_damage: bool,
    milestones: Milestones,
    awake: Awake,
}

impl Session {
    /// `why` is the reason for its first backup.
    pub(crate) fn open(folder: &Path, memory: &Memory, why: BackupReason) -> Result<Self, Explained> {
        let mut club = Club::open(folder, system_time(), None)?;
        club.resume_from(memory.last_seen.get());
        let (backups, milestones) = (BackupNews::default(), Milestones::new(&club, why));
        Ok(Self {
            club,
            desk: None,
            rooms: HashMap::new(),
            backups,
            suspects_damage: false,
            milestones,
            awake: Awake::new(),
        })
    }

    /// Closes the club, and gives up what the next session needs to carry on with the same windows.
    pub(crate) fn close(self) -> impl FnOnce(Self) -> Self {
        let Self { desk, rooms, awake, .. } = self;
        move |next| Self { desk, rooms, awake, ..next }
    }

    pub(crate) fn explain(&mut self, failure: Failure) -> Explained {
        self.suspects_damage |= matches!(failure, Failure::Problem(Problem::GameUnreadable { .. }));
        self.club.explain(failure)
    }

    /// None is due before the desk is up.
    pub(crate) fn backup_due(&mut self) -> Option<BackupReason> {
        self.desk.as_ref().and_then(|_| self.milestones.passed(&self.club))
    }

    /// Tells every window how things stand, and returns how soon to do so again.
    pub(crate) fn publish(&mut self, memory: &Memory) -> Span {
        let (club, preferences, stage) = (&mut self.club, memory.preferences.get(), memory.stage.get());
        let pulse = club.pulse();
        self.awake.want(pulse.any_under_way || !stage.projectors.is_empty());

        self.rooms.retain(|&id, feed| {
            let Some(projector) = stage.projectors.iter().find(|projector| projector.id == id) else { return false };
            let frame = RoomFrame {
                language: preferences.language,
                theme: preferences.theme,
                brand: club.brand(),
                edition: club.edition(),
                panes: projector.games.iter().filter_map(|&game| club.pane(game).ok()).collect(),
                shows_seats: projector.shows_seats,
                shows_leaderboard: projector.shows_leaderboard,
                season: projector.season.filter(|&season| club.season(season).is_ok()),
            };
            feed.push(club.now(), frame, Vec::new());
            true
        });
        if let Some(feed) = &mut self.desk {
            let frame = DeskFrame {
                preferences: preferences.clone(),
                brand: club.brand(),
                edition: club.edition(),
                live_games: club.live_games(),
                game: stage.game.and_then(|game| club.game_view(game).ok()),
                projectors: stage.projectors.clone(),
                failure: pulse.failure.map(|failure| club.explain(failure)),
                backups: self.backups.clone(),
                screen_may_sleep: self.awake.was_denied(),
            };
            feed.push(club.now(), frame, pulse.cues);
        }
        pulse.next_in
    }
}
