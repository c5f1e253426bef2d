//! A contest problem about heaps, from the moves of one heap.

use std::fmt::{self, Display};
use std::iter::zip;
use std::ops::RangeInclusive;
use std::slice;
use std::sync::OnceLock;

use casetext::{Argument, Signature};
use gamecore::grundy::{self, Grundy, HeapMove, Heaps, Impartial, Nimber, Sum};
use gamecore::{Control, Game, Goal, Oracle, Quickest, Step, Stopped, Value};
use itertools::Itertools;

use super::{
    About, Advice, Contest, Detail, Draw, Invalid, Options, StepOf, Table, TurnOf, outcome_reason,
    xor_reason,
};
use crate::picture::{self, Caption, Picture};

/// The most heaps that an explanation may have to copy, over all moves of all positions.
const MOST_WORK: f64 = 5e6;

/// The table of Grundy values stops at this heap.
const LARGEST_LISTED: usize = 100;

/// The Grundy value of a larger heap is not quick to find.
const LARGEST_VALUED: usize = 5000;

/// A contest problem whose rules are [`Impartial`]: whoever cannot move in any heap loses.
///
/// [`HeapGame<Self>`](HeapGame) is then a [`Contest`], which explains itself by Grundy values.
pub trait HeapRules:
    Impartial<Heap = usize, Move: Display> + Clone + Send + Sync + 'static
{
    /// The game's name, and its rules in words.
    const ABOUT: About;

    /// How the judge calls a solution.
    const SIGNATURE: Signature;

    /// The rules and the heaps of the case with these arguments.
    ///
    /// # Errors
    /// As [`Contest::new`].
    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid>;

    /// Whether the player to move wins, by a method that is faster than finding the Grundy value of
    /// every smaller heap, if there is one.
    fn mover_wins(&self, _heaps: &[usize]) -> Option<bool> {
        None
    }

    /// As [`Contest::too_large`]. The default suits moves that never split a heap.
    fn too_large(&self, heaps: &[usize]) -> Option<&'static str> {
        // The order of the heaps does not matter, so the positions are combinations with repetition.
        let largest = heaps.iter().copied().max().unwrap_or(0) as f64;
        let positions: f64 = (1..=heaps.len()).map(|at| largest / at as f64 + 1.0).product();
        let (count, moves) = (heaps.len() as f64, largest * heaps.len() as f64);
        let is_large = positions * moves * count > MOST_WORK;
        is_large.then_some("one heap of up to 2,000, three of up to 40, or six of up to 10")
    }

    /// As [`Contest::reason`], for the move that turns the heaps `before` into those `after`. Without one,
    /// the reason comes from the [table](Contest::tables) of outcomes or of Grundy values.
    fn reason(&self, _before: &[usize], _after: &[usize]) -> Option<String> {
        None
    }

    /// As [`Contest::first_turns`], from these heaps.
    fn first_turns(&self, _heaps: Vec<usize>, _count: usize) -> Option<Vec<Advice>> {
        None
    }

    /// As [`Contest::adjust`].
    fn adjust(_arguments: &mut [Argument], _draw: &mut Draw<'_>) {}

    /// The arguments of each of the [`Contest::edge_cases`].
    fn edge_cases() -> Vec<Vec<Argument>> {
        Vec::new()
    }
}

/// One case of the [`HeapRules`] `R`.
#[derive(Clone, Debug)]
pub struct HeapGame<R: HeapRules> {
    sum: Sum<R>,
    /// The judge's arguments, unless the heaps are the only one.
    arguments: Option<Box<[Argument]>>,
    /// This stays out of the way until an explanation asks for it, since a solve makes very many cases.
    facts: OnceLock<Box<Facts>>,
}

/// What an explanation needs to know of a case.
#[derive(Clone, Debug, Default)]
struct Facts {
    /// The Grundy value of each heap up to the largest.
    values: OnceLock<Vec<Nimber>>,
    has_one_heap: OnceLock<bool>,
}

/// A move in one heap. Its name leaves the heap out if there is only one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove<M> {
    chosen: HeapMove<M>,
    is_only_heap: bool,
}

impl<M: Display> Display for NamedMove<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let HeapMove { heap, play } = &self.chosen;
        if self.is_only_heap { write!(f, "{play}") } else { write!(f, "heap {}: {play}", heap + 1) }
    }
}

impl<R: HeapRules> HeapGame<R> {
    /// The game on these `heaps`, for a [`Variant`](crate::Variant) whose arguments differ from those
    /// of `R`.
    #[inline(always)]
    pub fn with_heaps(rules: R, heaps: Vec<usize>) -> Self {
        Self { sum: Sum::new(rules, heaps), arguments: None, facts: OnceLock::new() }
    }

