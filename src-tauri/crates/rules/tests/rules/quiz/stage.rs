//! A round with a time of its own, and short words for running it. Players are the letters from A.

pub(super) use gyoji_rules::quiz::QuizCommand::{self as Command, *};
pub(super) use gyoji_rules::quiz::{Answer as Verdict, *};
pub(super) use gyoji_rules::*;

pub(super) use crate::night::{A, B, C, D, E, EVENING, MILLISECOND, Numbers, STRANGER, minutes, person, seconds};

pub(super) const SET: QuestionSetId = QuestionSetId(1);

pub(super) fn swedish() -> Settings {
    Settings::of(Format::Swedish10)
}

/// N○M×.
pub(super) fn first_to(win_point: u32, lose_point: u32) -> Settings {
    Settings { win_point, lose_point, ..Settings::of(Format::RightWrong) }
}

pub(super) fn to(win_point: u32, format: Format) -> Settings {
    Settings { win_point, ..Settings::of(format) }
}

/// The format's rule, with the organiser's changes.
pub(super) fn house(format: Format, change: impl FnOnce(Rule) -> Rule) -> Settings {
    let settings = Settings::of(format);
    Settings { rule: settings.base_rule().map(change), ..settings }
}

pub(super) fn adjust(player: PlayerId, points: i32) -> Command {
    Adjust { player, points, crosses: None }
}

pub(super) fn with_places(places: u32, settings: Settings) -> Settings {
    Settings { qualifiers: Some(places), ..settings }
}

pub(super) fn players(count: u32) -> Vec<PlayerId> {
    (1..=count).map(PlayerId).collect()
}

/// `Ao` is correct, `Ax` wrong and `-` through.
pub(super) fn verdict(word: &str) -> Verdict {
    match *word.as_bytes() {
        [letter, b'o'] => Verdict::Correct { player: PlayerId((letter - b'@').into()) },
        [letter, b'x'] => Verdict::Wrong { player: PlayerId((letter - b'@').into()) },
        [b'-'] => Verdict::Through,
        _ => panic!("no answer: {word}"),
    }
}

pub(super) fn answer(word: &str) -> Command {
    verdict(word).into()
}

/// An empty word removes the entry.
pub(super) fn amend(entry: u32, word: &str) -> Command {
    if word.is_empty() { RemoveEntry { entry } } else { AmendEntry { entry, answer: verdict(word) } }
}

pub(super) fn by_hand(players: &[PlayerId]) -> Command {
    BreakTie(TieChoice::Hand { players: players.into() })
}

pub(super) const SUDDEN_DEATH: Command = BreakTie(TieChoice::SuddenDeath);
pub(super) const EARLIER_RANK: Command = BreakTie(TieChoice::EarlierRank);

pub(super) fn marks(marks: &[(PlayerId, i32, Option<i64>)]) -> Command {
    let marked = |&(player, score, tie_break): &(_, _, Option<i64>)| MarkedPaper {
        player,
        score: Some(score),
        tie_break: tie_break.map(Into::into),
        more_tie_breaks: Vec::new(),
    };
    EnterMarks { players: marks.iter().map(marked).collect(), tie_break: None }
}

pub(super) fn letters(players: impl IntoIterator<Item = PlayerId>) -> String {
    players.into_iter().map(|player| char::from(b'@' + player.0 as u8)).collect()
}

pub(super) struct Stage {
    pub(super) record: Record<Quiz>,
    pub(super) now: Instant,
}

pub(super) fn registered(count: u32, settings: Settings) -> Stage {
    let mut stage = Stage::new(settings.into());
    stage.play(RegisterList { players: players(count) });
    stage
}

pub(super) fn running(count: u32, settings: Settings) -> Stage {
    let mut stage = registered(count, settings);
    stage.play(Start);
    stage
}

pub(super) fn scored(count: u32, settings: Settings, words: &str) -> Stage {
    let mut stage = running(count, settings);
    stage.score(words);
    stage
}

/// Giving commands.
impl Stage {
    pub(super) fn new(setup: Setup) -> Self {
        Self { record: Record::new(setup), now: EVENING }
    }

