//! What a game supplies, so that it gets every command.
//!
//! A game implements [`Game`] for its rules and [`Contest`] for the rest. Only its [`About`], its
//! [`Signature`] and the two methods that convert from and to the judge's [`Argument`]s are
//! required. The reader, writer, generator and shrinker follow from those.

mod about;
mod argument;
pub(crate) mod family;
mod heaps;
mod options;
pub(crate) mod parameter;
mod presentation;
pub(crate) mod read;
pub(crate) mod shrink;
pub(crate) mod signature;
pub(crate) mod solver;

use std::fmt::Display;
use std::hash::Hash;

use gamecore::text::{Cases, ReadError};
use gamecore::{Control, Game, Oracle, Player, Step, Stopped, Turn, Value};

pub use crate::picture::Caption;
use crate::picture::Picture;
pub use about::{About, Endless, Winner};
pub use argument::{Argument, ArgumentType, Invalid};
pub use family::{Draw, Family, Random, climb};
pub use heaps::{HeapGame, HeapRules, NamedMove};
pub use options::{GameOption, OptionError, Options};
pub use parameter::{Kind, Parameter};
pub use presentation::{Detail, Table, reachable};
pub use shrink::{fewer, lower};
pub use signature::{Format, Returns, Signature};
pub use solver::{Answers, Solver, Unsolved};

/// The default of [`Contest::PERCENT_AT_LIMIT`].
pub(crate) const PERCENT_AT_LIMIT: u8 = 20;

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

    /// The largest size that can be generated, if that is past the judge's.
    const MAX_SIZE: Option<usize> = None;

    /// How many of a stress test's cases are at the judge's limit. Lower it where even a right
    /// solution is slow there.
    const PERCENT_AT_LIMIT: u8 = PERCENT_AT_LIMIT;

    /// The case with these arguments. They have the kinds and the order of the signature, and are
    /// within its limits.
    ///
    /// # Errors
    /// If they break a rule that the signature cannot state, such as that no two are equal.
    fn new(arguments: &[Argument], options: &Options) -> Result<Self, Invalid>;

    /// The arguments that [`new`](Self::new) makes this case from. Only a game without a signature may
    /// leave this out.
    fn arguments(&self) -> Vec<Argument> {
        const { assert!(!Self::SIGNATURE.has_judge(), "a game with a signature needs `arguments`") };
        Vec::new()
    }

    /// The game's value by a method that is faster than searching its rules, if there is one. It
    /// gives the answers, while explanations and play still come from the rules.
    fn fast_value(&self) -> Option<Value> {
        None
    }

    /// If this case is too large to be explained or played from its rules, what would do, as in "at
    /// most 20 stones".
    fn too_large(&self) -> Option<&'static str> {
        None
    }

    /// If this position of a game without a judge would take too long to solve, what would do, as in
    /// "a board of at most 7x6". Every command then refuses it.
    fn out_of_reach(&self, _state: &Self::State) -> Option<&'static str> {
        None
    }

    /// Reads every case in `text`. The default reads both [`Format`]s and named arguments, as people
    /// paste them, and refuses what is outside the signature's limits.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    fn read_all(
        text: &str,
        options: &Options,
    ) -> Result<Cases<impl Into<Self>>, ReadError<impl Into<Invalid>>> {
        let names: &'static [_] = &const { Self::SIGNATURE.padded_names() };
        let names = &names[..Self::SIGNATURE.parameters.len()];
        read::cases(text, &Self::SIGNATURE, names, |it| Self::new(&it, options))
    }

    /// The text of this case, without a final line end.
    fn write(&self, format: Format) -> String {
        format.write(&Self::SIGNATURE, &self.arguments())
    }

    /// Checks that the judge could have set this case.
    ///
    /// # Errors
    /// The first limit that it breaks.
    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Ok(Self::SIGNATURE.check(&self.arguments())?)
    }

    /// The answer as the judge writes it, such as `true` for a win or `-1` for "impossible". The
    /// `value` is `None` if every line runs into a dead end. The default follows the signature's
    /// [`Returns`].
    fn answer(&self, value: Option<Value>) -> String {
        Self::SIGNATURE.returns.answer(value)
    }

    /// What values this case's states. A game with a fast solver of its own gives that.
    ///
    /// # Errors
    /// If it is known at once that the solve cannot finish under `control`.
    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(solver::generic_oracle(self, control))
    }

    /// The answers of `cases`. The default uses all threads, and takes each case's
    /// [`fast_value`](Self::fast_value) or else asks its [`oracle`](Self::oracle).
    ///
    /// # Errors
    /// At the first solve that is stopped.
    fn solve_all(cases: Vec<Self>, control: &Control) -> Answers {
        solver::side_by_side(cases.len(), control, &|index, control| {
            Ok(cases[index].answer(solver::value(&cases[index], control)?))
        })
    }

    /// The kinds of test case. The first should be a plain random one. The defaults draw each
    /// number on its own: evenly, near 0, of any magnitude, at either limit, or at the largest.
    fn families() -> Vec<Family<Self>> {
        family::default_families(Self::SIGNATURE, Self::adjust, Self::new)
    }

    /// Changes the arguments that a default family has drawn, where chance alone would seldom give a
    /// valid or an interesting case: it can make a total odd, or sort a list. Arguments that are still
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
        let smaller = shrink::smaller(&Self::SIGNATURE, &self.arguments());
        smaller.iter().flat_map(|arguments| Self::new(arguments, options)).collect()
    }

    /// A move in the JSON report. Without one, the report has the move's name.
    fn notation(_play: &Self::Move) -> Option<Argument> {
        None
    }

    /// The move that `text` means, legal or not. Without one, the text is matched against the
    /// names and notations of the legal moves.
    fn parse_move(&self, _text: &str) -> Option<Self::Move> {
        None
    }

    /// The rule that an illegal move breaks. Without one, the player is shown the legal moves.
    fn foul(&self, _state: &Self::State, _play: &Self::Move) -> Option<Invalid> {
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

    /// How a page presents a move, and which spots of the [`board`](Self::board) it touches.
    fn caption(&self, _state: &Self::State, step: &StepOf<Self>) -> Caption {
        Caption::new(&step.play)
    }

    /// A position in a few words, or drawn on several lines, for the terminal, the pages and screen readers.
    fn position(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// A drawing of a position, usually one of the [ready-made boards](crate::picture). Without one,
    /// the pages show the position in words.
    fn board(&self, _state: &Self::State) -> Option<Picture> {
        None
    }

    /// Why touching these spots of the board is no move, as a sentence for the player.
    fn why_not(&self, _state: &Self::State, _spots: &[usize]) -> Option<String> {
        None
    }

    /// A drawing of a whole `line`. The default shows each position's [`board`](Self::board) in turn.
    fn picture(&self, line: &[TurnOf<Self>]) -> Option<Picture> {
        let first = line.first().map_or_else(|| self.start(), |turn| turn.state.clone());
        let (mut boards, mut moves) = (vec![self.board(&first)?], Vec::new());
        for Turn { state, played, .. } in line {
            let step = self.steps(state).into_iter().find(|step| step.play == played.play)?;
            moves.push((mover(self, state), self.caption(state, &step)));
            boards.push(self.board(&step.next)?);
        }
        Picture::of_line(boards, &moves)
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
