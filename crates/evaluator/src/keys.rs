//! Byte strings that name things, and a table that numbers them.

use std::hash::{BuildHasher, Hasher};
use std::sync::OnceLock;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use serde::{Deserialize, Serialize};

/// Appends a number, in one byte if it is small (zigzag LEB128).
#[inline(always)]
pub(crate) fn write(key: &mut Vec<u8>, number: i64) {
    let mut bits = ((number << 1) ^ (number >> 63)) as u64;
    while bits >= 0x80 {
        key.push(bits as u8 | 0x80);
        bits >>= 7;
    }
    key.push(bits as u8);
}

/// Takes the number from the front of a key.
#[inline(always)]
pub(crate) fn read(key: &mut &[u8]) -> i64 {
    let (mut bits, mut shift) = (0, 0);
    while let Some(&byte) = key.split_off_first() {
        bits |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            break;
        }
        shift += 7;
    }
    (bits >> 1) as i64 ^ -((bits & 1) as i64)
}

/// Keys, end to end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Keys {
    #[serde(with = "crate::plain")]
    bytes: Vec<u8>,
    #[serde(with = "crate::plain")]
    ends: Vec<u32>,
}

impl Keys {
    #[inline(always)]
    fn find(&self, numbers: &HashTable<u32>, key: &[u8], hash: u64) -> Option<u32> {
        numbers.find(hash, |&number| are_equal(self.get(number), key)).copied()
    }

    #[inline(always)]
    fn get(&self, number: u32) -> &[u8] {
        let start = if number == 0 { 0 } else { self.ends[number as usize - 1] };
        &self.bytes[start as usize..self.ends[number as usize] as usize]
    }
}

/// Numbers keys from 0 in the order in which they first come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    keys: Keys,
    numbers: HashTable<u32>,
}

#[inline(always)]
fn hash(key: &[u8]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hasher.write(key);
    hasher.finish()
}

/// Keys are a few bytes long, for which a call to `memcmp` would be most of the work.
#[inline(always)]
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

impl Interner {
    pub fn len(&self) -> usize {
        self.keys.ends.len()
    }

    /// The memory that it takes, with room to grow.
    pub fn bytes(&self) -> usize {
        2 * self.keys.bytes.len() + 16 * self.len()
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &[u8] {
        self.keys.get(number)
    }

    #[inline(never)]
    pub fn find(&self, key: &[u8]) -> Option<u32> {
        self.keys.find(&self.numbers, key, hash(key))
    }

    /// Frees the means of looking keys up. After this, only [`get`](Self::get) may be used.
    pub fn seal(&mut self) {
        self.numbers = HashTable::new();
    }

    /// The key's number, and whether it is new.
    #[inline(never)]
    pub fn intern(&mut self, key: &[u8]) -> (u32, bool) {
        let hashed = hash(key);
        if let Some(number) = self.keys.find(&self.numbers, key, hashed) {
            return (number, false);
        }
        let (number, keys) = (self.len() as u32, &mut self.keys);
        keys.bytes.extend_from_slice(key);
        keys.ends.push(keys.bytes.len() as u32);
        self.numbers.insert_unique(hashed, number, |&number| hash(keys.get(number)));
        (number, true)
    }
}

/// Keys that are looked up only by some of those who get them, and so are hashed on first use.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index {
    keys: Keys,
    #[serde(skip)]
    numbers: OnceLock<HashTable<u32>>,
}

impl From<Interner> for Index {
    fn from(Interner { keys, numbers }: Interner) -> Self {
        Self { keys, numbers: numbers.into() }
    }
}

impl Index {
    pub fn get(&self, number: u32) -> &[u8] {
        self.keys.get(number)
    }

    #[inline(never)]
    pub fn find(&self, key: &[u8]) -> Option<u32> {
        let hash_of = |&number: &u32| hash(self.keys.get(number));
        let numbers = self.numbers.get_or_init(|| {
            let mut numbers = HashTable::with_capacity(self.keys.ends.len());
            for number in 0..self.keys.ends.len() as u32 {
                numbers.insert_unique(hash_of(&number), number, hash_of);
            }
            numbers
        });
        self.keys.find(numbers, key, hash(key))
    }
}
