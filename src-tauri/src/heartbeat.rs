//! The task that wakes at each boundary of a clock, and otherwise once a second.

use std::mem;
use std::time::{Duration, Instant};

use crate::backups;
use crate::hub::Hub;
use crate::windows::projectors;

/// How often the last-seen time is saved and the monitors are looked at.
const CHORES: Duration = Duration::from_secs(2);

pub(crate) async fn run(hub: Hub) {
    let mut monitors = Vec::new();
    let mut chores_due = Instant::now();
    loop {
        let does_chores = Instant::now() >= chores_due;
        let beat = hub.with(move |session, memory| {
            let next_in = session.publish(memory);
            if does_chores {
                memory.last_seen.set(session.club.last_seen(gyoji_club::wall_time()));
            }
            let next_in = Duration::from_millis(next_in.0.try_into().unwrap_or(0));
            Ok((next_in, session.backup_due(), mem::take(&mut session.suspects_damage)))
        });
        // If the data would not open, the desk is showing why. Its next try wakes this.
        let Ok((next_in, backup_due, suspects_damage)) = beat.await else {
            hub.until_changed().await;
            continue;
        };
        let next_beat = tokio::time::sleep(next_in);
        if let Some(reason) = backup_due {
            tauri::async_runtime::spawn(backups::make_unasked(hub.clone(), reason));
        }
        if suspects_damage {
            tauri::async_runtime::spawn(backups::look_for_unreadable_games(hub.clone()));
        }
        if does_chores {
            chores_due = Instant::now() + CHORES;
            projectors::follow_monitors(&hub, &mut monitors).await;
        }
        tokio::select! {
            () = next_beat => {}
            () = hub.until_changed() => {}
        }
    }
}
