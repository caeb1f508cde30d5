use chrono::{Datelike, NaiveDateTime, Weekday};

use super::Words;
use crate::figures::grouped;

pub(super) static WORDS: Words = Words {
    played_at,
    printed_at: |time| time.format("%Y年%-m月%-d日 %H:%M 印刷").to_string(),
    name: "氏名",
    buy_in: "参加費",
    place: "順位",
    prize: "プライズ",
    ordinal: |place| format!("{}位", grouped(place)),

    results: "結果",
    entries: "エントリー数",
    players_left: "残り人数",
    prize_pool: "プライズ総額",
    affiliation: "所属",
    re_entries: "リエントリー",
    tied: |place| format!("同率{}位", grouped(place)),
    still_playing: "プレイ中",
    in_play_notice: "進行中のため、結果は確定していません。",
    cancelled_notice: "このトーナメントは中止されました。",
    seeded_notice: "固定シードで抽選しました。抽選結果はランダムではなく、再現できます。",
    no_results: "エントリーはありません。",

    seating_by_name: "座席表（名前順）",
    seating_by_table: "座席表（テーブル順）",
    table: "テーブル",
    seat: "シート",
    no_seats: "着席しているプレイヤーはいません。",

    structure: "ストラクチャー",
    starting_chips: "スタートチップ",
    table_size: "テーブル人数",
    seats: |count| format!("{count}人"),
    late_registration: "レイトレジスト",
    re_entry: "リエントリー",
    through_level: |level| format!("レベル{level}終了まで"),
    re_entry_terms: |limit, level| format!("最大{limit}回、レベル{level}終了まで"),
    none: "なし",
    everyone_antes: "全員が支払う",
    big_blind_antes: "BBアンティ",
    level: "レベル",
    small_blind: "SB",
    big_blind: "BB",
    ante: "アンティ",
    minutes: "時間（分）",
    elapsed: "経過時間",
    break_period: "休憩",
    registration_closes: "レイトレジスト締切",
    re_entry_closes: "リエントリー締切",
    registration_and_re_entry_close: "レイトレジスト・リエントリー締切",
    payouts: "プライズ（現在のエントリー数による）",
    no_levels: "レベルがありません。",

    paid_places: ["1位", "2位", "3位"],
    sit_and_go: "Sit & Go",
    multiplier: "倍率",
    rating: "レート",
    rated: "対象",
    unrated: "対象外",
    rating_before: "開始時レート",
    rating_change: "変動",
    rating_after: "終了時レート",
    multipliers_and_prizes: "倍率とプライズ",
    chance: "確率",
    stack_depths: "各レベルでのスタートチップ（BB換算）",

    leaderboard: "ランキング",
    rank: "順位",
    games: "ゲーム数",
    wins: "優勝回数",
    no_ratings: "終了したレート対象のゲームはありません。",

    evening: "当日の収支",
    finished_games: "終了したゲーム",
    time: "開始",
    game: "ゲーム",
    winner: "優勝",
    house: "ハウス",
    nets: "プレイヤーとハウスの収支",
    buy_ins: "参加費合計",
    prizes: "プライズ合計",
    net: "収支",
    total: "合計",
    no_games: "この日に終了したSit & Goはありません。",

    quiz: super::quiz::japanese::WORDS,
};

fn played_at(time: NaiveDateTime) -> String {
    let weekday = match time.weekday() {
        Weekday::Mon => '月',
        Weekday::Tue => '火',
        Weekday::Wed => '水',
        Weekday::Thu => '木',
        Weekday::Fri => '金',
        Weekday::Sat => '土',
        Weekday::Sun => '日',
    };
    format!("{}（{weekday}）{}", time.format("%Y年%-m月%-d日"), time.format("%H:%M"))
}
