//! Union-find: which things have been joined, directly or through others.

/// The numbers below some count, in sets that can only merge.
#[derive(Clone, Debug)]
pub struct Sets {
    /// Each number's parent. A set's root is its own.
    parents: Vec<u32>,
}

impl Sets {
    /// Each number in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    /// The number that stands for `member`'s set.
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            // Skipping to the grandparent halves the way for the next search.
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Merges two members' sets, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
