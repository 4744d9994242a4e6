//! Lives, and their return with time. Times are seconds on the player's own clock.

pub const MOST: u32 = 5;
const HALF_HOUR: u32 = 30 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lives {
    pub left: u32,
    /// When the wait for the next one began. It means nothing while none is missing.
    pub since: u32,
}

impl Lives {
    pub const FULL: Self = Self { left: MOST, since: 0 };

    /// Restores the lives that are due. A clock that was put back starts the wait again, so no
    /// wait is ever longer than half an hour.
    pub fn catch_up(&mut self, now: u32) {
        self.since = self.since.min(now);
        let due = (now - self.since) / HALF_HOUR;
        self.left += due;
        self.since += due * HALF_HOUR;
        if self.left >= MOST {
            *self = Self::FULL;
        }
    }

    pub fn lose_one(&mut self, now: u32) {
        self.catch_up(now);
        if self.left == MOST {
            self.since = now;
        }
        self.left = self.left.saturating_sub(1);
    }

    /// The minutes until the next one, rounded up.
    pub fn minutes_to_wait(self, now: u32) -> u32 {
        HALF_HOUR.saturating_sub(now.saturating_sub(self.since)).div_ceil(60)
    }
}
