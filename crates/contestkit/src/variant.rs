//! A problem on the rules of a game: the game's own problem, or a further one. This is where a game's
//! type is hidden.

use std::fmt;
use std::sync::Arc;

use casetext::{Argument, Signature};
use gamecore::grundy::Nimber;
use gamecore::{Control, Oracle, Stopped, Value};

use crate::case::{AnyCase, Case};
use crate::contest::solver::{check_size, generic_oracle};
use crate::contest::{
    About, Contest, Draw, Family, GameOption, Invalid, Options, Winner, default_answer, shrink,
};
use crate::entry::{AnyGame, Entry};
use crate::explain::{Explainer, Sketch, Subject};
use crate::opening::Opening;
use crate::report::words;
use crate::stretch::{Lines, Stretch};

type New<C> = fn(&[Argument]) -> Result<C, Invalid>;

/// Where a problem's cases come from.
enum Origin<C> {
    /// It is the game's own problem, whose [`Contest`] says everything.
    Own,
    /// It is a further problem, whose arguments this makes into a game.
    Further(New<C>),
}

/// Another judge's problem on the rules of the game `C`.
///
/// It has a name, a signature and an answer of its own, and its reader, writer, generator and
/// shrinker follow from that signature. The solver, the fast method and the board are those of `C`.
/// Keep it in a constant, and list its [`entry`](Self::entry).
pub struct Variant<C> {
    about: About,
    signature: Signature,
    origin: Origin<C>,
    answer: Option<fn(&C, Value) -> String>,
    fast_answer: fn(&C) -> Option<String>,
    check_judge_limits: fn(&C) -> Result<(), Invalid>,
    adjust: fn(&mut [Argument], &mut Draw<'_>),
    edge_cases: fn() -> Vec<Vec<Argument>>,
}

impl<C: Contest> Variant<C> {
    const OWN: Self = Self {
        about: C::ABOUT,
        signature: C::SIGNATURE,
        origin: Origin::Own,
        answer: None,
        fast_answer: |_| None,
        check_judge_limits: C::check_judge_limits,
        adjust: C::adjust,
        edge_cases: Vec::new,
    };

    /// A problem whose arguments `new` makes into a game, as [`Contest::new`] does.
    pub const fn new(about: About, signature: Signature, new: New<C>) -> Self {
        let (origin, check_judge_limits) = (Origin::Further(new), |_: &C| Ok(()));
        Self { about, signature, origin, check_judge_limits, adjust: |_, _| {}, ..Self::OWN }
    }

    /// Sets how the game's value is written as an answer. By default that follows the signature's
    /// [`Returns`](crate::Returns).
    #[must_use]
    pub const fn with_answer(self, answer: fn(&C, Value) -> String) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Sets a method that gives the answer without the game's value, for the cases where it gives one.
    #[must_use]
    pub const fn with_fast_answer(self, fast_answer: fn(&C) -> Option<String>) -> Self {
        Self { fast_answer, ..self }
    }

    /// Sets the judge's further limits, as [`Contest::check_judge_limits`] does.
    #[must_use]
    pub const fn with_judge_limits(self, check: fn(&C) -> Result<(), Invalid>) -> Self {
        Self { check_judge_limits: check, ..self }
    }

    /// Sets what makes generated arguments valid, as [`Contest::adjust`] does.
    #[must_use]
    pub const fn with_adjust(self, adjust: fn(&mut [Argument], &mut Draw<'_>)) -> Self {
        Self { adjust, ..self }
    }

    /// Sets what gives the arguments of its [edge cases](Contest::edge_cases).
    #[must_use]
    pub const fn with_edge_cases(self, edge_cases: fn() -> Vec<Vec<Argument>>) -> Self {
        Self { edge_cases, ..self }
    }

    /// Its entry in a list of games.
    pub const fn entry(&'static self) -> Entry {
        Entry(self)
    }

    /// The problem that `C` itself describes.
    pub(crate) const fn own() -> &'static Self {
        &Self::OWN
    }

    /// Whether a case is a position. The constant spares other games from compiling what that needs.
    const MAY_LACK_A_JUDGE: bool = !C::SIGNATURE.has_judge();

