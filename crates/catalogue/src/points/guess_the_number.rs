//! Guess a number, and pay for each wrong guess: LeetCode 375.

use std::fmt;
use std::iter::zip;
use std::sync::OnceLock;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::kernel::vectorised;
use contestkit::gamecore::{Control, Game, Goal, Oracle, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};

use super::Interval;
use super::tables::triangle;

const METHOD: Method = Method {
    hint: "Halving is not best here, so try every guess, and expect the worse of its two answers.",
    insight: "To be safe whatever the number, imagine a hider who has not chosen one, and who \
              always gives the answer that costs you most. The numbers that still fit are an \
              interval. Keep price[i][j], the money that is enough for the numbers from i to j.",
    formula: "price[i][j] = 0 for one number or none\n\
              price[i][j] = min over g from i to j of g + max(price[i][g−1], price[g+1][j])\n\
              answer = price[1][n]",
    why: "A wrong guess of g costs g, and leaves the interval below it or the one above. You must \
          be able to pay for either, so the dearer one counts. You choose the guess, so the \
          cheapest one counts. Halving fails because high guesses cost more than low ones.",
    cost: "O(n³) time and O(n²) memory.",
};

/// Twice as many of these fit in a vector as of a `Value`.
type Price = i32;

#[derive(Clone)]
pub(crate) struct GuessTheNumber {
    largest: usize,
    prices: OnceLock<Vec<Vec<Price>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Knowledge {
    /// The numbers that fit all the answers so far.
    possible: Interval,
    /// The guess that the hider has yet to answer.
    guess: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Say {
    Guess(usize),
    Lower,
    Higher,
}

impl fmt::Display for Say {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(number) => write!(f, "guess {number}"),
            Self::Lower => f.write_str("lower"),
            Self::Higher => f.write_str("higher"),
        }
    }
}

/// The hider says "right" only when one number is left, so every earlier guess is paid for.
impl Game for GuessTheNumber {
    type State = Knowledge;
    type Move = Say;

    fn start(&self) -> Knowledge {
        Knowledge { possible: Interval { from: 1, to: self.largest + 1 }, guess: None }
    }

    fn goal(&self, known: &Knowledge) -> Goal {
        if known.guess.is_none() { Goal::Minimise } else { Goal::Maximise }
    }

    fn steps(&self, &Knowledge { possible, guess }: &Knowledge) -> Vec<StepOf<Self>> {
        let ask = |number| {
            let next = Knowledge { possible, guess: Some(number) };
            Step { play: Say::Guess(number), points: number as Value, next }
        };
        let answer = |(play, possible): (Say, Interval)| {
            let next = Knowledge { possible, guess: None };
            (possible.len() > 0).then_some(Step { play, points: 0, next })
        };
        match guess {
            None if possible.len() == 1 => Vec::new(),
            None => (possible.from..possible.to).map(ask).collect(),
            Some(guess) => {
                zip([Say::Lower, Say::Higher], possible.beside(guess)).filter_map(answer).collect()
            }
        }
    }
}

/// Entry `[from][to]` is the price of the numbers `from..to`. One number or none costs nothing.
///
/// Each guess is offered to all the intervals of a row at once, since the compiler can work on several
/// of those together. By then every smaller guess has been tried, so the part below it has its price.
fn prices(largest: usize) -> Vec<Vec<Price>> {
    let mut prices = vec![vec![0; largest + 2]; largest + 2];
    for from in (1..largest).rev() {
        let (row, later_rows) = prices[from..].split_first_mut().expect("it is not the last row");
        row[from + 2..].fill(Price::MAX);
        vectorised(
            #[inline(always)]
            || {
                for (guess, above) in zip(from..=largest, later_rows) {
                    let below = row[guess];
                    for (price, &above) in zip(&mut row[guess + 1..], &above[guess + 1..]) {
                        *price = (*price).min(guess as Price + below.max(above));
                    }
                }
            },
        );
    }
    prices
}

impl GuessTheNumber {
    fn price(&self, Interval { from, to }: Interval) -> Value {
        self.prices.get_or_init(|| prices(self.largest))[from][to].into()
    }

    fn still_to_pay(&self, &Knowledge { possible, guess }: &Knowledge) -> Value {
        let Some(guess) = guess else { return self.price(possible) };
        let [below, above] = possible.beside(guess);
        self.price(below).max(self.price(above))
    }
}

