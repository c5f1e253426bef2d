//! The sentences that the terminal and the pages have in common.

use gamecore::{Ending, Goal, Player, Value};

use super::{Alternative, Outcome, Report, Turn};
use crate::contest::{About, Endless, Winner};

impl Report {
    /// The answer, and what it means, in a sentence.
    pub fn answer_in_words(&self) -> String {
        let Report { about, answer, .. } = self;
        let Some(value) = self.value else {
            return format!("The answer is {answer}: {}.", about.why_impossible);
        };
        let moves = self.turns.first().and_then(|turn| turn.best().moves_to_end);
        let (meaning, result) = (about.meaning, self.result_in_words(value, moves));
        match about.winner {
            Winner::Unstated if value.to_string() == *answer => {
                format!("The answer is {answer}: {meaning}.")
            }
            Winner::Unstated => format!("The answer is {answer}. Its value is {value}: {meaning}."),
            _ if *answer == self.result_in_words(value, None) => {
                format!("With perfect play, {result}.")
            }
            _ if meaning == About::PLAIN_MEANING => {
                format!("The answer is {answer}: with perfect play, {result}.")
            }
            _ if meaning.starts_with("wh") => {
                format!(
                    "With perfect play, {result}. The problem asks {meaning}, so the answer is {answer}."
                )
            }
            _ => format!("The answer is {answer}: {meaning}. With perfect play, {result}."),
        }
    }

    /// Who wins a game that comes to `value` after this many `moves`.
    pub(crate) fn result_in_words(&self, value: Value, moves: Option<u64>) -> String {
        result(&self.about, self.first_goal, value, moves)
    }
}

impl Alternative {
    /// What the move does for its player, as in "wins in 3", if the game has a winner.
    pub(crate) fn worth(&self) -> Option<String> {
        let verb = match self.outcome? {
            Outcome::Win => "wins",
            Outcome::Draw => return Some("draws".to_owned()),
            Outcome::Loss => "loses",
        };
        Some(self.moves_to_end.map_or(verb.to_owned(), |moves| format!("{verb} in {moves}")))
    }
}

/// Who wins a game that has a winner, as in "Cat wins in 4 moves" or "Bob wins by 2".
pub(crate) fn result(about: &About, first_goal: Goal, value: Value, moves: Option<u64>) -> String {
    let winner = match Outcome::of(first_goal, value) {
        Outcome::Win => about.name_of(Player::Alice),
        Outcome::Draw => return "it is a draw".to_owned(),
        Outcome::Loss => about.name_of(Player::Bob),
    };
    match moves {
        _ if about.winner == Winner::OnPoints => {
            format!("{winner} wins by {}", value.unsigned_abs())
        }
        None | Some(0) => format!("{winner} wins"),
        Some(1) => format!("{winner} wins in 1 move"),
        Some(moves) => format!("{winner} wins in {moves} moves"),
    }
}

/// The answer, and then what else there is to say about the line's end.
pub(crate) fn conclusion(report: &Report) -> Vec<String> {
    let mut sentences = vec![report.answer_in_words()];
    sentences.extend(ending(report));
    if let Some(result) = report.result.filter(|_| !report.turns.iter().all(Turn::is_best)) {
        sentences.push(match report.about.winner {
            Winner::Unstated => format!("With the moves given, this line comes to {result}."),
            _ => {
                format!("With the moves given, {}.", report.result_in_words(result, length(report)))
            }
        });
    }
    sentences
}

/// How many moves the game of this line lasts.
fn length(report: &Report) -> Option<u64> {
    match (&report.ending, report.about.endless) {
        (Some(Ending::Repetition { .. }), Endless::MoveLimit { moves, .. }) => Some(moves),
        _ => Some(report.turns.len() as u64),
    }
}

/// What the line's end adds, if it is more than a plain stop.
fn ending(report: &Report) -> Option<String> {
    match report.ending.as_ref()? {
        Ending::End { value: 0 } => None,
        Ending::End { .. } if report.about.winner == Winner::AtEnd => None,
        Ending::End { value } => Some(format!("The last position is worth {value}.")),
        Ending::DeadEnd { play } => {
            let number = report.number_of(report.turns.len());
            Some(format!("After move {number}, {play}, every line runs into a dead end."))
        }
        Ending::Repetition { turn } => {
            let sequel = match report.about.endless {
                Endless::RepetitionDraws => "which makes it a draw".to_owned(),
                Endless::MoveLimit { moves, .. } => {
                    format!("and would go round until move {moves}")
                }
                _ if report.about.winner == Winner::AtEnd => {
                    "and would go round for ever, which is a draw".to_owned()
                }
                _ => "and would go round for ever, which is worth 0".to_owned(),
            };
            Some(format!(
                "Play is back at the position of turn {}, {sequel}.",
                report.number_of(*turn)
            ))
        }
    }
}

/// One sentence for each mistake of the line, with the index of its turn.
pub(crate) fn mistakes(report: &Report) -> Vec<(usize, String)> {
    let mistakes = report.turns.iter().enumerate().filter(|(_, turn)| turn.is_mistake());
    let describe = |(index, turn): (usize, &Turn)| {
        let who = turn
            .player
            .map_or("The move was".to_owned(), |it| format!("{} played", report.about.name_of(it)));
        let (played, best) = (&turn.played.caption.label, &turn.best().caption.label);
        let (number, harm) = (report.number_of(index), harm(turn));
        (index, format!("Turn {number}: {who} {played}, which {harm}. The best move was {best}."))
    };
    mistakes.map(describe).collect()
}

/// What a mistake did to its player.
pub(crate) fn harm(turn: &Turn) -> String {
    let words = match (turn.best().outcome, turn.played.outcome) {
        (best, played) if best == played => {
            return format!("made the result worse by {}", turn.played.loss);
        }
        (Some(Outcome::Win), Some(Outcome::Draw)) => "turned a win into a draw",
        (Some(Outcome::Win), _) => "turned a win into a loss",
        _ => "turned a draw into a loss",
    };
    words.to_owned()
}

/// How a move falls short that is no mistake, and yet is not the best.
pub(crate) fn pace(turn: &Turn) -> &'static str {
    match turn.played.outcome {
        Some(Outcome::Win) => "wins, but more slowly",
        _ => "loses sooner",
    }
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
        (Some(result), Some(_)) if report.about.winner != Winner::Unstated => {
            let result = report.result_in_words(result, length(report));
            format!("{ending}The game is over: {result}. {}", report.answer_in_words())
        }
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
pub(crate) fn account(about: &About, turn: &Turn) -> String {
    let who = match (turn.player.map(|player| about.name_of(player)), turn.is_users) {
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

/// What the user is to aim at, if the turn with this index is their first.
pub(crate) fn aim(report: &Report, index: usize) -> Option<String> {
    let turn =
        report.turns.get(index).filter(|_| !report.turns[..index].iter().any(|it| it.is_users))?;
    let size = if turn.goal == Goal::Maximise { "large" } else { "small" };
    Some(match report.about.winner {
        Winner::AtEnd => "The solver never makes a mistake. Can you win?".to_owned(),
        Winner::OnPoints => "The higher score wins.".to_owned(),
        Winner::Unstated if turn.player == Some(Player::Bob) => {
            format!("Make the answer as {size} as you can: {}.", report.about.meaning)
        }
        Winner::Unstated => format!("Make the total as {size} as you can."),
    })
}
