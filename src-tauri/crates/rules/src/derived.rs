//! A value that follows from the rest of a game's state.

use std::sync::OnceLock;

/// It is worked out when first asked for, so a replay of many commands pays for it once and not for each.
#[derive(Debug, Default, Clone)]
pub(crate) struct Derived<T>(OnceLock<T>);

impl<T> Derived<T> {
    pub(crate) fn get(&self, derive: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(derive)
    }

    /// Use this where updating the value is cheaper than computing it again.
    pub(crate) fn if_known(&mut self) -> Option<&mut T> {
        self.0.get_mut()
    }

    pub(crate) fn forget(&mut self) {
        self.0.take();
    }
}

/// Two states are equal whether or not the value has been computed yet.
impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}
