//! N○M×: N correct answers win, and M misses are out. The other formats differ from this one.

use super::Rule;

pub(super) struct RightWrong;

impl Rule for RightWrong {}
