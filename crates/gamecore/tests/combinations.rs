//! Binomials and subsets against counting by hand.

use gamecore::combinations::{Subset, binomial, subsets};
use itertools::{Itertools, iproduct};

#[test]
fn subsets_come_in_numeric_order_with_their_ranks() {
    for (n, k) in iproduct!(0..=10, 0..=11) {
        let expected = (0..1_u64 << n).filter(|bits| bits.count_ones() as usize == k).collect_vec();
        assert_eq!(subsets(n, k).map(Subset::bits).collect_vec(), expected);
        assert_eq!(binomial(n, k), Some(expected.len() as u64));
        for (rank, subset) in (0..).zip(subsets(n, k)) {
            assert_eq!((subset.rank(), Subset::unrank(k, rank)), (rank, Some(subset)));
        }
    }
}

#[test]
fn the_ends_of_the_range_do_not_overflow() {
    assert_eq!([0, 1, 63, 64, 65].map(|k| subsets(64, k).count()), [1, 64, 64, 1, 0]);
    let count = 1_832_624_140_942_590_534;
    assert_eq!(binomial(64, 32), Some(count));
    assert_eq!(Subset::unrank(32, count - 1), Some(Subset::from_bits(u64::MAX << 32)));
    assert_eq!(Subset::unrank(32, count), None);
    assert_eq!(binomial(1000, 998), Some(499_500));
    assert_eq!(binomial(68, 34), None);
}
