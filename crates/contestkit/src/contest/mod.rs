//! What a game supplies, so that it gets every command.
//!
//! A game implements [`Game`] for its rules and [`Contest`] for the rest. Only its [`About`], its
//! [`Signature`] and the two methods that convert from and to the judge's [`Argument`]s are
//! required. The reader, writer, generator and shrinker follow from those.

mod about;
mod advice;
pub(crate) mod drawing;
mod edges;
pub(crate) mod family;
mod heaps;
mod loaded;
mod method;
mod options;
mod presentation;
pub(crate) mod shrink;
pub(crate) mod solver;

use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;

use casetext::{Argument, Returns, Signature};
use gamecore::grundy::Nimber;
use gamecore::{Control, Game, Oracle, Player, Step, Stopped, Turn, Value};

use crate::picture::{Caption, Picture};
pub use about::{About, Endless, Winner};
pub use advice::{Advice, outcome_reason, xor_reason};
pub use family::{Draw, Family, Random, climb};
pub use heaps::{HeapGame, HeapRules, NamedMove};
pub use loaded::{LoadedGame, Playable, Solved};
pub use method::Method;
pub use options::{GameOption, OptionError, Options};
pub use presentation::{Detail, Table, reachable};
pub use shrink::{fewer, lower};
pub use solver::Solver;

/// Why some arguments are not a case of a game. Any error, or a string, converts into it.
pub type Invalid = Box<dyn std::error::Error + Send + Sync>;

/// A legal move of the game `G`, and what comes of it.
pub type StepOf<G> = Step<<G as Game>::Move, <G as Game>::State>;

/// One weighed move of a line of the game `G`.
pub type TurnOf<G> = Turn<<G as Game>::Move, <G as Game>::State>;

