//! A contest problem about heaps, from the moves of one heap.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use casetext::{Argument, Signature};
use gamecore::grundy::{self, Grundy, HeapMove, Heaps, Impartial, Nimber, Sum};
use gamecore::{Control, Game, Goal, Oracle, Quickest, Step, Stopped, Value};
use itertools::Itertools;

use super::{About, Contest, Detail, Draw, Invalid, Options, StepOf, Table, TurnOf};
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
    arguments: Vec<Argument>,
    /// The Grundy value of each heap up to the largest, once an explanation has asked for one.
    values: OnceLock<Vec<Nimber>>,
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
    pub fn with_heaps(rules: R, heaps: Vec<usize>) -> Self {
        Self { sum: Sum::new(rules, heaps), arguments: Vec::new(), values: OnceLock::new() }
    }

    /// The moves of one heap.
    pub fn rules(&self) -> &R {
        self.sum.rules()
    }

    fn grundy_values(&self) -> &[Nimber] {
        self.values.get_or_init(|| {
            let (mut grundy, largest) =
                (Grundy::new(self.rules()), self.start().heaps.into_iter().max());
            (0..=largest.unwrap_or(0)).map_while(|heap| grundy.of_heap(&heap).ok()).collect()
        })
    }

    fn value_of_heap(&self, heap: usize) -> Option<Nimber> {
        let listed = self.grundy_values().get(heap).copied();
        listed.or_else(|| Grundy::new(self.rules()).of_heap(&heap).ok())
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

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let (rules, heaps) = R::new(arguments)?;
        Ok(Self { arguments: arguments.to_vec(), ..Self::with_heaps(rules, heaps) })
    }

    fn arguments(&self) -> Vec<Argument> {
        self.arguments.clone()
    }

    fn fast_value(&self) -> Option<Value> {
        Some(if self.rules().mover_wins(&self.start().heaps)? { 1 } else { -1 })
    }

    fn too_large(&self, state: &Heaps<usize>) -> Option<&'static str> {
        self.rules().too_large(&state.heaps)
    }

    fn grundy_value(&self) -> Option<Nimber> {
        let heaps = self.start().heaps;
        let largest = heaps.iter().copied().max().filter(|&heap| heap <= LARGEST_VALUED)?;
        let values = grundy::table(self.rules(), largest, &Control::new()).ok()?;
        Some(heaps.iter().map(|&heap| values[heap]).sum())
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

    fn position(&self, state: &Heaps<usize>) -> Option<String> {
        let noun = if state.heaps.len() == 1 { "Heap" } else { "Heaps" };
        Some(format!("{noun}: {}", state.heaps.iter().format(" ")))
    }

    fn board(&self, state: &Heaps<usize>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let values = state.heaps.iter().filter_map(|&heap| self.value_of_heap(heap));
        let notes = values.map(|value| format!("Grundy: {value}"));
        let board = picture::Heaps::new(state.heaps.iter().copied()).with_notes(notes).draw();
        // The rules in words cannot name moves that a case gives, so a single heap lists its few.
        let board = match self.steps(state).iter().map(|step| &step.play).collect_vec() {
            moves if state.heaps.len() == 1 && (1..=6).contains(&moves.len()) => {
                board.with_headline(format!("Allowed: {}", moves.iter().format(", ")))
            }
            _ => board,
        };
        let largest = self.start().heaps.into_iter().max().unwrap_or(0);
        let splits = self.rules().moves(&largest).any(|(_, parts)| parts.into_iter().count() > 1);
        Some(if splits {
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
        vec![Detail::grundy_values(state.heaps.iter().filter_map(|&heap| self.value_of_heap(heap)))]
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "A heap's value is the smallest number that no move leads to. The player to move \
                    wins unless the xor of the heaps' values is 0.";
        let mut table = Table::new("Grundy values", note, ["Heap", "Value"]);
        let listed = self.grundy_values().iter().enumerate().take(LARGEST_LISTED + 1);
        table.rows.extend(listed.map(|(heap, value)| vec![heap.to_string(), value.to_string()]));
        Ok(vec![table])
    }
}
