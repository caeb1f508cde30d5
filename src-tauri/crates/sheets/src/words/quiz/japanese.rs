use gyoji_rules::quiz::{Format, PaperTieBreak, Settings};

use super::QuizWords;
use crate::Round;
use crate::figures::grouped;
use crate::quiz::tie_break_text;

pub(in crate::words) const WORDS: QuizWords = QuizWords {
    players: "参加人数",
    questions: "出題数",
    qualifiers: "通過枠",
    rule,
    not_started_notice: "このラウンドはまだ始まっていません。",
    tied_notice: "通過ラインで同点のため、結果は確定していません。",
    cancelled_notice: "このラウンドは中止されました。",
    result: "成績",
    correct: "正解",
    wrong: "誤答",
    penalty: "失点",
    points: "ポイント",

    place: "最終順位",
    qualified: "通過",
    yes: "通過",
    score: "得点",
    tie_break: "タイブレーク",
    rates_by_tier: "段階別の正解率",
    tiers: ["0問正解時", "1〜2問正解時", "3〜5問正解時", "6問以上正解時"],
    everyone: "全体",

    score_sheet: "スコアシート",
    legend: "○ 正解　× 誤答　( ) 訂正により無効　枠つきは勝ち抜け・失格が決まった解答です。",
    seats: |first, last| format!("{first}〜{last}番席"),
    bands_note: "表ごとに、その席の人が解答した問題を載せています。解答者のいない問題は最初の表にあります。",
    question: "問",
    notes: "備考",
    through: "スルー",
    void: "無効",
    removed: "取り消し",
    amended: "訂正",
    sudden_death: "サドンデス",
    finished_at: "勝ち抜け・失格の問題",
};

fn rule(Round { settings, goal, .. }: &Round) -> String {
    let Settings { win_point: win, lose_point: lose, .. } = *settings;
    let format = match settings.format {
        Format::Swedish10 => {
            format!("Swedish10：{win}問正解で勝ち抜け、{lose}失点以上で失格。誤答の失点は正解数に応じて1〜4。")
        }
        Format::RightWrong => format!("{win}○{lose}×：{win}問正解で勝ち抜け、{lose}問誤答で失格。"),
        Format::Streak => format!(
            "連答付き{win}○{lose}×：{win}ptで勝ち抜け、{lose}問誤答で失格。連答は2pt{}。",
            if settings.double_ends_streak { "で、連答権はそこで消滅" } else { "" }
        ),
        Format::UpDown => format!("アップダウン：{win}ptで勝ち抜け、{lose}問誤答で失格。誤答すると0ptに戻る。"),
        Format::NByN => {
            format!("{win} by {win}：正解数×（{win}－誤答数）が{}以上で勝ち抜け、{lose}問誤答で失格。", grouped(*goal))
        }
        Format::Freeze => format!("フリーズ：{win}問正解で勝ち抜け。k回目の誤答でk問休み。"),
        Format::Divide => {
            format!("ディバイド：10ptから始め、{win}ptで勝ち抜け。正解で+10pt、k回目の誤答で得点をkで割る。")
        }
        Format::Paper => return paper_rule(settings.paper_tie_break),
    };
    let options = [
        settings.miss_leaves_open.then(|| "誤答後も他の人は解答できる。".to_owned()),
        settings.out_ranks_last.then(|| "失格者は下位。".to_owned()),
        settings.question_limit.map(|limit| format!("{limit}問限定。")),
        settings.time_limit_minutes.map(|minutes| format!("制限時間{minutes}分。")),
    ];
    options.into_iter().flatten().fold(format, |rule, option| rule + &option)
}

fn paper_rule(tie_break: PaperTieBreak) -> String {
    let better = match tie_break {
        PaperTieBreak::Higher => "大きい".to_owned(),
        PaperTieBreak::Lower => "小さい".to_owned(),
        PaperTieBreak::Nearest { to } => format!("{}に近い", tie_break_text(to)),
    };
    format!("ペーパー：得点の高い順。同点の場合はタイブレークが{better}順。")
}
