//! Spreads a discovery over the pool that it runs in. Rayon's iterators would do, but they are
//! compiled anew, and slowly, for each use.

use std::ops::Range;

use crate::slots::Slots;

/// `work` on each item, with the results in the items' order.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let slots = Slots::new(items);
    each(0..slots.count(), &|at| slots.fill(at, &work));
    slots.results()
}

fn each(places: Range<usize>, work: &(dyn Fn(usize) + Sync)) {
    if places.len() < 2 {
        return places.for_each(work);
    }
    let middle = places.start.midpoint(places.end);
    rayon_core::join(|| each(places.start..middle, work), || each(middle..places.end, work));
}