/// One case of a contest problem whose rules are a [`Game`].
///
/// `ABOUT` and `new` are required, and a game with a judge also needs `SIGNATURE` and `arguments`.
/// Everything else has a default that follows from those and from the rules, and can be replaced on
/// its own. A move's `Display` is its name in tables, and what a player types.
pub trait Contest: Game<State: Eq + Hash, Move: Display> + Clone + Send + Sync + 'static {
    /// The game's name, and its rules in words.
    const ABOUT: About;

    /// How the judge calls a solution. A game without a judge leaves this out. Its cases are then
    /// positions, each given as the moves made so far, and `new` gets no arguments.
    const SIGNATURE: Signature = Signature::NONE;

    /// The generic solver that searches the rules. It is not used where
    /// [`fast_value`](Self::fast_value) gives the answer, or where the game has its own
    /// [`oracle`](Self::oracle).
    const SOLVER: Solver = Solver::Minimax;

    /// The game's own settings.
    const OPTIONS: &[GameOption] = &[];

    // What is a case?

    /// The case with these arguments. They have the kinds and the order of the signature, and are
    /// within the limits that it [accepts](Signature::accepting).
    ///
    /// # Errors
    /// If they are no case at all, as a graph is none whose edges lead nowhere.
    fn new(arguments: &[Argument], options: &Options) -> Result<Self, Invalid>;

    /// The arguments that [`new`](Self::new) makes this case from. Only a game without a signature may
    /// leave this out.
    fn arguments(&self) -> Vec<Argument> {
        const { assert!(!Self::SIGNATURE.has_judge(), "a game with a signature needs `arguments`") };
        Vec::new()
    }

    /// Checks the judge's limits that a signature cannot state, such as that a total is odd. A case
    /// that breaks them is still solved, but it is never used to test a solution.
    ///
    /// # Errors
    /// The first such limit that it breaks.
    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Ok(())
    }

    // What is its answer?

    /// The game's value by a method that is faster than searching its rules, if there is one. It
    /// gives the answers, while explanations and play still come from the rules.
    fn fast_value(&self) -> Option<Value> {
        None
    }

    /// The game's value, or `None` if every line runs into a dead end. The default takes the
    /// [`fast_value`](Self::fast_value), or else asks the [`oracle`](Self::oracle). Replace it if your
    /// fast method must heed a memory limit or Ctrl-C.
    ///
    /// # Errors
    /// If the solve is stopped.
    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        self.fast_value()
            .map_or_else(|| self.oracle(control)?.outcome(&self.start()), |it| Ok(Some(it)))
    }

    /// What values any state of this case. The default is the [`SOLVER`](Self::SOLVER).
    ///
    /// # Errors
    /// If it is known at once that the solve cannot finish under `control`.
    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(solver::generic_oracle(self, control))
    }

    /// If the game is too large to be worked through from `state`, what would do, as in "at most 20
    /// stones". It is then not played, and only its [`first_turns`](Self::first_turns) are explained.
    /// A game without a judge is not solved either.
    fn too_large(&self, _state: &Self::State) -> Option<&'static str> {
        None
    }

    /// A [`value`](Self::value) as the judge writes it, such as `true` for a win or `-1` for
    /// "impossible". The default follows the signature's [`Returns`].
    fn answer(&self, value: Option<Value>) -> String {
        default_answer(Self::SIGNATURE.returns, value)
    }

    /// The Grundy value of the start, for the command `table`, if whoever cannot move loses and the
    /// value is quick to find.
    fn grundy_value(&self) -> Option<Nimber> {
        None
    }

    // Which cases test a solution?

    /// The kinds of test case. The first should be a plain random one. The defaults draw each
    /// number on its own: evenly, near 0, of any magnitude, at either limit, or at the largest.
    fn families() -> Vec<Family<Self>> {
        // Plain loops are used here and below, because a chain of iterators is compiled for every game.
        let mut families = Vec::new();
        for family in family::argument_families(Self::SIGNATURE, Arc::new(Self::adjust)) {
            families.push(family.and_then(|arguments, options| Self::new(&arguments, options)));
        }
        families
    }

    /// Changes the arguments that a default family has drawn, where chance alone would seldom give a
    /// valid or an interesting case: it can make a total odd, for example. Arguments that are still
    /// not valid are drawn again.
    fn adjust(_arguments: &mut [Argument], _draw: &mut Draw<'_>) {}

    /// Cases that aim at known mistakes. A stress test tries them early, beside the smallest cases
    /// and those at the limits, which follow from the signature.
    fn edge_cases(_options: &Options) -> Vec<Self> {
        Vec::new()
    }

    /// Valid cases that are one step simpler than this, boldest first. No chain of such steps may
    /// go on for ever. The default shortens lists, and moves numbers towards 0.
    fn smaller(&self, options: &Options) -> Vec<Self> {
        let mut cases = Vec::new();
        for arguments in &shrink::smaller(&Self::SIGNATURE, &self.arguments()) {
            if let Ok(case) = Self::new(arguments, options) {
                cases.push(case);
            }
        }
        cases
    }

    // Why is a move right?

    /// Why a move is worth what it is, as a sentence in the terms of the game's [`Method`]. `rest` is
    /// the value of the state that it leads to.
    fn reason(&self, _state: &Self::State, _step: &StepOf<Self>, _rest: Value) -> Option<String> {
        None
    }

    /// Up to `count` turns of perfect play by the fast method. They explain a case that is
    /// [too large](Self::too_large) for the rules.
    fn first_turns(&self, _count: usize) -> Option<Vec<Advice>> {
        None
    }

    // How is play shown?

    /// The move that `text` means in `state`, or the rule that this move breaks. Without either, the
    /// text is matched against the names and captions of the legal moves.
    fn parse_move(&self, _state: &Self::State, _text: &str) -> Option<Result<Self::Move, Invalid>> {
        None
    }

    /// What a move scores for its own player. By default the game's value is the first player's score
    /// less the second's, so the second player scores the opposite of a move's points. In a game that is
    /// won on points, the opponent scores whatever else the points need to add up.
    fn scored(&self, state: &Self::State, step: &StepOf<Self>) -> Value {
        if mover(self, state) == Player::Bob { step.points.saturating_neg() } else { step.points }
    }

    /// Further facts about a move that is played, with the same headings for every move.
    fn details(&self, _state: &Self::State, _step: &StepOf<Self>) -> Vec<Detail> {
        Vec::new()
    }

    /// How a page and the JSON report present a move, and which spots of the [`board`](Self::board) it
    /// touches.
    fn caption(&self, _state: &Self::State, step: &StepOf<Self>) -> Caption {
        Caption::new(&step.play)
    }

    /// A position in a few words, or drawn on several lines, for the terminal, the pages and screen
    /// readers.
    fn position(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// A drawing of a position, usually one of the [ready-made boards](crate::picture). Without one,
    /// the pages show the position in words.
    ///
    /// `line` holds the turns that have led there. A [picture of a whole line](Picture::new) is asked
    /// for only once, at the line's end.
    fn board(&self, _state: &Self::State, _line: &[TurnOf<Self>]) -> Option<Picture> {
        None
    }

    /// Why touching these spots of the board is no move, as a sentence for the player.
    fn why_not(&self, _state: &Self::State, _spots: &[usize]) -> Option<String> {
        None
    }

    /// The tables behind the answer. The default lists the value of every
    /// [`position`](Self::position) of a small case.
    ///
    /// # Errors
    /// If the oracle is stopped.
    fn tables(&self, oracle: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let table = presentation::table_of_values(self, oracle)?;
        Ok(table.into_iter().collect())
    }
}

/// The answer of a game that has this `value`, or none because every line runs into a dead end.
#[inline]
pub(crate) fn default_answer(returns: Returns, value: Option<Value>) -> String {
    let word = match (returns, value) {
        (_, None) => "impossible",
        (Returns::Boolean, Some(value)) => {
            if value > 0 {
                "true"
            } else {
                "false"
            }
        }
        (Returns::Word([word, ..]), Some(1..))
        | (Returns::Word([_, _, word, ..]), Some(0))
        | (Returns::Word([_, word, ..]), _) => word,
        (_, Some(value)) => return value.to_string(),
    };
    word.to_owned()
}

/// Who moves in `state`. Alice stands for the player who opens the game, whatever her goal.
pub(crate) fn mover<C: Contest>(game: &C, state: &C::State) -> Player {
    let is_second = C::ABOUT.has_two_players && game.goal(state) != game.goal(&game.start());
    if is_second { Player::Bob } else { Player::Alice }
}

/// What a move adds to Alice's own score and to Bob's. The last move of Kalah, for example, fills both
/// stores.
pub(crate) fn gains<C: Contest>(game: &C, state: &C::State, step: &StepOf<C>) -> [Value; 2] {
    let (own, is_lead) = (game.scored(state, step), C::ABOUT.winner == Winner::OnPoints);
    match mover(game, state) {
        Player::Alice => [own, if is_lead { own.saturating_sub(step.points) } else { 0 }],
        Player::Bob => [if is_lead { own.saturating_add(step.points) } else { 0 }, own],
    }
}
