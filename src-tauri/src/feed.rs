//! How a window follows the core: it asks what comes after the update that it has, and is answered when there is one.
//!
//! Tauri's channels and events would push instead, but as scripts, and WebKit keeps the text of every script it runs.

use std::sync::atomic::{AtomicU32, Ordering};

use gyoji_club::rules::{Cue, Instant, Span};
use serde::Serialize;
use specta::Type;
use tokio::sync::watch;

/// Waking a window costs more than all else in a beat, so one with no news is told only on every third.
const QUIET_FOR: Span = Span(2_500);

/// One count for every feed, so that a new feed is news to a window that followed an earlier one.
static SEQUENCE: AtomicU32 = AtomicU32::new(1);

/// There is one for every change, and about every three seconds without one.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct Update<F> {
    /// To be given back as `seen`.
    sequence: u32,
    now: Instant,
    /// `None` when nothing has changed.
    frame: Option<F>,
    /// Only the desk gets these, so that no sound plays twice.
    cues: Vec<Cue>,
}

/// Each part has the sequence of the update that brought it. A window that falls behind skips to these.
struct Latest<F> {
    sequence: u32,
    now: Instant,
    frame: Option<(u32, F)>,
    /// The last of each kind.
    cues: Vec<(u32, Cue)>,
}

pub(crate) struct Feed<F> {
    latest: watch::Sender<Latest<F>>,
    told_at: Instant,
}

pub(crate) struct Follower<F>(watch::Receiver<Latest<F>>);

impl<F> Default for Feed<F> {
    fn default() -> Self {
        let latest = Latest { sequence: 0, now: Instant(0), frame: None, cues: Vec::new() };
        Self { latest: watch::Sender::new(latest), told_at: Instant(0) }
    }
}

impl<F: PartialEq> Feed<F> {
    pub(crate) fn push(&mut self, now: Instant, frame: F, cues: Vec<Cue>) {
        self.latest.send_if_modified(|latest| {
            latest.now = now;
            let has_changed = latest.frame.as_ref().is_none_or(|(_, earlier)| *earlier != frame);
            if !has_changed && cues.is_empty() && now - self.told_at < QUIET_FOR {
                return false;
            }
            self.told_at = now;
            latest.sequence = SEQUENCE.fetch_add(1, Ordering::Relaxed);
            if has_changed {
                latest.frame = Some((latest.sequence, frame));
            }
            latest.cues.retain(|(_, earlier)| !cues.contains(earlier));
            latest.cues.extend(cues.into_iter().map(|cue| (latest.sequence, cue)));
            true
        });
    }

    pub(crate) fn follow(&self) -> Follower<F> {
        Follower(self.latest.subscribe())
    }
}

impl<F: Clone> Follower<F> {
    /// A window that has seen nothing gets the frame at once, and no old sound. `None` if the feed ends first.
    pub(crate) async fn after(mut self, seen: Option<u32>) -> Option<Update<F>> {
        let is_new = |sequence: u32| sequence > seen.unwrap_or(0);
        let latest = self.0.wait_for(|latest| is_new(latest.sequence)).await.ok()?;
        let frame = latest.frame.as_ref().filter(|(since, _)| is_new(*since)).map(|(_, frame)| frame.clone());
        let cues =
            latest.cues.iter().filter(|(since, _)| seen.is_some() && is_new(*since)).map(|&(_, cue)| cue).collect();
        Some(Update { sequence: latest.sequence, now: latest.now, frame, cues })
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll<T>(future: impl Future<Output = T>) -> Poll<T> {
        pin!(future).poll(&mut Context::from_waker(Waker::noop()))
    }

    /// `None` while the window has to wait.
    fn ask(feed: &Feed<char>, seen: Option<u32>) -> Option<Update<char>> {
        let Poll::Ready(update) = poll(feed.follow().after(seen)) else { return None };
        Some(update.unwrap())
    }

    fn followed(frame: char) -> (Feed<char>, Option<u32>) {
        let mut feed = Feed::default();
        feed.push(Instant(10_000), frame, Vec::new());
        let seen = ask(&feed, None).map(|update| update.sequence);
        (feed, seen)
    }

    #[test]
    fn a_new_window_gets_the_frame_and_the_present_time_but_no_old_sound() {
        let mut feed = Feed::default();
        feed.push(Instant(10_000), 'a', vec![Cue::Level]);
        feed.push(Instant(11_000), 'a', Vec::new());
        let Update { now, frame, cues, .. } = ask(&feed, None).unwrap();
        assert_eq!((now, frame, cues), (Instant(11_000), Some('a'), Vec::new()));
    }

    #[test]
    fn with_no_news_a_window_hears_only_the_time_and_only_now_and_then() {
        let (mut feed, seen) = followed('a');
        feed.push(Instant(11_000), 'a', Vec::new());
        assert_eq!(ask(&feed, seen), None);
        feed.push(Instant(13_000), 'a', Vec::new());
        let Update { now, frame, .. } = ask(&feed, seen).unwrap();
        assert_eq!((now, frame), (Instant(13_000), None));
    }

    #[test]
    fn a_window_that_fell_behind_gets_the_last_frame_and_each_sound_once() {
        let (mut feed, seen) = followed('a');
        feed.push(Instant(10_001), 'b', vec![Cue::Level, Cue::Move]);
        feed.push(Instant(10_002), 'c', vec![Cue::Move]);
        feed.push(Instant(13_000), 'c', Vec::new());
        let Update { sequence, frame, cues, .. } = ask(&feed, seen).unwrap();
        assert_eq!((frame, cues), (Some('c'), vec![Cue::Level, Cue::Move]));

        feed.push(Instant(13_001), 'd', Vec::new());
        let Update { frame, cues, .. } = ask(&feed, Some(sequence)).unwrap();
        assert_eq!((frame, cues), (Some('d'), Vec::new()));
    }

    #[test]
    fn a_window_is_told_when_its_feed_ends_and_the_next_feed_is_news_to_it() {
        let (feed, seen) = followed('a');
        let waiting = feed.follow().after(seen);
        drop(feed);
        assert_eq!(poll(waiting), Poll::Ready(None));
        let (next, _) = followed('a');
        assert_eq!(ask(&next, seen).unwrap().frame, Some('a'));
    }
}
