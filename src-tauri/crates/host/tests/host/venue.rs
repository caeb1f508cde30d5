//! A host in a folder of its own, and the things that most tests do with it.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use gyoji_club::rules::Span;
use gyoji_club::rules::mtt::Settings;
use gyoji_host::{Caller, Host, ProjectorId, Rejection, System};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::fake_system::FakeSystem;

pub(crate) const PROJECTOR: Caller = Caller::Projector(ProjectorId(1));
/// The length of each of the first levels of the default structure.
pub(crate) const LEVEL: Span = Span::minutes(8);
/// Where a projector's frame has its first game's level.
pub(crate) const PROJECTED_LEVEL: &str = "/panes/0/room/clock/level";
/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Venue {
    runtime: Runtime,
    pub(crate) host: Host,
    pub(crate) system: FakeSystem,
    folder: TempDir,
}

impl Venue {
    /// Its heartbeat is not running, so nothing happens unless the test asks.
    pub(crate) fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub(crate) fn in_folder(folder: TempDir) -> Self {
        let system = FakeSystem::default();
        Self { runtime: Runtime::new().unwrap(), host: Host::new(folder.path().into(), system.clone()), system, folder }
    }

    pub(crate) fn restart(self) -> Self {
        let Self { runtime, host, folder, .. } = self;
        drop((runtime, host));
        Self::in_folder(folder)
    }

    pub(crate) fn start_heartbeat(&self) {
        self.runtime.spawn(self.host.clone().run());
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn ask(&self, caller: Caller, name: &str, arguments: Value) -> Result<Value, Rejection> {
        self.send(caller, name, arguments)()
    }

    /// As a paired device sends it. A refusal is given as its JSON.
    pub(crate) fn ask_with_id(&self, caller: Caller, id: &str, name: &str, arguments: Value) -> Result<Value, Value> {
        match self.runtime.block_on(self.host.ask_with_id(caller, id, name, &arguments)) {
            Ok(reply) => Ok(serde_json::from_str(&reply).unwrap()),
            Err(Rejection::Failed(refusal)) => Err(json!(refusal)),
            Err(Rejection::FailedBefore(refusal)) => Err(serde_json::from_str(&refusal).unwrap()),
            Err(other) => panic!("{name}: {other}"),
        }
    }

    /// Sends a request, and returns a function that waits for its answer.
    pub(crate) fn send(
        &self,
        caller: Caller,
        name: &str,
        arguments: Value,
    ) -> impl FnOnce() -> Result<Value, Rejection> + use<> {
        let ((reply, answer), host, name) = (mpsc::channel(), self.host.clone(), name.to_owned());
        self.runtime.spawn(async move { reply.send(host.ask(caller, &name, &arguments).await).ok() });
        move || Ok(serde_json::from_str(&answer.recv_timeout(PATIENCE).unwrap()?).unwrap())
    }

    #[track_caller]
    pub(crate) fn desk(&self, name: &str, arguments: Value) -> Value {
        self.ask(Caller::MainDesk, name, arguments).unwrap()
    }

    /// The code of the failure that a request from the desk ends in.
    #[track_caller]
    pub(crate) fn failure(&self, name: &str, arguments: Value) -> Value {
        match self.ask(Caller::MainDesk, name, arguments) {
            Err(Rejection::Failed(explained)) => json!(explained.failure)["code"].take(),
            other => panic!("{name} did not fail: {other:?}"),
        }
    }

    /// A running tournament, on the desk and on a new projector.
    pub(crate) fn start_tournament(&self, name: &str) -> Value {
        let game = self.desk("start_clock", json!({ "name": name, "settings": Settings::default(), "players": 9 }));
        self.desk("show_game", json!({ "game": game }));
        self.desk("open_projector", json!({ "game": game }));
        game
    }

    pub(crate) fn skip(&self, time: Span) {
        self.system.state().skipped += time;
    }

    /// A window that has just opened, and has had its first update.
    pub(crate) fn window(&self, caller: Caller) -> Window<'_> {
        let mut window = Window { venue: self, caller, seen: Value::Null, frame: Value::Null, cues: Vec::new() };
        window.update();
        window
    }
}

/// Follows a feed as the UI does.
pub(crate) struct Window<'a> {
    venue: &'a Venue,
    caller: Caller,
    pub(crate) seen: Value,
    pub(crate) frame: Value,
    /// Every sound that it has been told to play.
    pub(crate) cues: Vec<Value>,
}

impl Window<'_> {
    pub(crate) fn update(&mut self) -> Value {
        let name = match self.caller {
            Caller::MainDesk | Caller::SecondDesk(_) => "watch_desk",
            Caller::Floor(_) => "watch_floor",
            Caller::Player => "watch_player",
            _ => "watch_room",
        };
        let update = self.venue.ask(self.caller, name, json!({ "seen": self.seen })).unwrap();
        self.seen = update["sequence"].clone();
        self.cues.extend(update["cues"].as_array().expect("the feed has ended").clone());
        if !update["frame"].is_null() {
            self.frame = update["frame"].clone();
        }
        update
    }

    /// Sets the time to a moment before the end of the level that this projector shows.
    pub(crate) fn skip_to_end_of_level(&self) {
        let until = self.frame["panes"][0]["room"]["clock"]["left"]["until"].as_i64().unwrap();
        self.venue.skip(Span((until - self.venue.system.start_clock()().0 - 100).max(0)));
    }

    /// Follows until the part of the frame at this JSON pointer has that value.
    #[track_caller]
    pub(crate) fn follow_until(&mut self, pointer: &str, value: Value) {
        until(|| {
            self.frame.pointer(pointer) == Some(&value) || {
                self.update();
                false
            }
        });
    }
}

#[track_caller]
pub(crate) fn until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(10));
    }
}
