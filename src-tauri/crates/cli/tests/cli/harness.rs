//! Driving the binary.

use std::io::{BufRead, BufReader, Write, read_to_string};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder that holds the data, and in which commands run.
pub(crate) struct Club(TempDir);

impl Club {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Players 1 to `count`, called "Player 1" and so on.
    pub(crate) fn with_players(count: u32) -> Self {
        let club = Self::new();
        let names: Vec<_> = (1..=count).map(|number| format!("Player {number}")).collect();
        club.json(&[vec!["players", "add"], names.iter().map(String::as_str).collect()].concat());
        club
    }

    /// With tournament 1, which nobody has entered yet.
    pub(crate) fn with_tournament(count: u32, settings: Value) -> Self {
        let club = Self::with_players(count);
        club.json(&["new", "mtt", "Friday", "--settings", &settings.to_string()]);
        club
    }

    /// Opens a Sit & Go, and runs it.
    pub(crate) fn sit_and_go(&self, settings: Value) -> Run {
        let created = self.json(&["new", "sng", "Spin", "--settings", &settings.to_string()]);
        self.run_with(&["run", &created["id"].to_string()])
    }

    /// A whole Sit & Go in which players finish in the order given. Returns its last view.
    pub(crate) fn play_sit_and_go(&self, settings: Value, players: [u32; 4]) -> Value {
        let mut run = self.sit_and_go(settings);
        run.register(players);
        run.accept(json!({"op": "start"}));
        run.eliminate([players[3], players[2], players[1]]);
        let view = run.view();
        run.finish();
        view
    }

    /// Opens a quiz's round, and runs it.
    pub(crate) fn quiz(&self, settings: Value) -> Run {
        let created = self.json(&["new", "quiz", "Heat", "--settings", &settings.to_string()]);
        self.run_with(&["run", &created["id"].to_string()])
    }

    /// Adds a question set, and returns what was printed.
    pub(crate) fn add_questions(&self, pasted: &str) -> Value {
        let mut run = self.run_with(&["questions", "add", "Spring"]);
        run.write(pasted.as_bytes());
        run.end_input();
        let created = run.reply();
        assert_eq!(run.finish(), Some(0));
        created
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.command_through(&[], args)
    }