    /// A case of the game's own problem.
    #[inline(never)]
    pub(crate) fn case_of(&'static self, game: C) -> Case {
        if Self::MAY_LACK_A_JUDGE {
            return self.position(game, Opening::default());
        }
        let (arguments, opening) = (game.arguments(), None);
        Case(Arc::new(Typed { problem: self, game, arguments, opening }))
    }

    fn position(&'static self, game: C, opening: Opening) -> Case {
        let arguments = vec![opening.to_string().into()];
        Case(Arc::new(Typed { problem: self, game, arguments, opening: Some(opening) }))
    }

    /// Whether its cases are positions.
    fn has_positions(&self) -> bool {
        Self::MAY_LACK_A_JUDGE && matches!(self.origin, Origin::Own)
    }

    /// The game of a judge's `arguments`.
    #[inline(always)]
    fn game(&self, arguments: &[Argument], options: &Options) -> Result<C, Invalid> {
        match self.origin {
            Origin::Own => C::new(arguments, options),
            Origin::Further(new) => new(arguments),
        }
    }

    /// The `value` of `game` as the judge writes it.
    fn written(&self, game: &C, value: Option<Value>) -> String {
        match (&self.origin, value.zip(self.answer)) {
            (Origin::Own, _) => game.answer(value),
            (Origin::Further(_), Some((value, answer))) => answer(game, value),
            (Origin::Further(_), None) => default_answer(self.signature.returns, value),
        }
    }

    fn answer_of(&self, game: &C, control: &Control) -> Result<String, Stopped> {
        match (self.fast_answer)(game) {
            Some(answer) => Ok(answer),
            None => Ok(self.written(game, game.value(control)?)),
        }
    }
}

impl<C> fmt::Debug for Variant<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.about.name).finish()
    }
}

impl<C: Contest> AnyGame for Variant<C> {
    fn about(&self) -> &About {
        &self.about
    }

    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn options(&self) -> &'static [GameOption] {
        match self.origin {
            Origin::Own => C::OPTIONS,
            Origin::Further(_) => &[],
        }
    }

    fn case(&'static self, arguments: Vec<Argument>, options: &Options) -> Result<Case, Invalid> {
        if self.has_positions() {
            let game = C::new(&[], options)?;
            let opening = Opening::read(&game, &arguments[0].get::<String>()?)?;
            return Ok(self.position(game, opening));
        }
        let game = self.game(&arguments, options)?;
        Ok(Case(Arc::new(Typed { problem: self, game, arguments, opening: None })))
    }

    fn solve(&'static self, stretch: Stretch<'_>, options: &Options, control: &Control) -> Lines {
        stretch.answer_each(|arguments| match self.has_positions() {
            true => Some(self.case(arguments.to_vec(), options).ok()?.solve(control)),
            false => Some(self.answer_of(self.game(arguments, options).as_ref().ok()?, control)),
        })
    }

    fn families(&'static self) -> Vec<Family<Case>> {
        match self.origin {
            Origin::Further(_) => self.entry().default_families(),
            Origin::Own if Self::MAY_LACK_A_JUDGE => vec![Family::new("random", |draw| {
                let game = C::new(&[], draw.options())?;
                Opening::random(&game, draw).map(|opening| self.position(game, opening))
            })],
            Origin::Own => {
                let mut families = Vec::new();
                for family in C::families() {
                    families.push(family.map(Case::new));
                }
                families
            }
        }
    }

    fn adjust(&self, arguments: &mut [Argument], draw: &mut Draw<'_>) {
        (self.adjust)(arguments, draw);
    }

    fn edge_cases(&'static self, options: &Options) -> Vec<Case> {
        match self.origin {
            Origin::Further(_) => self.entry().cases_among((self.edge_cases)(), options),
            Origin::Own => without_type(C::edge_cases(options)),
        }
    }
}

#[inline(never)]
fn without_type<C: Contest>(games: Vec<C>) -> Vec<Case> {
    let mut cases = Vec::new();
    for game in games {
        cases.push(Case::new(game));
    }
    cases
}

