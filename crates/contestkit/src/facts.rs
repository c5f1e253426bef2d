//! What a statement says beside the rules: the input, the answer, an example and the limits.

use casetext::Returns;
use gamecore::Control;
use itertools::Itertools;

use crate::contest::{About, Options, Winner};
use crate::entry::Entry;

/// One heading of a statement, and what stands under it.
pub(crate) struct Fact {
    pub(crate) heading: &'static str,
    pub(crate) text: String,
    /// Whether it is something to type, whose spaces and lines matter.
    pub(crate) is_code: bool,
}

impl Entry {
    /// None of these gives the method away.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        let (about, signature) = (self.about(), self.signature());
        let fact = |heading, text: Option<String>, is_code| {
            text.filter(|text| !text.is_empty()).map(|text| Fact { heading, text, is_code })
        };
        if !signature.has_judge() {
            let input = format!(
                "The moves so far, or nothing for the start. For example, {}.",
                about.moves
            );
            return fact("Input", Some(input).filter(|_| !about.moves.is_empty()), false)
                .into_iter()
                .collect();
        }
        let facts = [
            fact("Input", Some(signature.to_string()), true),
            fact("Function", signature.method_notation(), true),
            fact("Answer", self.question(), false),
            fact("Example", about.examples.first().map(ToString::to_string), true),
            fact("Its answer", self.example_answers(), true),
            fact("Limits", Some(self.limits()), false),
        ];
        facts.into_iter().flatten().collect()
    }

    fn question(&self) -> Option<String> {
        let About { meaning, players: [first, second], winner, .. } = *self.about();
        Some(match self.signature().returns {
            _ if meaning != About::PLAIN_MEANING => meaning.to_owned(),
            _ if winner == Winner::Unstated => return None,
            Returns::Boolean => format!("whether {first} wins"),
            Returns::Word([win, loss]) => {
                format!("\"{win}\" if {first} wins, and \"{loss}\" if not")
            }
            Returns::Word([win, loss, draw, ..]) => {
                format!("\"{win}\" if {first} wins, \"{loss}\" if {second} does, or \"{draw}\"")
            }
            _ => return None,
        })
    }

    fn example_answers(&self) -> Option<String> {
        let input = self.read(self.about().examples.first()?, &Options::default()).ok()?;
        let answers = input.cases.iter().map(|case| case.solve(&Control::new()));
        answers.process_results(|mut answers| answers.join("\n")).ok()
    }

    fn limits(&self) -> String {
        match (self.signature().time_limit, self.signature().memory_limit) {
            (Some(time), Some(bytes)) => format!("{} s and {} MB", time.as_secs_f64(), bytes >> 20),
            _ => "the judge's time and memory are not recorded here".to_owned(),
        }
    }
}
