//! Puzzle codes: one URL-safe word that holds a whole puzzle.
//!
//! A code is the game's two-letter tag, its format version, a stream of bits at six a character,
//! and two check characters. The bits hold the difficulty, the par, and then the board as its game
//! writes it. Codes open for ever, so what a version means must never change.

use super::{Difficulty, Game, Puzzle};

/// Three times the code of the largest board.
const MAX_LENGTH: usize = 20_000;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const UNGRADED: u32 = 7;

/// Where a game writes its board.
pub struct Writer {
    code: String,
    pending: u64,
    count: u32,
}

impl Writer {
    /// Writes the low `bits` bits of `value`; at most 32.
    pub fn put(&mut self, value: u32, bits: u32) {
        debug_assert!(u64::from(value) >> bits == 0, "{value} does not fit {bits} bits");
        self.pending = self.pending << bits | u64::from(value);
        self.count += bits;
        while self.count >= 6 {
            self.count -= 6;
            self.code.push(char::from(ALPHABET[(self.pending >> self.count) as usize & 63]));
        }
    }

    /// Writes a value in `0..limit`, in as few bits as hold any such value.
    pub fn put_below(&mut self, value: usize, limit: usize) {
        self.put(value as u32, width(limit));
    }

    /// Writes a number under 2³⁰ in Elias gamma code, where small numbers take few bits.
    pub fn put_number(&mut self, value: u32) {
        let bits = (value + 1).ilog2();
        self.put(0, bits);
        self.put(value + 1, bits + 1);
    }
}

/// Where a game reads its board. Every method mirrors one of [`Writer`].
pub struct Reader<'a> {
    /// The code's format, which is at most the game's newest.
    pub version: u8,
    rest: &'a [u8],
    pending: u64,
    count: u32,
}

impl Reader<'_> {
    pub fn take(&mut self, bits: u32) -> Option<u32> {
        while self.count < bits {
            let value = match *self.rest.split_off_first()? {
                letter @ b'A'..=b'Z' => letter - b'A',
                letter @ b'a'..=b'z' => letter - b'a' + 26,
                digit @ b'0'..=b'9' => digit - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return None,
            };
            self.pending = self.pending << 6 | u64::from(value);
            self.count += 6;
        }
        self.count -= bits;
        let value = self.pending >> self.count;
        self.pending &= (1 << self.count) - 1;
        Some(value as u32)
    }

    pub fn take_below(&mut self, limit: usize) -> Option<usize> {
        self.take(width(limit)).map(|value| value as usize).filter(|&value| value < limit)
    }

    pub fn take_number(&mut self) -> Option<u32> {
        for bits in 0..=30 {
            if self.take(1)? == 1 {
                return Some((1 << bits | self.take(bits)?) - 1);
            }
        }
        None
    }
}

fn width(limit: usize) -> u32 {
    usize::BITS - limit.saturating_sub(1).leading_zeros()
}

/// Ends a code with its check characters. They are letters or digits, so that a link that ends
/// with a code is not cut short. The modulus is a prime, so one wrong character always shows.
pub fn seal(mut code: String) -> String {
    const PRIME: u64 = 3833;
    let sum = code.as_bytes().chunks(6).fold(1, |sum, chunk| {
        chunk.iter().fold(sum, |sum, &byte| sum * 131 + u64::from(byte)) % PRIME
    }) as usize;
    code.push(char::from(ALPHABET[sum / 62]));
    code.push(char::from(ALPHABET[sum % 62]));
    code
}

impl<G: Game> Puzzle<G> {
    pub fn code(&self) -> String {
        let mut out = Writer { code: String::with_capacity(64), pending: 0, count: 0 };
        out.code.push_str(G::TAG);
        out.code.push(char::from(b'0' + G::code_version(&self.board)));
        out.put(self.difficulty.map_or(UNGRADED, |difficulty| difficulty as u32), 3);
        out.put_number(self.par.map_or(0, |par| par + 1));
        G::encode(&self.board, &mut out);
        out.put(0, (6 - out.count) % 6);
        seal(out.code)
    }

    /// `None` unless `code` is a whole, undamaged code of this game.
    pub fn decode(code: &str) -> Option<Self> {
        let (body, _) = code.split_at_checked(code.len().checked_sub(2)?)?;
        if code.len() > MAX_LENGTH || seal(body.to_owned()) != code {
            return None;
        }
        let (digit, rest) = body.strip_prefix(G::TAG)?.as_bytes().split_first()?;
        let version =
            digit.checked_sub(b'0').filter(|version| (1..=G::CODE_VERSION).contains(version))?;
        let mut bits = Reader { version, rest, pending: 0, count: 0 };
        let difficulty = match bits.take(3)? {
            UNGRADED => None,
            grade => Some(G::level(*Difficulty::ALL.get(grade as usize)?)?.difficulty),
        };
        let par = bits.take_number()?.checked_sub(1);
        let board = G::decode(&mut bits)?;
        (bits.rest.is_empty() && bits.pending == 0).then_some(Self { board, difficulty, par })
    }
}
