//! Chooses groups that may share a board, by a search that backs up when it is stuck.

/// The earliest `count` of `order` of which each `fits` those chosen before it. `None` if there
/// are none, or none within a budget of steps.
pub fn choose(
    order: &[usize],
    count: usize,
    fits: &dyn Fn(&[usize], usize) -> bool,
) -> Option<Vec<usize>> {
    const STEPS: usize = 200_000;
    let (mut chosen, mut resume_at, mut next) = (Vec::new(), Vec::new(), 0);
    for _ in 0..STEPS {
        if chosen.len() == count {
            return Some(chosen);
        }
        if order.len() - next < count - chosen.len() {
            chosen.pop();
            next = resume_at.pop()?;
            continue;
        }
        if fits(&chosen, order[next]) {
            chosen.push(order[next]);
            resume_at.push(next + 1);
        }
        next += 1;
    }
    None
}
