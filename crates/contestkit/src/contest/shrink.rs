//! The steps that make a case simpler, and the shrinker that follows from a signature.

use std::iter;
use std::ops::Range;

use casetext::{Argument, Cells, Edges, Kind, Parameter, Signature};
use itertools::{Itertools, chain};

use super::edges;

/// Each step is a copy of the case. So that a long case does not fill the memory, one kind of step
/// makes copies of about this many numbers in all, and only its boldest ones.
const MOST_NUMBERS: usize = 2_000_000;

/// The arguments that are one step simpler than these and within the judge's limits, boldest first.
pub(crate) fn smaller(signature: &Signature, arguments: &[Argument]) -> Vec<Vec<Argument>> {
    let cells = iter::zip(signature.parameters, arguments).map(|(it, value)| it.cells_of(value));
    let cells = cells.collect_vec();
    let most = (MOST_NUMBERS / cells.iter().flatten().flatten().count().max(1)).max(8);
    let each = iter::zip(signature.parameters, &cells).enumerate();
    // A number that gives a length changes only with its list.
    let one_changed = each.filter(|(_, (it, _))| !signature.is_a_size(it)).flat_map(
        |(index, (parameter, cells))| {
            simpler(parameter, cells, most).into_iter().map(move |changed| {
                let mut arguments = arguments.to_vec();
                arguments[index] = parameter.argument_of(changed);
                arguments
            })
        },
    );
    let steps = chain!(
        fewer_nodes(signature, arguments, most),
        shorter_together(arguments, most),
        one_changed
    );
    steps.filter_map(|step| within_limits(signature, step)).collect()
}

/// `arguments` as they are if the judge could set them, or else with whatever has to follow their change.
fn within_limits(signature: &Signature, mut arguments: Vec<Argument>) -> Option<Vec<Argument>> {
    signature.fit_sizes(&mut arguments);
    if signature.check(&arguments).is_ok() {
        return Some(arguments);
    }
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let given = signature.given(parameter, &arguments);
        arguments[index] = given.argument_of(cut_down(&given, given.cells_of(&arguments[index])));
    }
    signature.check(&arguments).is_ok().then_some(arguments)
}

/// `cells` without what is past the longest length and width of `parameter`. If a number is too large,
/// all close up in their order, so that a permutation stays one.
fn cut_down(parameter: &Parameter, mut cells: Cells) -> Cells {
    let longest = *parameter.lengths().end();
    if parameter.widths().is_some() {
        cells.truncate(longest);
    }
    let widest = parameter.widths().map_or(longest, |widths| *widths.end());
    cells.iter_mut().for_each(|row| row.truncate(widest));
    let (least, most) = parameter.values().into_inner();
    let numbers = cells.concat().into_iter().sorted().dedup().collect_vec();
    if least >= 0 && numbers.first() >= Some(&least) && numbers.last() > Some(&most) {
        for cell in cells.iter_mut().flatten() {
            let rank = numbers.partition_point(|number| number < cell) as i64;
            *cell = if parameter.kind == Kind::Number { most } else { least + rank };
        }
    }
    cells
}

/// A tree or a graph less some of its nodes. A list with an item for each node loses those items.
fn fewer_nodes(signature: &Signature, arguments: &[Argument], most: usize) -> Vec<Vec<Argument>> {
    let edges_at = |(index, parameter): (usize, &Parameter)| {
        let (nodes, pairs) = (signature.given(parameter, arguments).values(), Some(2..=2));
        let are_edges = parameter.edges.is_some() || nodes != parameter.values();
        let is_small = nodes.end().abs_diff(*nodes.start()) < MOST_NUMBERS as u64;
        (are_edges && is_small && parameter.widths() == pairs).then_some((index, nodes))
    };
    let Some((index, nodes)) = signature.parameters.iter().enumerate().find_map(edges_at) else {
        return Vec::new();
    };
    let (parameter, first, nodes) =
        (signature.parameters[index], *nodes.start(), Vec::from_iter(nodes));
    let (edges, is_tree) =
        (parameter.cells_of(&arguments[index]), parameter.edges == Some(Edges::Tree));
    let keep = |kept: Vec<i64>| {
        let places = kept.iter().map(|node| (node - first) as usize).collect_vec();
        let mut arguments = at_places(arguments, nodes.len(), &places);
        arguments[index] = Argument::Rows(edges::among(&edges, &kept, first, is_tree));
        arguments
    };
    fewer(&nodes).take(most).map(keep).filter(|step| step != arguments).collect()
}

