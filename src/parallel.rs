//! Work on all cores, with its results in order. Rayon's machinery is compiled again for each
//! closure that it is given, which a user who installs has to wait for. Here it is given one.

use rayon::prelude::*;
use std::sync::Mutex;

/// What `work` makes of each item.
pub fn map<'a, I: Sync, T: Send>(items: &'a [I], work: impl Fn(&'a I) -> T + Sync) -> Vec<T> {
    map_indices(items.len(), |index| work(&items[index]))
}

/// What `work` makes of each number below `count`.
pub fn map_indices<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let places: Vec<_> = (0..count).map(|_| Mutex::new(None)).collect();
    for_each_index(count, &|index| {
        let result = work(index);
        *places[index].lock().expect("no holder panics") = Some(result);
    });
    let result = |place: Mutex<_>| place.into_inner().ok().flatten().expect("each place is filled");
    places.into_iter().map(result).collect()
}

fn for_each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(work);
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        let numbers: Vec<u64> = (0..5000).collect();
        let squares: Vec<_> = numbers.iter().map(|number| number * number).collect();
        assert_eq!(super::map(&numbers, |number| number * number), squares);
    }
}
