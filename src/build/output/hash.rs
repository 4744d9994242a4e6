//! Hashes of files, which may be larger than memory.

use std::{fs::File, io::Read, path::Path};
use xxhash_rust::xxh3::{Xxh3, xxh3_64, xxh3_64_with_seed};

/// The seed that makes the hash of a file's bytes depend on its name too.
pub fn seed_of(name: &str) -> u64 {
    xxh3_64(name.as_bytes())
}

pub fn hash_bytes(bytes: &[u8], seed: u64) -> u64 {
    xxh3_64_with_seed(bytes, seed)
}

/// The same for a file's bytes. `None` if it is missing, or cannot be read.
pub fn hash_file(path: &Path, seed: u64) -> Option<u64> {
    // Opening a pipe would wait for ever.
    let mut file = path.is_file().then(|| File::open(path))?.ok()?;
    let (mut hasher, mut buffer) = (Xxh3::with_seed(seed), [0; 1 << 15]);
    loop {
        match file.read(&mut buffer).ok()? {
            0 => return Some(hasher.digest()),
            length => hasher.update(&buffer[..length]),
        }
    }
}