    pub(super) fn decide(&self, command: &Command) -> Result<Vec<Event>, QuizRefusal> {
        self.quiz().decide(command, Context { now: self.now, others: &OtherRounds::default() })
    }

    #[track_caller]
    pub(super) fn play(&mut self, command: Command) -> &mut Self {
        let events = self.decide(&command).unwrap();
        self.record.commit(self.now, self.record.entry_for(events));
        self
    }

    /// Words such as `Ao*3 Bx -`.
    #[track_caller]
    pub(super) fn score(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            for _ in 0..times.parse().unwrap() {
                self.play(answer(word));
            }
        }
        self
    }

    #[track_caller]
    pub(super) fn refuses(&self, command: Command, refusal: impl Into<QuizRefusal>) {
        assert_eq!(self.decide(&command), Err(refusal.into()), "{command:?}");
    }

    pub(super) fn undo(&mut self) -> &mut Self {
        self.record.commit(self.now, self.record.undo().unwrap());
        self
    }

    pub(super) fn redo(&mut self) -> &mut Self {
        self.record.commit(self.now, self.record.redo().unwrap());
        self
    }

    pub(super) fn wait(&mut self, span: Span) -> &mut Self {
        self.now = self.now + span;
        self
    }
}

/// Looking.
impl Stage {
    pub(super) fn quiz(&self) -> &Quiz {
        self.record.state()
    }

    pub(super) fn board(&self) -> Board {
        self.quiz().room_view(&Numbers, self.now)
    }

    pub(super) fn desk(&self) -> QuizDesk {
        self.quiz().desk_view(&Numbers, self.now)
    }

    pub(super) fn status(&self) -> Status {
        self.quiz().status(self.now)
    }

    pub(super) fn standings(&self) -> Vec<Tile> {
        self.quiz().standings(&Numbers, self.now)
    }

    pub(super) fn tile(&self, player: PlayerId) -> Tile {
        self.standings().into_iter().find(|tile| tile.person.id == player).unwrap()
    }

    pub(super) fn risk(&self, player: PlayerId) -> Risk {
        self.tile(player).risk.unwrap()
    }

    /// By seat.
    pub(super) fn points(&self) -> Vec<i32> {
        self.desk().board.tiles.iter().map(|tile| tile.points).collect()
    }

    /// What the board draws on a tile.
    pub(super) fn face(&self, player: PlayerId) -> String {
        let Face { main, detail } = self.tile(player).face;
        format!("{main} {detail}").trim().into()
    }

    /// Both lines of a tile.
    pub(super) fn text(&self, player: PlayerId) -> String {
        let tile = self.tile(player);
        format!("{} | {}", tile.main_line, tile.score_line)
    }

    pub(super) fn ranking(&self) -> String {
        letters(self.standings().iter().map(|tile| tile.person.id))
    }

    pub(super) fn qualifiers(&self) -> String {
        letters(self.standings().iter().filter(|tile| tile.qualifies).map(|tile| tile.person.id))
    }

    pub(super) fn tie(&self) -> Option<(String, u32)> {
        self.desk().board.tie.map(|tie| (letters(tie.players.iter().map(|person| person.id)), tie.places))
    }

    /// The row that the round lets its projector show.
    pub(super) fn row_for_room(&self) -> Option<QuestionRef> {
        let quiz = self.quiz();
        let may_be_seen =
            |&row: &_| quiz.shows_to_room(row) && !quiz.may_still_ask(row, &OtherRounds::default(), self.now);
        quiz.row_just_over().filter(may_be_seen)
    }

    pub(super) fn row_to_read(&self) -> Option<QuestionRef> {
        self.quiz().row_to_read(&OtherRounds::default())
    }

    /// The entries that do not count, by number.
    pub(super) fn void(&self) -> Vec<(u32, Bar)> {
        self.quiz().entries(&Numbers).filter_map(|entry| Some((entry.number, entry.void?))).collect()
    }

    /// What the last command did.
    pub(super) fn story(&self) -> Vec<QuizHappening> {
        self.quiz().story(self.record.events(self.record.revision()), &Numbers, self.now)
    }
}
