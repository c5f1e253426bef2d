//! The steps that make a case simpler, and the shrinker that follows from a signature.

use std::iter;
use std::ops::Range;

use itertools::{Itertools, chain};

use super::argument::Argument;
use super::signature::{Parameter, Signature};

/// The arguments that are one step simpler than these and within the judge's limits, boldest first.
pub(crate) fn smaller(signature: &Signature, arguments: &[Argument]) -> Vec<Vec<Argument>> {
    let shorter_together = shorter_together(arguments);
    let each = iter::zip(signature.parameters, arguments).enumerate();
    let one_changed = each.flat_map(|(index, (parameter, argument))| {
        simpler(parameter, argument).into_iter().map(move |changed| {
            let mut arguments = arguments.to_vec();
            arguments[index] = changed;
            arguments
        })
    });
    let is_allowed = |arguments: &Vec<Argument>| {
        iter::zip(signature.parameters, arguments).all(|(it, argument)| it.check(argument).is_ok())
    };
    chain!(shorter_together, one_changed).filter(is_allowed).collect()
}

/// Lists of one length usually describe the same items, so they lose the same places.
fn shorter_together(arguments: &[Argument]) -> Vec<Vec<Argument>> {
    let lens = arguments.iter().map(|argument| argument.list().len());
    let Some(len) = lens.filter(|&len| len > 0).duplicates().next() else { return Vec::new() };
    let keep = |places: Vec<usize>| {
        let cut = |argument: &Argument| match argument.list() {
            list if list.len() == len => Argument::list_of(places.iter().map(|&at| list[at])),
            _ => argument.clone(),
        };
        arguments.iter().map(cut).collect()
    };
    fewer(&(0..len).collect_vec()).map(keep).collect()
}

fn simpler(parameter: &Parameter, argument: &Argument) -> Vec<Argument> {
    let shorter = match argument {
        Argument::Number(_) => Vec::new(),
        Argument::List(list) => fewer(list).map(Argument::List).collect(),
        Argument::Rows(rows) => chain!(fewer(rows), narrower(rows)).map(Argument::Rows).collect(),
    };
    let numbers = argument.numbers();
    let mut lowered = lower(&numbers, parameter.simplest()).map(|it| argument.refilled(it));
    // Once all numbers are equal, most ways to drop one are the same case.
    chain!(lowered.next(), shorter, lowered).collect()
}

/// `rows` less some of their columns.
fn narrower(rows: &[Vec<i64>]) -> Vec<Vec<Vec<i64>>> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let keep = |columns: Vec<usize>| {
        let cut = |row: &Vec<i64>| columns.iter().filter_map(|&at| row.get(at).copied()).collect();
        rows.iter().map(cut).collect()
    };
    fewer(&(0..width).collect_vec()).map(keep).collect()
}

/// `items` less a stretch: each half, each quarter and so on, then any two neighbours, then any
/// one. Two at once keep whose turn it is. At least one item is left.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let len = items.len();
    let halves =
        iter::successors(Some(len / 2), |size| Some(size / 2)).take_while(|&size| size > 2);
    let long = halves.flat_map(move |size| (0..len).step_by(size).map(move |at| at..at + size));
    let short = [2, 1].into_iter().flat_map(move |size| (0..len).map(move |at| at..at + size));
    let stretches =
        long.chain(short).filter(move |stretch| stretch.end <= len && stretch.len() < len);
    stretches.map(|Range { start, end }| [&items[..start], &items[end..]].concat())
}

/// `values` moved towards `simplest`, from either side: all together, and then each alone.
pub fn lower(values: &[i64], simplest: i64) -> impl Iterator<Item = Vec<i64>> {
    // The value that lies `distance` from the simplest, on the same side as `value`.
    let at = move |value: i64, distance: u64| {
        if value < simplest {
            simplest.saturating_sub_unsigned(distance)
        } else {
            simplest.saturating_add_unsigned(distance)
        }
    };
    let distances = values.iter().map(|value| value.abs_diff(simplest)).sorted().dedup();
    let distances = distances.collect_vec();
    let nearest = distances.first().copied().unwrap_or(0);
    let all = |change: &dyn Fn(u64) -> u64| {
        values.iter().map(|&value| at(value, change(value.abs_diff(simplest)))).collect_vec()
    };
    let together = [
        all(&|_| 0),
        all(&|distance| distances.partition_point(|&other| other < distance) as u64),
        all(&|distance| distance / 2),
        all(&|distance| distance - nearest),
        all(&|distance| distance - distance / 8),
        all(&|distance| distance.saturating_sub(1)),
    ];
    let alone = values.iter().enumerate().flat_map(move |(index, &value)| {
        // The whole way, then half of it, an eighth and so on, and last by one.
        let distance = value.abs_diff(simplest);
        let drops = iter::successors(Some(distance / 2), |drop| Some(drop / 4));
        let drops = chain!([distance], drops.take_while(|&drop| drop > 1), [1]);
        drops.filter(move |&drop| drop <= distance).dedup().map(move |drop| {
            let mut lowered = values.to_vec();
            lowered[index] = at(value, distance - drop);
            lowered
        })
    });
    together.into_iter().chain(alone).filter(move |lowered| lowered != values)
}
