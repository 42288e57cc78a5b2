//! The standard library's sorts, each built once and for speed.
//!
//! Called directly, a sort is built anew for every type and order, at some five kilobytes each, and
//! runs as slowly as the crate that calls it. These sort the places of the items instead.

use std::cmp::Ordering;

#[inline(never)]
pub fn numbers(numbers: &mut [i64]) {
    numbers.sort_unstable();
}

/// Equal items keep their order.
pub fn by_key<T>(items: &mut [T], key: impl Fn(&T) -> i64) {
    let mut places: Vec<_> = items.iter().map(key).zip(0..).collect();
    sort_places(&mut places, None);
    rearrange(items, &mut places);
}

/// Equal items keep their order.
pub fn by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    let mut places: Vec<_> = (0..items.len()).map(|place| (0, place)).collect();
    sort_places(&mut places, Some(&|a, b| order(&items[a], &items[b])));
    rearrange(items, &mut places);
}

/// By their keys, unless there is an `order` of the items at those places.
#[inline(never)]
fn sort_places(places: &mut [(i64, usize)], order: Option<&dyn Fn(usize, usize) -> Ordering>) {
    places.sort_by(|a, b| order.map_or_else(|| a.0.cmp(&b.0), |order| order(a.1, b.1)));
}

/// Brings to each place the item that `sources` names for it, one cycle of moves at a time.
fn rearrange<T>(items: &mut [T], sources: &mut [(i64, usize)]) {
    for start in 0..items.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place].1, place);
            if source == start || source == place {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn both_sorts_agree_with_the_standard_stable_one() {
        let mut stream = crate::random::stream(1, 0);
        for len in 0..200 {
            let items: Vec<(i64, usize)> =
                (0..len).map(|tag| (stream.random_range(-9..9), tag)).collect();
            let [mut expected, mut keyed, mut compared] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key(&mut keyed, |item| item.0);
            by(&mut compared, |a, b| a.0.cmp(&b.0));
            assert_eq!([keyed, compared], [expected.clone(), expected]);
        }
    }
}