    /// Started by another program, which is given the binary's path.
    pub(crate) fn command_through(&self, starter: &[&str], args: &[&str]) -> Command {
        let words = [starter, &[env!("CARGO_BIN_EXE_gyoji-cli")], args].concat();
        let mut command = Command::new(words[0]);
        command.current_dir(self.0.path()).env("GYOJI_DATA", self.path("data")).args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    #[track_caller]
    pub(crate) fn succeed(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output
    }

    #[track_caller]
    pub(crate) fn json(&self, args: &[&str]) -> Value {
        serde_json::from_slice(&self.succeed(args).stdout).unwrap()
    }

    /// Returns standard error.
    #[track_caller]
    pub(crate) fn fail(&self, args: &[&str]) -> String {
        let output = self.command(args).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Runs tournament 1.
    pub(crate) fn run(&self) -> Run {
        self.run_with(&["run", "1"])
    }

    pub(crate) fn run_with(&self, args: &[&str]) -> Run {
        Run::of(self.command(args))
    }
}

/// A `run` in progress. Each line waits for its reply, so every test also shows that replies are flushed.
pub(crate) struct Run {
    child: Child,
    replies: BufReader<ChildStdout>,
}

/// The next command would find the data in use if this one had not ended yet.
impl Drop for Run {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        // A test that fails may have found a hang.
        if std::thread::panicking() {
            self.child.kill().ok();
        }
        std::io::copy(&mut self.replies, &mut std::io::sink()).ok();
        self.child.wait().ok();
    }
}

impl Run {
    pub(crate) fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    #[track_caller]
    pub(crate) fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "no reply: {}", read_to_string(self.child.stderr.take().unwrap()).unwrap());
        serde_json::from_str(&line).unwrap()
    }

    #[track_caller]
    pub(crate) fn send(&mut self, line: Value) -> Value {
        self.write(format!("{line}\n").as_bytes());
        self.reply()
    }

    #[track_caller]
    pub(crate) fn accept(&mut self, line: Value) -> u64 {
        let reply = self.send(line);
        reply["revision"].as_u64().unwrap_or_else(|| panic!("not accepted: {reply}"))
    }

    /// Returns the error.
    #[track_caller]
    pub(crate) fn refuse(&mut self, line: Value, code: &str) -> Value {
        let mut reply = self.send(line);
        assert_eq!(reply["error"]["code"], code, "{reply}");
        reply["error"].take()
    }

    /// The line is refused, and neither the players, the chips nor the money have changed.
    #[track_caller]
    pub(crate) fn refuse_untouched(&mut self, line: Value, code: &str) {
        let state = |run: &mut Self| {
            let view = run.view();
            (["status", "players", "payouts", "chips_in_play"].map(|field| view[field].clone()), run.cash_sheet())
        };
        let before = state(self);
        self.refuse(line, code);
        assert_eq!(state(self), before);
    }

    /// It has to balance.
    #[track_caller]
    pub(crate) fn cash_sheet(&mut self) -> Value {
        let sheet = self.send(json!({"op": "cash_sheet"}))["cash_sheet"].take();
        let sum = |fields: &[&str]| fields.iter().map(|&field| sheet[field].as_i64().unwrap()).sum::<i64>();
        assert_eq!(sum(&["money_in", "overlay"]), sum(&["prizes", "bounties", "fees", "refunds"]), "{sheet}");
        sheet
    }

    pub(crate) fn register(&mut self, players: impl IntoIterator<Item = u32>) {
        for player in players {
            self.accept(json!({"op": "register", "player": player}));
        }
    }

    pub(crate) fn start_with(&mut self, players: u32) {
        self.register(1..=players);
        self.accept(json!({"op": "start"}));
    }

    /// One hand each.
    pub(crate) fn eliminate(&mut self, players: impl IntoIterator<Item = u32>) {
        for player in players {
            self.accept(json!({"op": "eliminate", "players": [{"player": player}]}));
        }
    }

    /// Such as `o1 x2 -`: player 1 is correct, player 2 is wrong, and a question goes through.
    #[track_caller]
    pub(crate) fn answer(&mut self, answers: &str) {
        for answer in answers.split_whitespace() {
            self.accept(match answer.split_at(1) {
                ("o", player) => json!({"op": "correct", "player": player.parse::<u32>().unwrap()}),
                ("x", player) => json!({"op": "wrong", "player": player.parse::<u32>().unwrap()}),
                _ => json!({"op": "through"}),
            });
        }
    }

    pub(crate) fn view(&mut self) -> Value {
        self.send(json!({"op": "view"}))["view"].take()
    }

    pub(crate) fn player(&mut self, id: u32) -> Value {
        rows(&self.view()["players"]).iter().find(|row| row["player"] == id).unwrap().clone()
    }

    /// One field of every player, in the order of the view.
    pub(crate) fn each_players(&mut self, field: &str) -> Value {
        column(&self.view()["players"], field)
    }

    pub(crate) fn end_input(&mut self) {
        self.child.stdin = None;
    }

    /// Returns the exit code, once every reply has been read.
    #[track_caller]
    pub(crate) fn finish(mut self) -> Option<i32> {
        self.end_input();
        assert_eq!((&mut self.replies).lines().count(), 0, "more replies than lines");
        self.child.wait().unwrap().code()
    }

    /// With SIGKILL. Returns the replies that had been written and not yet read.
    pub(crate) fn kill(mut self) -> usize {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        (&mut self.replies).lines().count()
    }
}

/// Settings whose table has one row, which fixes the multiplier.
pub(crate) fn fixed(buy_in: u32, multiplier: f64) -> Value {
    json!({"buy_in": buy_in, "multipliers": [{"multiplier": multiplier, "weight": 1}]})
}

pub(crate) fn rows(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub(crate) fn column(list: &Value, field: &str) -> Value {
    rows(list).iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected\n{expected}\nin\n{text}");
}
