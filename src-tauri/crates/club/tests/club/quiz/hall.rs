//! Short words for running quiz rounds in a [`Venue`]. Players have one letter for a name.

pub(super) use gyoji_club::rules::quiz::QuizCommand::*;
pub(super) use gyoji_club::rules::quiz::{Answer as Verdict, *};
pub(super) use gyoji_club::rules::*;
pub(super) use gyoji_club::*;

pub(super) use crate::venue::{ALL, NOW, Venue, minutes};

/// The first correct answer wins, and the first miss is out.
pub(super) fn quickfire(places: u32) -> Settings {
    Settings { win_point: 1, lose_point: 1, qualifiers: Some(places), ..Settings::of(Format::RightWrong) }
}

pub(super) fn swedish() -> Settings {
    Settings::of(Format::Swedish10)
}

pub(super) fn next(sources: &[GameId], groups: u32, settings: Settings) -> NextRound {
    let (name, sources) = ("Next".into(), sources.into());
    NextRound { name, groups, ..NextRound::new("", settings, sources) }
}

pub(super) fn names<'a>(people: impl IntoIterator<Item = &'a Person>) -> String {
    people.into_iter().map(|person| person.name.as_str()).collect::<Vec<_>>().join(" ")
}

/// Empty if there is none.
fn short(question: Option<Question>) -> String {
    question.map(|it| it.question.replace('?', "")).unwrap_or_default()
}

impl Venue {
    pub(super) fn round(&mut self, players: &str, settings: Settings) -> GameId {
        let round = self.games_mut().create::<Quiz>("Heat", settings).unwrap();
        self.games_mut().register_list(round, &players.replace(' ', "\n"), NOW).unwrap();
        round
    }

    pub(super) fn scored(&mut self, players: &str, settings: Settings, words: &str) -> GameId {
        let round = self.round(players, settings);
        self.tell(round, Start).answers(round, words);
        round
    }

    /// Its questions are Q1, Q2 and so on, and its answers A1, A2.
    pub(super) fn numbered_set(&mut self, length: u32) -> QuestionSetId {
        let rows: String = (1..=length).map(|row| format!("{row}\tQ{row}?\tA{row}!\n")).collect();
        self.contests_mut().add_question_set("Set", &rows).unwrap()
    }

    #[track_caller]
    pub(super) fn tell(&mut self, round: GameId, command: QuizCommand) -> &mut Self {
        self.games_mut().play(round, command, NOW).unwrap();
        self
    }

    pub(super) fn id(&self, name: &str) -> PlayerId {
        self.players().members().find(|member| member.person.name == name).unwrap().person.id
    }

    /// `Ao` is correct, `Ax` wrong and `-` through.
    pub(super) fn verdict(&self, word: &str) -> Verdict {
        match word.split_at(word.len() - 1) {
            (name, "o") => Verdict::Correct { player: self.id(name) },
            (name, "x") => Verdict::Wrong { player: self.id(name) },
            _ => Verdict::Through,
        }
    }

    #[track_caller]
    pub(super) fn answers(&mut self, round: GameId, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            self.tell(round, QuizCommand::from(self.verdict(word)));
        }
        self
    }

    #[track_caller]
    pub(super) fn amend(&mut self, round: GameId, entry: u32, word: &str) -> &mut Self {
        self.tell(round, AmendEntry { entry, answer: self.verdict(word) })
    }

    pub(super) fn scorer(&mut self, round: GameId) -> QuizView {
        self.games().quiz_view(round).unwrap()
    }

    pub(super) fn board(&mut self, round: GameId) -> Board {
        self.scorer(round).desk.board
    }

    /// The question of each entry, oldest first, such as `Q1 Q2`.
    pub(super) fn asked(&mut self, round: GameId) -> String {
        let lines = self.games().quiz_entries(round, ALL).unwrap().rows.into_iter().rev();
        lines.map(|line| short(line.question)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn on_the_desk(&mut self, round: GameId) -> String {
        short(self.scorer(round).reading.and_then(|reading| reading.question))
    }

    pub(super) fn on_the_projector(&mut self, round: GameId) -> String {
        short(self.games().quiz_pane(round).unwrap().question_just_over)
    }

    pub(super) fn seats(&mut self, round: GameId) -> String {
        names(self.board(round).tiles.iter().map(|tile| &tile.person))
    }

    pub(super) fn qualifiers(&mut self, round: GameId) -> String {
        names(
            self.games()
                .quiz_standings(round, None)
                .unwrap()
                .tiles
                .iter()
                .filter(|it| it.qualifies)
                .map(|it| &it.person),
        )
    }
}
