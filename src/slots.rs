//! Items that threads turn into results, each in its own place.

use std::sync::Mutex;

use crate::lock::locked;

pub struct Slots<T, R>(Vec<Mutex<(Option<T>, Option<R>)>>);

impl<T, R> Slots<T, R> {
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self(items.into_iter().map(|item| Mutex::new((Some(item), None))).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn fill(&self, at: usize, work: impl FnOnce(T) -> R) {
        let (item, result) = &mut *locked(&self.0[at]);
        *result = item.take().map(work);
    }

    /// Of those that were filled, in the items' order.
    pub fn results(self) -> Vec<R> {
        self.0.iter().filter_map(|slot| locked(slot).1.take()).collect()
    }
}
