//! Takes clues from a puzzle for as long as it can do without them.

/// Offers `clues` to `remove`, in order, until none of those left can go. `remove` takes away all of
/// the clues that it is given and says true, or else leaves the puzzle as it was.
///
/// The first clues nearly always go, so they are offered many at a time, and fewer after each
/// refusal. Having fewer clues never helps a solver, so one that had to stay is not offered again.
pub fn thin_out<T>(mut clues: &[T], mut remove: impl FnMut(&[T]) -> bool) {
    let mut at_once = (clues.len() / 4).max(1);
    while !clues.is_empty() {
        let (offered, rest) = clues.split_at(at_once.min(clues.len()));
        if remove(offered) || offered.len() == 1 {
            clues = rest;
        } else {
            at_once = offered.len() / 2;
        }
    }
}
