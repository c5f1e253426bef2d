//! A kind of test case.

use std::fmt;
use std::sync::Arc;

use super::argument::Invalid;
use super::draw::Draw;

type Make<C> = dyn Fn(&mut Draw<'_>) -> Result<C, Invalid> + Send + Sync;

/// A kind of test case, which aims at one kind of mistake.
pub struct Family<C> {
    pub(crate) name: &'static str,
    /// The size that the family makes when it is asked for some size.
    pub(crate) fit: fn(usize) -> usize,
    pub(crate) is_hard: bool,
    pub(crate) make: Arc<Make<C>>,
}

impl<C: 'static> Family<C> {
    /// A family whose cases `make` draws. If it fails, it is asked again with further chance.
    pub fn new(
        name: &'static str,
        make: impl Fn(&mut Draw<'_>) -> Result<C, Invalid> + Send + Sync + 'static,
    ) -> Self {
        Self { name, fit: |size| size, is_hard: false, make: Arc::new(make) }
    }

    /// The family has only some sizes, and `fit` turns any size into one of them.
    #[must_use]
    pub fn with_sizes(self, fit: fn(usize) -> usize) -> Self {
        Self { fit, ..self }
    }

    /// The family searches for telling cases. It is left out of a plain series, and gets most of the
    /// cases at the limit in a [hard](crate::Recipe::is_hard) one.
    #[must_use]
    pub fn hard(self) -> Self {
        Self { is_hard: true, ..self }
    }

    /// The same family, with its cases converted.
    pub fn map<T>(self, convert: fn(C) -> T) -> Family<T>
    where
        T: 'static,
    {
        let Self { name, fit, is_hard, make } = self;
        Family { name, fit, is_hard, make: Arc::new(move |draw| make(draw).map(convert)) }
    }
}

impl<C> fmt::Debug for Family<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Family").field("name", &self.name).finish_non_exhaustive()
    }
}
