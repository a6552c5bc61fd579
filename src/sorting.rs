//! Stable sorts that share one copy of the algorithm. The standard library's is compiled anew for
//! each comparison, which over all of the harness's would be a tenth of an install.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each item's key is made once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (a, b) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that sort a list whose items `compare` knows by their first places.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Goes round one cycle. A place that has its item becomes its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::Sorting;

    #[test]
    fn agrees_with_the_standard_sort_on_every_short_list() {
        for length in 0..=5 {
            for number in 0..5u32.pow(length) {
                let digits = (0..length).map(|at| (number / 5u32.pow(at) % 5, at));
                let [mut standard, mut by_key, mut by] =
                    [(); 3].map(|()| Vec::from_iter(digits.clone()));
                standard.sort_by_key(|item| item.0);
                by_key.order_by_key(|item| item.0);
                by.order_by(|a, b| a.0.cmp(&b.0));
                assert_eq!([by_key, by], [standard.clone(), standard]);
            }
        }
    }
}
