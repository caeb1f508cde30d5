//! A value that follows from the rest of a game's state.

use std::sync::OnceLock;

/// It is worked out when first asked for, so a replay of many commands pays for it once and not for each.
#[derive(Debug, Default, Clone)]
pub(crate) struct Derived<T>(OnceLock<T>);

impl<T> Derived<T> {
    pub(crate) fn get(&self, derive: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(derive)
    }

    /// For a change that is cheaper to follow than to derive afresh.
    pub(crate) fn if_known(&mut self) -> Option<&mut T> {
        self.0.get_mut()
    }

    pub(crate) fn forget(&mut self) {
        self.0.take();
    }
}

/// Whether it has been worked out yet is no part of the state.
impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}
