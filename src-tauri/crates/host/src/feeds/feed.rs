//! One window's frame and sounds. It keeps no queue, so a follower that stops reading costs nothing.

use std::sync::Arc;

use gyoji_club::rules::{Cue, Instant};
use serde::Serialize;
use specta::Type;

/// What a follower is sent: on every change, and every three seconds if nothing changes.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct Update<F> {
    /// The follower passes this back as `seen` in its next request.
    pub(crate) sequence: u32,
    now: Instant,
    /// `None` when nothing has changed.
    pub(crate) frame: Option<Arc<F>>,
    /// Sounds to play. Projectors get none, so that no sound plays twice, and screens only if the desk says so.
    cues: Vec<Cue>,
}

impl<F> Update<F> {
    pub(super) fn silent(sequence: u32, now: Instant, frame: Option<F>) -> Self {
        Self { sequence, now, frame: frame.map(Arc::new), cues: Vec::new() }
    }
    pub(super) fn has_news(&self) -> bool {
        self.frame.is_some() || !self.cues.is_empty()
    }
}

/// The latest frame and sounds, each with the sequence number at which it arrived. A follower that has fallen behind
/// gets only these.
pub(super) struct Feed<F> {
    sequence: u32,
    frame: Option<(u32, Arc<F>)>,
    /// Only the latest of each kind of sound.
    cues: Vec<(u32, Cue)>,
}

impl<F> Default for Feed<F> {
    fn default() -> Self {
        Self { sequence: 0, frame: None, cues: Vec::new() }
    }
}

impl<F> Feed<F> {
    /// Returns whether the frame has changed or there is a sound to play.
    pub(super) fn push(&mut self, sequence: u32, frame: &Arc<F>, cues: &[Cue]) -> bool
    where
        F: PartialEq,
    {
        self.sequence = sequence;
        let has_changed = self.frame.as_ref().is_none_or(|(_, earlier)| earlier != frame);
        if has_changed {
            self.frame = Some((sequence, Arc::clone(frame)));
        }
        for &cue in cues {
            self.cues.retain(|&(_, earlier)| earlier != cue);
            self.cues.push((sequence, cue));
        }
        has_changed || !cues.is_empty()
    }

    /// A follower that has seen nothing gets the frame, and no old sound.
    pub(super) fn since(&self, seen: Option<u32>, now: Instant) -> Update<F> {
        let frame = self.frame.as_ref().filter(|&&(pushed, _)| seen.is_none_or(|seen| pushed > seen));
        let cues = self.cues.iter().filter(|&&(pushed, _)| seen.is_some_and(|seen| pushed > seen));
        Update {
            sequence: self.sequence,
            now,
            frame: frame.map(|(_, frame)| Arc::clone(frame)),
            cues: cues.map(|&(_, cue)| cue).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feed(pushes: &[(char, &[Cue])]) -> Feed<char> {
        let mut feed = Feed::default();
        for (sequence, &(frame, cues)) in (1..).zip(pushes) {
            feed.push(sequence, &Arc::new(frame), cues);
        }
        feed
    }

    fn news(feed: &Feed<char>, seen: Option<u32>) -> (Option<char>, Vec<Cue>) {
        let Update { frame, cues, .. } = feed.since(seen, Instant(0));
        (frame.map(|frame| *frame), cues)
    }

    #[test]
    fn a_new_follower_gets_the_frame_but_no_old_sound() {
        assert_eq!(news(&feed(&[('a', &[Cue::Level]), ('a', &[])]), None), (Some('a'), vec![]));
    }

    #[test]
    fn an_unchanged_frame_is_not_sent_again() {
        assert_eq!(news(&feed(&[('a', &[]), ('a', &[])]), Some(1)), (None, vec![]));
    }

    #[test]
    fn a_follower_that_fell_behind_gets_the_last_frame_and_each_sound_once() {
        let feed = feed(&[('a', &[]), ('b', &[Cue::Level, Cue::Move]), ('c', &[Cue::Move, Cue::Move]), ('d', &[])]);
        assert_eq!(news(&feed, Some(1)), (Some('d'), vec![Cue::Level, Cue::Move]));
        assert_eq!(news(&feed, Some(3)), (Some('d'), vec![]));
    }
}
