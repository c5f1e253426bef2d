//! The solver for games in which positions recur. Its essay is the documentation of [`Retrograde`].

mod graph;
mod verdict;

use std::fmt;
use std::hash::Hash;

use crate::budget::{Budget, bytes_of};
use crate::control::Control;
use crate::game::{Game, Step, Value, end_outcome};
use crate::oracle::Oracle;
use crate::stopped::Stopped;
use crate::table::Table;
use graph::Graph;
use verdict::Verdict;

/// Solves a [`Game`] in which positions can recur, and only the [end](Game::end_value) scores.
///
/// Endless play is worth 0. So an end above 0 is a win for the maximiser, one below 0 is a win for
/// the minimiser, and everything else is a draw.
///
/// Where there are cycles a search cannot go forwards, because a state's value may depend on itself.
/// This solver lists every reachable state with the moves that lead to it, and then works backwards
/// from the ends by two rules:
///
/// - A state is won for its mover as soon as one move leads to a state that is won for them.
/// - A state is lost for its mover once the last of its moves turns out to lose. Each state counts
///   its *ways out*, the moves that are not yet known to.
///
/// When neither rule applies any more, each state that is left has no winning move and still has a
/// way out. Both sides can stay among those states for ever, so they are drawn.
///
/// ```text
///   A ⇄ B → C → end, worth 1      Alice moves at A and C, and Bob at B.
/// ```
///
/// Here C is won for Alice, which takes one of the two ways out of B. The other leads to A, which is
/// never settled. Bob keeps going back, and A and B are worth 0.
///
/// The order of the work does the rest. Dead ends are passed back first, and only take ways out
/// away. Larger wins go before smaller ones, so the first win that a state hears of is its largest,
/// and the last loss is its smallest. Of equal wins the nearer go first, so the winner gets the
/// quickest way and the loser the slowest. A winner who follows these
/// [moves to the end](Oracle::moves_to_end), as analysis does, never goes round in circles.
///
/// Each move is visited once forwards and at most once backwards, and takes 8 bytes meanwhile.
pub struct Retrograde<'a, G: Game> {
    game: &'a G,
    control: Control,
    /// For each state, the place of its verdict.
    places: Table<G::State, usize>,
    verdicts: Vec<Verdict>,
    states_valued: u64,
}

impl<'a, G: Game<State: Eq + Hash>> Retrograde<'a, G> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        let (control, places) = (Control::new(), Table::new());
        Self { game, control, places, verdicts: Vec::new(), states_valued: 0 }
    }

    /// Puts the solver under `control`.
    ///
    /// The memory limit is checked before each growth of a table, and does not count heap memory
    /// that the states themselves own. Progress has no total.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if a move has points.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }

    /// How many states have been valued so far. After [`solve`](Self::solve) this is the number of
    /// reachable states, up to [symmetry](Game::canonical).
    pub fn states_valued(&self) -> u64 {
        self.states_valued
    }

    fn verdict(&mut self, state: &G::State) -> Result<Verdict, Stopped> {
        let state = self.game.canonical(state.clone());
        if let Some(place) = self.places.get(&state) {
            return Ok(self.verdicts[place]);
        }
        let first_place = self.verdicts.len();
        let survey = Survey {
            game: self.game,
            budget: Budget::new(&self.control, bytes_of(&self.verdicts)),
            places: &mut self.places,
            verdicts: &mut self.verdicts,
            graph: Graph::default(),
            unopened: Vec::new(),
        };
        // A survey that is stopped leaves states without verdicts, which must not be found again.
        self.states_valued = survey
            .run(state, self.states_valued)
            .inspect_err(|_| self.places.retain(|place| place < first_place))?;
        Ok(self.verdicts[first_place])
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for Retrograde<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        match self.verdict(state)? {
            Verdict::Impossible => Err(Stopped::Impossible),
            Verdict::Won { value, .. } => Ok(value),
            Verdict::Drawn => Ok(0),
        }
    }

    fn moves_to_end(&mut self, state: &G::State) -> Result<Option<u64>, Stopped> {
        Ok(match self.verdict(state)? {
            Verdict::Won { moves, .. } => Some(moves.into()),
            Verdict::Impossible | Verdict::Drawn => None,
        })
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> Clone for Retrograde<'_, G> {
    fn clone(&self) -> Self {
        let (places, verdicts) = (self.places.clone(), self.verdicts.clone());
        Self { control: self.control.clone(), places, verdicts, ..*self }
    }
}

impl<G: Game> fmt::Debug for Retrograde<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Retrograde")
            .field("states_valued", &self.states_valued)
            .finish_non_exhaustive()
    }
}

/// The forward pass, which lists the states that no earlier question has reached.
///
/// The verdict of node `n` of its graph will stand `n` places after the verdicts known before.
struct Survey<'a, G: Game> {
    game: &'a G,
    budget: Budget<'a>,
    places: &'a mut Table<G::State, usize>,
    verdicts: &'a mut Vec<Verdict>,
    graph: Graph,
    /// The nodes whose moves are not yet listed.
    unopened: Vec<(u32, G::State)>,
}

impl<G: Game<State: Eq + Hash>> Survey<'_, G> {
    /// Gives a verdict to all that `root` leads to, and returns `states_valued` with those added.
    fn run(mut self, root: G::State, mut states_valued: u64) -> Result<u64, Stopped> {
        self.node_of(root)?;
        while let Some((node, state)) = self.unopened.pop() {
            self.budget.check()?;
            // This stays `None` for a state without moves.
            let mut listed = None;
            self.game.for_each_step(&state, |step| {
                if !matches!(listed, Some(Err(_))) {
                    listed = Some(self.add_move(node, step));
                }
            });
            if listed.transpose()?.is_none() {
                self.graph.settle(node, Verdict::at_end(end_outcome(self.game, &state)));
            }
            self.budget.count(&mut states_valued)?;
        }
        self.graph.solve(&mut self.budget, self.verdicts)?;
        Ok(states_valued)
    }

    fn add_move(&mut self, from: u32, step: Step<G::Move, G::State>) -> Result<(), Stopped> {
        if step.points != 0 {
            return Err(Stopped::MoveWithPoints { points: step.points });
        }
        let to = self.node_of(self.game.canonical(step.next))?;
        self.graph.add_move(&mut self.budget, from, to)
    }

    fn node_of(&mut self, state: G::State) -> Result<u32, Stopped> {
        let (place, first_place) = (self.places.get(&state), self.verdicts.len());
        if let Some(node) = place.and_then(|place| place.checked_sub(first_place)) {
            return Ok(node as u32);
        }
        let node = self.graph.add_node(&mut self.budget, self.game.goal(&state))?;
        if let Some(place) = place {
            // An earlier question has valued this state, so here it serves as an end.
            self.graph.settle(node, self.verdicts[place]);
        } else {
            self.budget.admit_table(self.places.bytes_needed())?;
            self.places.insert(state.clone(), first_place + node as usize)?;
            self.budget.push(&mut self.unopened, (node, state))?;
        }
        Ok(node)
    }
}
