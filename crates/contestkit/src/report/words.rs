//! The sentences that the terminal and the pages have in common.

use gamecore::{Player, Value};

use super::line::{Ending, Report, Turn};

impl Report {
    /// The answer, and what it means, in a sentence.
    pub fn answer_in_words(&self) -> String {
        let Report { about, answer, value, .. } = self;
        match value {
            None => format!("The answer is {answer}: every line of play runs into a dead end."),
            Some(value) if value.to_string() == *answer => {
                format!("The answer is {answer}: {}.", about.meaning)
            }
            Some(value) => {
                format!("The answer is {answer}. Its value is {value}: {}.", about.meaning)
            }
        }
    }
}

/// The answer, and then what else there is to say about the line's end.
pub(crate) fn conclusion(report: &Report) -> Vec<String> {
    let mut sentences = vec![report.answer_in_words()];
    sentences.extend(ending(report));
    if let Some(result) = report.result.filter(|_| report.turns.iter().any(Turn::is_mistake)) {
        sentences.push(format!("With the moves given, this line comes to {result}."));
    }
    sentences
}

/// What the line's end adds, if it is more than a plain stop.
fn ending(report: &Report) -> Option<String> {
    match &report.ending {
        Ending::End(0) | Ending::Impossible => None,
        Ending::End(value) => Some(format!("The last position is worth {value}.")),
        Ending::DeadEnd(play) => {
            let number = report.turns.len() + 1;
            Some(format!("After move {number}, {play}, every line runs into a dead end."))
        }
        Ending::Repetition(turn) => Some(format!(
            "Play is back at the position of turn {}, and would go round for ever, which is worth 0.",
            turn + 1
        )),
    }
}

/// What the players have scored, move by move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    alice: Value,
    bob: Value,
    all: Value,
}

impl Totals {
    /// The totals before each turn of `report`, and last those after all of them.
    pub(crate) fn of(report: &Report) -> Vec<Self> {
        let after = report.turns.iter().scan(Self::default(), |totals, turn| {
            let own =
                if turn.player == Some(Player::Bob) { &mut totals.bob } else { &mut totals.alice };
            *own = own.saturating_add(turn.played.scored);
            totals.all = turn.total;
            Some(*totals)
        });
        [Self::default()].into_iter().chain(after).collect()
    }

    /// Both players' totals, and the running total too where that is not simply Alice's.
    pub(crate) fn sentence(self, report: &Report) -> String {
        let (about, Self { alice, bob, all }) = (&report.about, self);
        let total = format!("{}: {all}.", about.total);
        if !about.has_two_players {
            return total;
        }
        let each = format!("{}: Alice {alice}, Bob {bob}.", about.points);
        if all == alice { each } else { format!("{each} {total}") }
    }
}

/// One sentence for each mistake of the line, with the index of its turn.
pub(crate) fn mistakes(report: &Report) -> Vec<(usize, String)> {
    let mistakes = report.turns.iter().enumerate().filter(|(_, turn)| turn.is_mistake());
    let describe = |(index, turn): (usize, &Turn)| {
        let whose = turn.player.map_or(String::new(), |player| format!("{player}'s "));
        let (played, best) = (&turn.played.caption.label, &turn.best().caption.label);
        let (number, loss) = (index + 1, turn.played.loss);
        (index, format!("Turn {number}: {whose}{played} cost {loss}. The best move was {best}."))
    };
    mistakes.map(describe).collect()
}

/// What is said to a user who has made moves, and all of them well.
pub(crate) fn praise(report: &Report) -> Option<&'static str> {
    let has_moved = report.turns.iter().any(|turn| turn.is_users);
    (has_moved && !report.turns.iter().any(Turn::is_mistake)).then_some("You made no mistake.")
}

/// What a played game came to, beside what perfect play gives.
pub(crate) fn outcome(report: &Report) -> String {
    let meaning = report.about.meaning;
    let ending = ending(report).map_or(String::new(), |ending| ending + " ");
    match (report.result, report.value) {
        (Some(result), Some(value)) if result == value => {
            format!("{ending}The game came to {result}, and that is its value: {meaning}.")
        }
        (Some(result), Some(value)) => {
            format!("{ending}The game came to {result}. Its value is {value}: {meaning}.")
        }
        _ => conclusion(report).join(" "),
    }
}

/// Who made a move and what it scored, as in "Bob (you) plays take 2, for 16."
pub(crate) fn account(turn: &Turn) -> String {
    let who = match (turn.player, turn.is_users) {
        (Some(player), true) => format!("{player} (you) plays"),
        (Some(player), false) => format!("{player} (the solver) plays"),
        (None, true) => "You play".to_owned(),
        (None, false) => "The solver plays".to_owned(),
    };
    match turn.played.scored {
        0 => format!("{who} {}.", turn.played.caption.label),
        scored => format!("{who} {}, for {scored}.", turn.played.caption.label),
    }
}
