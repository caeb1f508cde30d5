//! The labels by which Tauri knows the windows. A window's label decides its role.

use gyoji_host::{Caller, ProjectorId};

pub(crate) const DESK: &str = "desk";
const PROJECTOR_PREFIX: &str = "projector-";

pub(super) fn of_projector(ProjectorId(number): ProjectorId) -> String {
    format!("{PROJECTOR_PREFIX}{number}")
}

/// `None` for a window that Gyoji did not open, which may send nothing.
pub(crate) fn caller(label: &str) -> Option<Caller> {
    match label.strip_prefix(PROJECTOR_PREFIX) {
        Some(number) => number.parse().ok().map(|number| Caller::Projector(ProjectorId(number))),
        None => (label == DESK).then_some(Caller::MainDesk),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_labels_that_gyoji_gives_have_a_role() {
        assert_eq!(caller(DESK), Some(Caller::MainDesk));
        assert_eq!(caller(&of_projector(ProjectorId(12))), Some(Caller::Projector(ProjectorId(12))));
        for label in ["", "main", "desk-2", "projector-", "projector-desk"] {
            assert_eq!(caller(label), None, "{label}");
        }
    }
}
