//! The cases of a game without a judge. Each is a position, given as the moves made so far.

use std::marker::PhantomData;
use std::sync::Arc;

use gamecore::text::{Fault, MAX_CASES, Span};
use gamecore::{Control, Oracle, Stopped, Value};
use itertools::Itertools;

use crate::case::{AnyCase, Case};
use crate::contest::solver::generic_oracle;
use crate::contest::{
    Argument, Contest, Draw, Family, Format, Invalid, Options, Signature, Winner, gains,
};
use crate::entry::AnyGame;
use crate::explain::{ExplainError, Explainer, Subject, find_move, split_moves};
use crate::reading::{Input, Refusal};
use crate::report::{Totals, words};

/// How the position before any move is written. An empty input means it too.
const START: &str = "start";

/// The game `C`, whose signature is [`Signature::NONE`].
pub(crate) struct Positions<C>(pub(crate) PhantomData<fn() -> C>);

impl<C: Contest> AnyGame for Positions<C> {
    /// A position is a line. Blank lines, and what follows a `#`, are left out.
    fn read(&'static self, text: &str, options: &Options) -> Result<Input, Refusal> {
        let spans = lines(text);
        let read = |(number, span): (usize, &Span)| {
            let case = match number {
                ..=MAX_CASES => Position::<C>::read(&text[span.clone()], options),
                _ => Err(format!("an input holds at most {MAX_CASES} cases").into()),
            };
            let fault = |cause: Invalid| Fault::<Invalid>::new(span.clone(), cause);
            case.map_err(|cause| Refusal::new(fault(cause).locate(text, number)))
        };
        Ok(Input::plain((1..).zip(&spans).map(read).try_collect()?, spans))
    }

    fn case(&'static self, _: &[Argument], options: &Options) -> Result<Case, Invalid> {
        Position::<C>::read(START, options)
    }

    fn families(&'static self) -> Vec<Family<Case>> {
        vec![Family::new("random", Position::<C>::random)]
    }
}

/// The bytes of each line that holds a position. If there is none, an empty line stands for the start.
fn lines(text: &str) -> Vec<Span> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let moves = line.split('#').next().unwrap_or_default().trim_end();
        spans.extend((!moves.is_empty()).then_some(start..start + moves.len()));
        start += line.len();
    }
    spans.extend(spans.is_empty().then_some(0..0));
    spans
}

/// A game after some moves.
struct Position<C> {
    game: C,
    /// The names of the moves, which are all legal.
    moves: Vec<String>,
}

impl<C: Contest> Position<C> {
    /// Moves are separated by commas or by spaces. Moves of one character need no separator.
    fn read(line: &str, options: &Options) -> Result<Case, Invalid> {
        let (game, line) = (C::new(&[], options)?, line.trim());
        let is_one_move = || find_move(&game, &game.start(), line).is_ok();
        let typed = if line.is_empty() || line.eq_ignore_ascii_case(START) {
            Vec::new()
        } else if line.contains([',', '[']) || is_one_move() {
            split_moves(line)
        } else if line.contains(char::is_whitespace) {
            line.split_whitespace().map_into().collect()
        } else {
            let mut names = game.steps(&game.start()).into_iter().map(|it| it.play.to_string());
            let are_letters = names.all(|name| name.len() == 1);
            if are_letters { line.chars().map_into().collect() } else { vec![line.to_owned()] }
        };
        let (mut state, mut moves) = (game.start(), Vec::new());
        for (number, text) in (1..).zip(typed) {
            let step = find_move(&game, &state, &text);
            let step = step.map_err(|cause| ExplainError::Move { number, cause })?;
            moves.push(step.play.to_string());
            state = step.next;
        }
        Ok(Case(Arc::new(Self { game, moves })))
    }

    /// Random moves, none of which ends the game.
    fn random(draw: &mut Draw<'_>) -> Result<Case, Invalid> {
        let game = C::new(&[], draw.options())?;
        let (mut state, mut moves) = (game.start(), Vec::new());
        for _ in 0..draw.size() {
            let mut steps = game.steps(&state);
            draw.shuffle(&mut steps);
            let step = steps.into_iter().find(|step| !game.steps(&step.next).is_empty());
            let step = step.ok_or("the game ends in fewer moves")?;
            moves.push(step.play.to_string());
            state = step.next;
        }
        Ok(Case(Arc::new(Self { game, moves })))
    }

    /// The state after the moves, and what they have scored.
    fn reached(&self) -> (C::State, Totals) {
        self.moves.iter().fold((self.game.start(), Totals::default()), |(state, totals), name| {
            let step = find_move(&self.game, &state, name).expect("the moves are legal");
            let totals = totals.after(gains(&self.game, &state, &step), step.points);
            (step.next, totals)
        })
    }

    /// As [`reached`](Self::reached), unless the game cannot be solved from there.
    fn within_reach(&self) -> Result<(C::State, Totals), Stopped> {
        let reached = self.reached();
        self.game
            .out_of_reach(&reached.0)
            .map_or(Ok(reached), |advice| Err(Stopped::TooLarge { advice }))
    }

    /// Says who wins, and how soon or by how much.
    fn answer(&self, value: Option<Value>, moves_to_end: Option<u64>) -> String {
        match value {
            Some(value) if C::ABOUT.winner != Winner::Unstated => {
                words::result(&C::ABOUT, self.game.goal(&self.game.start()), value, moves_to_end)
            }
            _ => self.game.answer(value),
        }
    }

    fn solve_with(&self, oracle: &mut dyn Oracle<C>) -> Result<String, Stopped> {
        let (state, before) = self.within_reach()?;
        let value = oracle.outcome(&state)?.map(|rest| rest.saturating_add(before.all));
        let is_race = C::ABOUT.winner == Winner::AtEnd;
        Ok(self.answer(value, if is_race { oracle.moves_to_end(&state)? } else { None }))
    }
}

impl<C: Contest> AnyCase for Position<C> {
    fn signature(&self) -> Signature {
        Signature::NONE
    }

    fn arguments(&self) -> Vec<Argument> {
        Vec::new()
    }

    fn solve(&self, control: &Control) -> Result<String, Stopped> {
        self.solve_with(&mut *self.game.oracle(control)?)
    }

    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        self.solve_with(&mut *generic_oracle(&self.game, control))
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        let text = self.write(Format::Plain);
        let subject = Subject::new(&self.game, C::ABOUT, text, |value| self.answer(value, None));
        subject.starting_at(self.within_reach()?).explainer(control)
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        let (state, before) = self.within_reach()?;
        Ok(self.game.oracle(control)?.outcome(&state)?.map(|rest| rest.saturating_add(before.all)))
    }

    fn has_fast_method(&self) -> bool {
        false
    }

    fn with_arguments(&self, _: &[Argument], _: &Options) -> Option<Case> {
        None
    }

    fn smaller(&self, _: &Options) -> Vec<Case> {
        let earlier = |len| Self { game: self.game.clone(), moves: self.moves[..len].to_vec() };
        (0..self.moves.len()).map(|len| Case(Arc::new(earlier(len)))).collect()
    }

    fn write(&self, _: Format) -> String {
        if self.moves.is_empty() { START.to_owned() } else { self.moves.join(", ") }
    }

    fn size(&self) -> usize {
        self.moves.len()
    }
}