    /// The moves of one heap.
    pub fn rules(&self) -> &R {
        self.sum.rules()
    }

    /// The heaps at the start.
    fn heaps(&self) -> &[usize] {
        self.sum.heaps()
    }

    fn facts(&self) -> &Facts {
        self.facts.get_or_init(Box::default)
    }

    fn largest_heap(&self) -> usize {
        self.heaps().iter().copied().max().unwrap_or(0)
    }

    fn grundy_values(&self) -> &[Nimber] {
        self.facts().values.get_or_init(|| {
            let mut grundy = Grundy::new(self.rules());
            (0..=self.largest_heap()).map_while(|heap| grundy.of_heap(&heap).ok()).collect()
        })
    }

    fn value_of_heap(&self, heap: usize) -> Option<Nimber> {
        let listed = self.grundy_values().get(heap).copied();
        listed.or_else(|| Grundy::new(self.rules()).of_heap(&heap).ok())
    }

    /// Whether a move can cut the largest heap into several.
    fn splits(&self) -> bool {
        self.rules().moves(&self.largest_heap()).any(|(_, parts)| parts.into_iter().count() > 1)
    }

    /// Whether there is always just one heap, so that its outcome is all that matters.
    fn has_one_heap(&self) -> bool {
        *self.facts().has_one_heap.get_or_init(|| self.heaps().len() == 1 && !self.splits())
    }
}

impl<R: HeapRules> Game for HeapGame<R> {
    type State = Heaps<usize>;
    type Move = NamedMove<R::Move>;

    fn start(&self) -> Heaps<usize> {
        self.sum.start()
    }

    fn goal(&self, state: &Heaps<usize>) -> Goal {
        self.sum.goal(state)
    }

    fn steps(&self, state: &Heaps<usize>) -> Vec<StepOf<Self>> {
        let is_only_heap = state.heaps.len() == 1;
        let named = |Step { play: chosen, points, next }| Step {
            play: NamedMove { chosen, is_only_heap },
            points,
            next,
        };
        self.sum.steps(state).into_iter().map(named).collect()
    }

    fn end_value(&self, state: &Heaps<usize>) -> Value {
        self.sum.end_value(state)
    }

    fn bounds(&self, state: &Heaps<usize>) -> RangeInclusive<Value> {
        self.sum.bounds(state)
    }

    fn canonical(&self, state: Heaps<usize>) -> Heaps<usize> {
        self.sum.canonical(state)
    }
}

impl<R: HeapRules> Oracle<HeapGame<R>> for Grundy<'_, R> {
    fn value(&mut self, state: &Heaps<usize>) -> Result<Value, Stopped> {
        Oracle::<Sum<R>>::value(self, state)
    }
}

impl<R: HeapRules> Contest for HeapGame<R> {
    const ABOUT: About = R::ABOUT.won_at_end();
    const SIGNATURE: Signature = R::SIGNATURE;

