//! Each solver against the rules played out in full, in code that shares nothing with it.

mod choice;
mod dice;
mod pirate;
mod subaru;
mod yacht;

/// Every list of `length` numbers from 1 to `sides`.
fn tuples(length: usize, sides: i64) -> Vec<Vec<i64>> {
    let grow = |tuple: Vec<i64>| (1..=sides).map(move |next| [&tuple[..], &[next]].concat());
    (0..length).fold(vec![vec![]], |all, _| all.into_iter().flat_map(grow).collect())
}