/// Lists of one length usually describe the same items, so they lose the same places.
fn shorter_together(arguments: &[Argument], most: usize) -> Vec<Vec<Argument>> {
    let lists = arguments.iter().filter(|argument| !matches!(argument, Argument::Number(_)));
    let lens = lists.map(|list| list.measure() as usize);
    let Some(len) = lens.filter(|&len| len > 0).duplicates().next() else { return Vec::new() };
    let keep = |places: Vec<usize>| at_places(arguments, len, &places);
    fewer(&(0..len).collect_vec()).take(most).map(keep).collect()
}

/// `arguments`, where each list of `len` items keeps only these `places`.
fn at_places(arguments: &[Argument], len: usize, places: &[usize]) -> Vec<Argument> {
    let cut = |argument: &Argument| match argument {
        _ if argument.measure() != len as i64 => argument.clone(),
        Argument::Number(_) => argument.clone(),
        Argument::List(list) => Argument::List(picked(list, places)),
        Argument::Rows(rows) => Argument::Rows(picked(rows, places)),
        Argument::TextRows(rows) => Argument::TextRows(picked(rows, places)),
        Argument::Text(text) => {
            Argument::Text(String::from_iter(picked(&text.chars().collect_vec(), places)))
        }
    };
    arguments.iter().map(cut).collect()
}

fn picked<T: Clone>(items: &[T], places: &[usize]) -> Vec<T> {
    places.iter().filter_map(|&place| items.get(place).cloned()).collect()
}

fn simpler(parameter: &Parameter, cells: &Cells, most: usize) -> Vec<Cells> {
    let shorter = match parameter.kind {
        Kind::Number => Vec::new(),
        Kind::List | Kind::Text => fewer(&cells[0]).take(most).map(|row| vec![row]).collect(),
        Kind::Rows | Kind::TextRows => {
            let one_row = shorter_row(cells).take(if parameter.is_ragged { most } else { 0 });
            chain!(fewer(cells).take(most), narrower(cells, most), one_row).collect()
        }
    };
    let refilled = |numbers: Vec<i64>| {
        let mut numbers = numbers.into_iter();
        cells.iter().map(|row| numbers.by_ref().take(row.len()).collect()).collect()
    };
    let numbers = cells.concat();
    let simplest = 0.clamp(*parameter.values().start(), *parameter.values().end());
    let mut lowered = lower(&numbers, simplest).take(most).map(refilled);
    // Once all numbers are equal, most ways to drop one are the same case.
    chain!(lowered.next(), shorter, lowered).collect()
}

/// `rows` less one number of one row.
fn shorter_row(rows: &Cells) -> impl Iterator<Item = Cells> {
    let places = rows.iter().enumerate().flat_map(|(at, row)| iter::repeat(at).zip(0..row.len()));
    places.map(|(row, column)| {
        let mut rows = rows.clone();
        rows[row].remove(column);
        rows
    })
}

/// `rows` less some of their columns.
fn narrower(rows: &Cells, most: usize) -> Vec<Cells> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let keep = |columns: Vec<usize>| rows.iter().map(|row| picked(row, &columns)).collect();
    fewer(&(0..width).collect_vec()).take(most).map(keep).collect()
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
    // Many games turn on a remainder by 2, 3 or 4. A drop by a multiple of this keeps all three.
    const PERIOD: u64 = 12;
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
        all(&|distance| distance % PERIOD),
        all(&|distance| distance / 2),
        all(&|distance| distance - nearest),
        all(&|distance| distance - distance / 8),
        all(&|distance| distance.saturating_sub(1)),
    ];
    let alone = values.iter().enumerate().flat_map(move |(index, &value)| {
        // The whole way, then nearly that, then half of it, an eighth and so on, and last by one.
        let distance = value.abs_diff(simplest);
        let drops = iter::successors(Some(distance / 2), |drop| Some(drop / 4));
        let drops = chain!(
            [distance, distance - distance % PERIOD],
            drops.take_while(|&drop| drop > 1),
            [1]
        );
        drops.filter(move |&drop| drop <= distance).dedup().map(move |drop| {
            let mut lowered = values.to_vec();
            lowered[index] = at(value, distance - drop);
            lowered
        })
    });
    together.into_iter().chain(alone).filter(move |lowered| lowered != values)
}
