//! What every message takes, for the tests that hold the core's codes to their messages.

/// What an argument must be. The English message says so by the function that it hands the argument to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `{ $name }`, which is shown as it is.
    Text,
    /// `NUMBER`, `DIGITS`, `ORDINAL`, or the choice of a plural.
    Number,
    /// The first argument of `MONEY`, in minor units.
    Money,
    /// The second argument of `MONEY`.
    Currency,
    /// `MULTIPLIER`, in hundredths.
    Multiplier,
    /// `DURATION`.
    Span,
    /// `DATETIME`.
    Instant,
    /// `PERSON`: anything with a `name`.
    Person,
    /// `SEAT`: a `table` and a `seat`.
    Seat,
    /// `SETTING`: the name of a message in `settings.ftl`.
    Setting,
    /// `SETTINGS`: a list of those.
    Settings,
    /// `REASON`: why a player moves, which follows `reason_` in `common.ftl`.
    Reason,
}

/// A message's key, and the name and kind of each of its arguments.
pub type Signature = (&'static str, &'static [(&'static str, Kind)]);

/// One for every message.
pub static SIGNATURES: &[Signature] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
