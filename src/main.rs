//! The `puzzlefolio` command.

mod cli;

/// Builds are made of small allocations on every core, which this serves far faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
