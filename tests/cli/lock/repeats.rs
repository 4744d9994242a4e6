//! No puzzle comes twice, by whichever way it might.

use super::{LOCK, built, codes};

#[test]
fn a_merged_lock_that_holds_one_puzzle_twice_is_refused() {
    let sandbox = built();
    let (site, book) = (codes(&sandbox, "pipes/"), codes(&sandbox, "book/"));
    sandbox.edit(LOCK, &book[2], &site[0]);
    for command in ["build --locked", "build --only site", "book content/books/one.toml"] {
        sandbox.run(command).fails(&["one puzzle twice", "pipes/easy 1", "5x5 3"]);
    }
    let lock = sandbox.read(LOCK);
    let line = lock.lines().find(|line| line.starts_with("book/") && line.ends_with(&site[0]));
    sandbox.edit(LOCK, line.unwrap(), "").run("build").succeeds().says(&["generated 1"]);
}