    #[inline(always)]
    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let (rules, heaps) = R::new(arguments)?;
        let arguments = (!are_just(arguments, &heaps)).then(|| arguments.into());
        Ok(Self { arguments, ..Self::with_heaps(rules, heaps) })
    }

    fn arguments(&self) -> Vec<Argument> {
        match (&self.arguments, self.heaps()) {
            (None, &[heap]) if !R::SIGNATURE.has_lists() => vec![heap.into()],
            (None, heaps) => vec![heaps.to_vec().into()],
            (Some(arguments), _) => arguments.to_vec(),
        }
    }

    fn fast_value(&self) -> Option<Value> {
        Some(if self.rules().mover_wins(self.heaps())? { 1 } else { -1 })
    }

    fn too_large(&self, state: &Heaps<usize>) -> Option<&'static str> {
        self.rules().too_large(&state.heaps)
    }

    fn grundy_value(&self) -> Option<Nimber> {
        let largest = Some(self.largest_heap()).filter(|&heap| heap <= LARGEST_VALUED)?;
        let values = grundy::table(self.rules(), largest, &Control::new()).ok()?;
        Some(self.heaps().iter().map(|&heap| values[heap]).sum())
    }

    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        R::adjust(arguments, draw);
    }

    fn edge_cases(options: &Options) -> Vec<Self> {
        R::edge_cases().iter().flat_map(|arguments| Self::new(arguments, options)).collect()
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        let grundy: Box<dyn Oracle<Self>> =
            Box::new(Grundy::new(self.rules()).with_control(control));
        Ok(Box::new(Quickest::new(self, grundy).with_control(control)))
    }

    fn reason(&self, state: &Heaps<usize>, step: &StepOf<Self>, _: Value) -> Option<String> {
        let values = |heaps: &[usize]| -> Option<Vec<usize>> {
            heaps.iter().map(|&heap| Some(self.value_of_heap(heap)?.0 as usize)).collect()
        };
        let (before, after) = (&state.heaps[..], &step.next.heaps[..]);
        self.rules().reason(before, after).or_else(|| match after {
            &[left] if self.has_one_heap() => {
                Some(outcome_reason(left, self.value_of_heap(left)?.mover_wins()))
            }
            _ => Some(xor_reason("Grundy values", &values(before)?, &values(after)?)),
        })
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        self.rules().first_turns(self.start().heaps, count)
    }

    fn position(&self, state: &Heaps<usize>) -> Option<String> {
        let noun = if state.heaps.len() == 1 { "Heap" } else { "Heaps" };
        Some(format!("{noun}: {}", state.heaps.iter().format(" ")))
    }

    fn board(&self, state: &Heaps<usize>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let values = state.heaps.iter().filter_map(|&heap| self.value_of_heap(heap));
        let notes = values.filter(|_| !self.has_one_heap()).map(|value| format!("Grundy: {value}"));
        let board = picture::Heaps::new(state.heaps.iter().copied()).with_notes(notes).draw();
        // The rules in words cannot name moves that a case gives, so a single heap lists its few.
        let board = match self.steps(state).iter().map(|step| &step.play).collect_vec() {
            moves if state.heaps.len() == 1 && (1..=6).contains(&moves.len()) => {
                board.with_headline(format!("Allowed: {}", moves.iter().format(", ")))
            }
            _ => board,
        };
        Some(if self.splits() {
            board.with_instruction("Pick the stone at which to cut a heap.")
        } else {
            board
        })
    }

    /// A move touches the first stone that it takes from the heap, or from its first part.
    fn caption(&self, state: &Heaps<usize>, step: &StepOf<Self>) -> Caption {
        let (heap, after) = (step.play.chosen.heap, &step.next.heaps);
        let left = if after.len() < state.heaps.len() { 0 } else { after[heap] };
        Caption::new(&step.play).with_run(picture::Heaps::stones(heap, left..state.heaps[heap]))
    }

    fn details(&self, state: &Heaps<usize>, _: &StepOf<Self>) -> Vec<Detail> {
        if self.has_one_heap() {
            return Vec::new();
        }
        vec![Detail::grundy_values(state.heaps.iter().filter_map(|&heap| self.value_of_heap(heap)))]
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let values = self.grundy_values();
        let listed = &values[..values.len().min(LARGEST_LISTED + 1)];
        if !self.has_one_heap() {
            return Ok(vec![Table::of_grundy_values(self.rules(), listed)]);
        }
        let note = "W if the player who moves from a heap of i wins, and L if not. A heap is W if some \
                    move leads to an L.";
        let letter = |value: Nimber| if value.mover_wins() { "W" } else { "L" }.to_owned();
        Ok(vec![Table::of_array("win", note, 0, entries(self.rules(), listed, letter))])
    }
}

/// Whether `arguments` say no more than these `heaps`.
#[inline]
fn are_just(arguments: &[Argument], heaps: &[usize]) -> bool {
    let numbers = match arguments {
        [Argument::Number(number)] => slice::from_ref(number),
        [Argument::List(list)] => list,
        _ => return false,
    };
    numbers.len() == heaps.len()
        && zip(numbers, heaps).all(|(&number, &heap)| number == heap as i64)
}

impl Table {
    /// The table of the Grundy `values` of the heaps from 0 up, under these `rules`.
    pub fn of_grundy_values(rules: &impl Impartial<Heap = usize>, values: &[Nimber]) -> Self {
        let note = "The Grundy value of size i: the smallest number from 0 up that no move leads to, \
                    where several parts count as the xor of their values. The player to move wins \
                    unless the xor over all parts is 0.";
        Self::of_array("g", note, 0, entries(rules, values, |value| value.to_string()))
    }
}

/// Each heap's value as it is `written`, with the heaps that its moves leave.
fn entries(
    rules: &impl Impartial<Heap = usize>,
    values: &[Nimber],
    written: impl Fn(Nimber) -> String,
) -> Vec<(String, Vec<usize>)> {
    let parts = |heap| rules.moves(&heap).flat_map(|(_, parts)| parts).unique().collect();
    values.iter().enumerate().map(|(heap, &value)| (written(value), parts(heap))).collect()
}
