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
    pub(crate) make: Arc<Make<C>>,
}

impl<C: 'static> Family<C> {
    /// A family whose cases `make` draws. If it fails, it is asked again with further chance.
    pub fn new(
        name: &'static str,
        make: impl Fn(&mut Draw<'_>) -> Result<C, Invalid> + Send + Sync + 'static,
    ) -> Self {
        Self { name, fit: |size| size, make: Arc::new(make) }
    }

    /// The family has only some sizes, and `fit` turns any size into one of them.
    #[must_use]
    pub fn with_sizes(self, fit: fn(usize) -> usize) -> Self {
        Self { fit, ..self }
    }

    /// The same family, with its cases converted.
    pub(crate) fn map<T>(self, convert: fn(C) -> T) -> Family<T>
    where
        T: 'static,
    {
        let Self { name, fit, make } = self;
        Family { name, fit, make: Arc::new(move |draw| make(draw).map(convert)) }
    }
}

impl<C> fmt::Debug for Family<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Family").field("name", &self.name).finish_non_exhaustive()
    }
}