/// A case with its type.
struct Typed<C: 'static> {
    problem: &'static Variant<C>,
    game: C,
    arguments: Vec<Argument>,
    /// The moves so far, in a game without a judge.
    opening: Option<Opening>,
}

impl<C: Contest> Typed<C> {
    fn opening(&self) -> Option<&Opening> {
        if Variant::<C>::MAY_LACK_A_JUDGE { self.opening.as_ref() } else { None }
    }

    fn has_fast_value(&self) -> bool {
        self.opening().is_none() && self.game.fast_value().is_some()
    }

    fn answer(&self, value: Option<Value>, moves_to_end: Option<u64>) -> String {
        let about = &self.problem.about;
        match value.filter(|_| self.opening().is_some() && about.winner != Winner::Unstated) {
            // A position has no judge to please, so its answer is a sentence.
            Some(value) => {
                words::result(about, self.game.goal(&self.game.start()), value, moves_to_end)
            }
            None => self.problem.written(&self.game, value),
        }
    }

    /// The answer that an `oracle` gives. That of a position also says how soon the game is won.
    fn solve_with(&self, oracle: &mut dyn Oracle<C>) -> Result<String, Stopped> {
        let (state, before) = Opening::reached(self.opening(), &self.game);
        check_size(&self.game, &state)?;
        let value = oracle.outcome(&state)?.map(|rest| rest.saturating_add(before.all));
        let is_race = self.opening().is_some() && C::ABOUT.winner == Winner::AtEnd;
        Ok(self.answer(value, if is_race { oracle.moves_to_end(&state)? } else { None }))
    }
}

impl<C: Contest> AnyCase for Typed<C> {
    fn game(&self) -> Entry {
        self.problem.entry()
    }

    fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    fn size(&self) -> usize {
        self.opening().map_or_else(|| self.problem.signature.size_of(&self.arguments), Opening::len)
    }

    fn solve(&self, control: &Control) -> Result<String, Stopped> {
        match self.opening() {
            Some(_) => self.solve_with(&mut *self.game.oracle(control)?),
            None => self.problem.answer_of(&self.game, control),
        }
    }

    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        self.solve_with(&mut *generic_oracle(&self.game, control))
    }

    fn has_fast_method(&self) -> bool {
        (self.problem.fast_answer)(&self.game).is_some() || self.has_fast_value()
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        let Variant { about, signature, .. } = *self.problem;
        let subject = Subject {
            game: &self.game,
            about,
            text: signature.write(signature.format(), &self.arguments),
            answer: Box::new(|value| self.answer(value, None)),
            start: Opening::reached(self.opening(), &self.game),
        };
        subject.explainer(control)
    }

    fn sketch(&self, control: &Control) -> Result<Option<Sketch>, Stopped> {
        let turns = self.opening().map_or_else(|| self.game.first_turns(Sketch::TURNS), |_| None);
        if turns.is_none() && !self.has_fast_value() {
            return Ok(None);
        }
        let (value, goal) = (self.value(control)?, self.game.goal(&self.game.start()));
        Ok(Some(Sketch::new(self.problem.about, goal, (value, self.answer(value, None)), turns)))
    }

    fn smaller(&self, options: &Options) -> Vec<Case> {
        let problem = self.problem;
        if let Some(opening) = self.opening() {
            opening.shorter().map(|it| problem.position(self.game.clone(), it)).collect()
        } else if let Origin::Further(_) = problem.origin {
            self.game().cases_among(shrink::smaller(&problem.signature, &self.arguments), options)
        } else {
            without_type(self.game.smaller(options))
        }
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        self.game.value(control)
    }

    fn grundy_value(&self) -> Option<Nimber> {
        self.game.grundy_value().filter(|_| self.opening().is_none())
    }

    fn check_further_limits(&self) -> Result<(), Invalid> {
        (self.problem.check_judge_limits)(&self.game)
    }

    fn check_size(&self) -> Result<(), Stopped> {
        check_size(&self.game, &Opening::reached(self.opening(), &self.game).0)
    }
}
