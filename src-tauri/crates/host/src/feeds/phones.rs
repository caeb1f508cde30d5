//! The feed that the players' phones follow. There may be hundreds, so a command never wakes them itself: it wakes one
//! task, which makes the next snapshot.

use std::sync::Arc;

use gyoji_club::GameId;
use gyoji_club::rules::PlayerId;
use tokio::sync::{Semaphore, SemaphorePermit, watch};
use tokio::time::timeout;

use super::feed::Update;
use super::phone_snapshot::{PhoneSnapshot, PlayerFrame};
use super::{Feeds, QUIET_FOR};
use crate::caller::Caller;

pub(crate) struct Phones {
    snapshot: watch::Sender<Option<Arc<PhoneSnapshot>>>,
    /// One browser of each kind reads the club at a time, so the desk never queues behind a crowd.
    players_turn: Semaphore,
    screens_turn: Semaphore,
}

impl Default for Phones {
    fn default() -> Self {
        Self { snapshot: watch::Sender::new(None), players_turn: Semaphore::new(1), screens_turn: Semaphore::new(1) }
    }
}

impl Phones {
    pub(crate) fn snapshot(&self) -> Option<Arc<PhoneSnapshot>> {
        self.snapshot.borrow().clone()
    }

    pub(crate) fn show(&self, snapshot: Option<PhoneSnapshot>) {
        self.snapshot.send_replace(snapshot.map(Arc::new));
    }

    /// How many phones are waiting for an update.
    pub(crate) fn followers(&self) -> u32 {
        self.snapshot.receiver_count() as u32
    }

    /// `None` for the staff and for this computer's windows, which need not wait.
    pub(crate) async fn turn_for(&self, caller: Caller) -> Option<SemaphorePermit<'_>> {
        match caller {
            Caller::Stranger | Caller::Applicant(_) | Caller::WaitingScreen(_) | Caller::Player => {
                self.players_turn.acquire().await.ok()
            }
            Caller::Screen(_) => self.screens_turn.acquire().await.ok(),
            Caller::Projector(_) | Caller::Floor(_) | Caller::SecondDesk(_) | Caller::MainDesk => None,
        }
    }

    /// `None` if there is nothing to follow.
    pub(crate) async fn after(
        &self,
        feeds: &Feeds,
        seen: Option<u32>,
        game: Option<GameId>,
        player: Option<PlayerId>,
    ) -> Option<Update<PlayerFrame>> {
        let is_news = |snapshot: &Arc<PhoneSnapshot>| Some(snapshot.sequence) != seen;
        let mut snapshots = self.snapshot.subscribe();
        timeout(QUIET_FOR, snapshots.wait_for(|snapshot| snapshot.as_ref().is_some_and(is_news))).await.ok();
        let snapshot = self.snapshot()?;
        Some(Update::silent(
            snapshot.sequence,
            feeds.now()?,
            is_news(&snapshot).then(|| snapshot.frame_for(game, player)),
        ))
    }
}