impl Oracle<GuessTheNumber> for &GuessTheNumber {
    fn value(&mut self, known: &Knowledge) -> Result<Value, Stopped> {
        Ok(self.still_to_pay(known))
    }
}

impl Interval {
    /// The numbers below `guess`, and those above it.
    fn beside(self, guess: usize) -> [Self; 2] {
        [Self { to: guess, ..self }, Self { from: guess + 1, ..self }]
    }

    /// The indices of these numbers in the row that begins with 1.
    fn indices(self) -> Self {
        Self { from: self.from - 1, to: self.to - 1 }
    }
}

impl Contest for GuessTheNumber {
    const ABOUT: About = About::new("guess-number-ii", "Guess Number Higher or Lower II")
        .set_by("LeetCode", "375")
        .with_link("https://leetcode.com/problems/guess-number-higher-or-lower-ii/")
        .with_examples(&["10", "1", "2"])
        .with_small_case(14, 14)
        .with_topic("interval DP")
        .with_method(&METHOD)
        .with_rules(
            "A number from 1 to n is hidden. A wrong guess of x costs x, and is answered with higher \
             or lower. The hider may give any answer that fits those so far. The game ends when only \
             one number fits.",
        )
        .with_meaning("the least money that is enough, whatever the number")
        .with_headings("Cost", "Paid")
        .with_players("Guesser", "Hider");

    const SIGNATURE: Signature =
        Signature::method("getMoneyAmount", &[Parameter::number("n", 1..=200)])
            .accepting(1..=1, 1..=2000);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { largest: arguments[0].get()?, prices: OnceLock::new() })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.largest.into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(self.still_to_pay(&self.start()))
    }

    fn oracle(&self, _: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(Box::new(self))
    }

    fn too_large(&self, _: &Knowledge) -> Option<&'static str> {
        (self.largest > 200).then_some("numbers of up to 200")
    }

    fn reason(&self, known: &Knowledge, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let entry = |numbers: Interval| numbers.indices().entry("price");
        let Say::Guess(guess) = step.play else {
            return Some(format!("The cost from here is {} = {rest}.", entry(step.next.possible)));
        };
        let parts = known.possible.beside(guess);
        let ([below, above], [low, high]) = (parts.map(entry), parts.map(|part| self.price(part)));
        Some(format!(
            "The cost from here is {guess} + max({below}, {above}) = {guess} + max({low}, {high}) = {}.",
            step.points + rest
        ))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        Some(Advice::by_values(self, count, |known| self.still_to_pay(known)))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "The money that is enough for the guesser when the numbers from i to j still fit. It is \
                    the least, over each guess g, of g + max(price[i][g−1], price[g+1][j]).";
        let entry = |Interval { from, to }| {
            let numbers = Interval { from: from + 1, to: to + 1 };
            let parts = (numbers.from..numbers.to).flat_map(|guess| numbers.beside(guess));
            (self.price(numbers), parts.map(Interval::indices).collect())
        };
        Ok(vec![triangle("price", note, self.largest, entry)])
    }

    fn position(&self, Knowledge { possible, guess }: &Knowledge) -> Option<String> {
        let guess = guess.map_or(String::new(), |guess| format!(", guessed {guess}"));
        Some(format!("{} to {}{guess}", possible.from, possible.to - 1))
    }

    fn board(
        &self,
        Knowledge { possible, guess }: &Knowledge,
        _: &[TurnOf<Self>],
    ) -> Option<Picture> {
        let row = Row::new(1..=self.largest).with_labels([""; 0]);
        let board = row.keeping(|index| (possible.from..possible.to).contains(&(index + 1))).draw();
        Some(match guess {
            None => board.with_instruction("Pick a number to guess it."),
            Some(guess) => board
                .with_headline(format!("The guess is {guess}."))
                .with_instruction("Pick a neighbour of the guess to say lower or higher."),
        })
    }

    fn caption(&self, _: &Knowledge, step: &StepOf<Self>) -> Caption {
        let Interval { from, to } = step.next.possible;
        let caption = Caption::new(step.play);
        match step.play {
            Say::Guess(number) => caption.with_spots([number - 1]),
            Say::Lower => caption.with_run((from - 1..to - 1).rev()),
            Say::Higher => caption.with_run(from - 1..to - 1),
        }
    }
}
