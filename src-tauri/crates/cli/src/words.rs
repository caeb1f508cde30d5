//! What scripts call the values of the core's enums.

use gyoji_club::rules::LedgerKind;
use gyoji_club::rules::poker::Status;
use gyoji_club::rules::quiz::QuizStatus;

pub(crate) fn status(status: Status) -> &'static str {
    match status {
        Status::Registering => "registering",
        Status::Starting => "starting",
        Status::Running => "running",
        Status::FinalTable => "final_table",
        Status::HeadsUp => "heads_up",
        Status::Completed => "completed",
        Status::Cancelled => "cancelled",
    }
}

pub(crate) fn ledger_kind(kind: LedgerKind) -> &'static str {
    match kind {
        LedgerKind::BuyIn => "buy_in",
        LedgerKind::ReEntry => "reentry",
        LedgerKind::Refund => "refund",
        LedgerKind::PriceCorrection => "price_correction",
        LedgerKind::Settlement => "settlement",
        LedgerKind::Prize => "prize",
        LedgerKind::PrizeCorrection => "prize_correction",
        LedgerKind::House => "house",
    }
}

pub(crate) fn quiz_status(status: QuizStatus) -> &'static str {
    match status {
        QuizStatus::Registering => "registering",
        QuizStatus::Running => "running",
        QuizStatus::Tied => "tied",
        QuizStatus::SuddenDeath => "sudden_death",
        QuizStatus::Completed => "completed",
        QuizStatus::Cancelled => "cancelled",
    }
}
