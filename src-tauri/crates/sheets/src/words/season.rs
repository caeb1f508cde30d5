//! The words on a season's sheet.

pub(crate) struct SeasonWords {
    pub standings: &'static str,
    pub players: &'static str,
    pub movement: &'static str,
    pub newcomer: &'static str,
    pub latest: &'static str,
    pub points: &'static str,
    pub counted_games: &'static str,
    pub date: &'static str,
    pub no_games: &'static str,

    // The rule, in sentences
    pub by_table: fn(points: &str) -> String,
    pub by_formula: fn(formula: &str) -> String,
    pub taking_part: fn(points: &str) -> String,
    pub best: fn(games: u32) -> String,
}

pub(super) const ENGLISH: SeasonWords = SeasonWords {
    standings: "Season standings",
    players: "Players",
    movement: "Move",
    newcomer: "New",
    latest: "Last game",
    points: "Points",
    counted_games: "Games counted",
    date: "Date",
    no_games: "No game of this season has finished.",

    by_table: |points| format!("Points from 1st place down: {points}. "),
    by_formula: |formula| format!("Points for place P of N players: {formula}. "),
    taking_part: |points| format!("Taking part adds {points}. "),
    best: |games| format!("Only each player’s best {games} count; a score in brackets is dropped."),
};

pub(super) const JAPANESE: SeasonWords = SeasonWords {
    standings: "シーズン順位表",
    players: "参加人数",
    movement: "変動",
    newcomer: "初",
    latest: "直近",
    points: "ポイント",
    counted_games: "対象ゲーム",
    date: "日時",
    no_games: "このシーズンで終了したゲームはありません。",

    by_table: |points| format!("1位から順のポイント：{points}。"),
    by_formula: |formula| format!("N人中P位のポイント：{formula}。"),
    taking_part: |points| format!("参加ポイントは{points}。"),
    best: |games| format!("各自の上位{games}ゲームを合計します。かっこ内は合計に含みません。"),
};
