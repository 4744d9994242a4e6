//! The steps by which orders get their puzzles.

use super::{COMMIT_THE_LOCK, Catalog, Filled, Progress, by_name};
use crate::problem::{Problem, Problems};
use crate::project::Order;

impl Catalog {
    /// Gets every puzzle of `orders` ready.
    pub fn fill(&mut self, orders: &[&Order], progress: &dyn Progress) -> Result<(), Problems> {
        // By name, so that the order in which things are written never decides a repeat.
        let named = by_name(orders.iter().copied().filter(|order| self.is_waiting(order)));
        let orders: Vec<_> = named.values().flatten().collect();

        self.check_conflicts(&orders)?;
        for_each(&orders, |order| self.make_way_for_given(order))?;
        progress.start("puzzles", orders.iter().map(|order| self.waiting(order).count()).sum());
        for_each(&orders, |order| self.unlock(order, progress))?;
        for_each(&orders, |order| self.make_way_for_appointed(order))?;
        for_each(&orders, |order| self.mend(order).map_err(|problem| problem.at(&order.place)))?;
        self.check_twins(&orders)?;

        for (name, orders) in &named {
            let has_new = orders.iter().any(|order| self.is_waiting(order));
            self.filled.insert(name.clone(), Filled { orders: orders.clone(), has_new });
        }
        Problems::gather(named.values().map(|orders| self.check_whole(orders)))?;
        for_each(&orders, |order| self.lock_given(order, progress))?;
        self.generate(&named, progress)
    }

    /// Whether any puzzle of `order` is not ready.
    pub(super) fn is_waiting(&self, order: &Order) -> bool {
        self.waiting(order).next().is_some()
    }

    /// Refuses to add to the lock, where that is not allowed.
    fn check_whole(&self, orders: &[Order]) -> Result<(), Problem> {
        let lacking: usize = orders.iter().map(|order| self.waiting(order).count()).sum();
        if !self.frozen || lacking == 0 {
            return Ok(());
        }
        let message = format!("the lock lacks {lacking} of the puzzles of {}", orders[0].name);
        Err(Problem::new(message).hint(COMMIT_THE_LOCK).at(&orders[0].place))
    }
}

/// Takes a step for every order, and gives the problems of all.
fn for_each<E: Into<Problems>>(
    orders: &[&Order],
    step: impl FnMut(&Order) -> Result<(), E>,
) -> Result<(), Problems> {
    Problems::gather(orders.iter().copied().map(step)).map(drop)
}
