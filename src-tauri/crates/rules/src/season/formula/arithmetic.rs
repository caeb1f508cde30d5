//! What the signs and functions of a formula mean. `libm` gives the same result on every computer.

use std::any::TypeId;

use rhai::Engine;
use serde::Serialize;
use specta::Type;

use crate::season::Points;

pub(super) const FUNCTIONS: [&str; 12] =
    ["if", "sqrt", "ln", "log10", "round", "floor", "ceil", "abs", "min", "max", "and", "or"];

const MAX_POINTS: f64 = 1e9;
/// For `min`, `max`, `and` and `or`.
const MAX_ARGUMENTS: usize = 10;
/// As in Rhai, for `||` and `&&`. A power binds more tightly than `*`, which has 180.
const PRECEDENCES: [(&str, u8); 3] = [("or", 30), ("and", 60), ("to_the", 190)];

/// Why a formula has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum NoValue {
    DividesByZero,
    /// The root of a negative number, or the logarithm of zero.
    Undefined,
    TooLarge,
}

/// Like a spreadsheet's cell, it may hold an error, which spreads to whatever uses it. True is 1, and false is 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Number(pub(super) Result<f64, NoValue>);

impl Number {
    pub(super) fn of(value: f64) -> Self {
        Self(match value {
            _ if value.is_nan() => Err(NoValue::Undefined),
            _ if value.is_infinite() => Err(NoValue::TooLarge),
            _ => Ok(value),
        })
    }

    fn map(self, function: impl FnOnce(f64) -> Self) -> Self {
        self.0.map_or(self, function)
    }

    fn with(self, other: Self, function: impl FnOnce(f64, f64) -> f64) -> Self {
        self.map(|one| other.map(|other| Self::of(function(one, other))))
    }
}

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

pub(super) fn engine(max_depth: usize) -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(max_depth);
    for (operator, precedence) in PRECEDENCES {
        engine.register_custom_operator(operator, precedence).expect("it is no keyword, and has a precedence");
    }
    engine.register_fn("number", |digits: &str| Number::of(digits.parse().unwrap_or(f64::NAN)));

    let unary: [(&str, Unary); 9] = [
        ("+", |x| x),
        ("-", |x| -x),
        ("fn_sqrt", libm::sqrt),
        ("fn_ln", |x| if x > 0.0 { libm::log(x) } else { f64::NAN }),
        ("fn_log10", |x| if x > 0.0 { libm::log10(x) } else { f64::NAN }),
        ("fn_round", |x| round(x, 0.0)),
        ("fn_floor", |x| tidy(x).floor()),
        ("fn_ceil", |x| tidy(x).ceil()),
        ("fn_abs", f64::abs),
    ];
    for (name, function) in unary {
        engine.register_fn(name, move |x: Number| x.map(|x| Number::of(function(x))));
    }

    let (and, or): (Binary, Binary) = (|x, y| (x != 0.0 && y != 0.0).into(), |x, y| (x != 0.0 || y != 0.0).into());
    let binary: [(&str, Binary); 13] = [
        ("+", |x, y| x + y),
        ("-", |x, y| x - y),
        ("*", |x, y| x * y),
        ("to_the", libm::pow),
        ("==", |x, y| (tidy(x) == tidy(y)).into()),
        ("!=", |x, y| (tidy(x) != tidy(y)).into()),
        ("<", |x, y| (tidy(x) < tidy(y)).into()),
        ("<=", |x, y| (tidy(x) <= tidy(y)).into()),
        (">", |x, y| (tidy(x) > tidy(y)).into()),
        (">=", |x, y| (tidy(x) >= tidy(y)).into()),
        ("and", and),
        ("or", or),
        ("fn_round", round),
    ];
    for (name, function) in binary {
        engine.register_fn(name, move |x: Number, y: Number| x.with(y, function));
    }
    engine.register_fn("/", |x: Number, y: Number| match (x.0, y.0) {
        (Ok(_), Ok(0.0)) => Number(Err(NoValue::DividesByZero)),
        _ => x.with(y, |x, y| x / y),
    });
    // An error in the branch that is not taken does no harm.
    engine.register_fn("fn_if", |test: Number, then: Number, otherwise: Number| {
        test.map(|test| if test != 0.0 { then } else { otherwise })
    });

    for (name, function) in [("fn_min", f64::min as Binary), ("fn_max", f64::max), ("fn_and", and), ("fn_or", or)] {
        for arguments in 2..=MAX_ARGUMENTS {
            engine.register_raw_fn(name, vec![TypeId::of::<Number>(); arguments], move |_, values| {
                let values = values.iter().map(|value| value.clone_cast::<Number>());
                Ok(values.reduce(|x, y| x.with(y, function)).unwrap_or(Number::of(f64::NAN)))
            });
        }
    }
    engine
}

pub(super) fn in_points(value: f64) -> Result<Points, NoValue> {
    if value.abs() <= MAX_POINTS { Ok(Points(round(value * 100.0, 0.0) as i64)) } else { Err(NoValue::TooLarge) }
}

/// A half goes up.
fn round(value: f64, decimals: f64) -> f64 {
    let scale = libm::pow(10.0, decimals.trunc());
    (tidy(value * scale) + 0.5).floor() / scale
}

/// Drops the error of binary fractions, so that 0.1 + 0.2 equals 0.3 as it does in a spreadsheet.
fn tidy(value: f64) -> f64 {
    if value.abs() < 1e6 { (value * 1e9).round() / 1e9 } else { value }
}
