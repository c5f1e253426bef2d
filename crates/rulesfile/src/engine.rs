//! Solves cases: Python lists their moves, and gamecore values them.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use contestkit::contest::Solved;
use contestkit::{Argument, Signature};
use gamecore::{CancelToken, Control, Stopped};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use crate::graph::{Graph, Move, Position, Slice, Words};
use crate::load::Outline;
use crate::python::{Doubt, Python, Work};
use crate::source::Source;
use crate::values::{Trouble, Values};

/// Earlier cases' positions are dropped once they take this many bytes, or half of the limit.
const MOST_SHARED: u64 = 1 << 30;

/// The longest time for one call of `valid`.
const LONGEST_CHECK: Duration = Duration::from_secs(10);

/// A rules file that has been loaded.
pub(crate) struct Rules {
    pub(crate) source: &'static Source,
    pub(crate) outline: Outline,
    pub(crate) signature: &'static Signature,
    pub(crate) doubt: Doubt,
    /// An engine that waits for work. There is none after a solve has been stopped.
    idle: Mutex<Option<Engine>>,
}

/// A Python process that runs the file, and the values of all the positions that it has met.
pub(crate) struct Engine {
    rules: &'static Rules,
    python: Python,
    pub(crate) values: Values,
    /// Whether `start` changes a global variable. A position may then mean something else in each case.
    sets_globals: bool,
}

/// What some cases have added to the positions.
pub(crate) struct Explored {
    pub(crate) graph: Graph,
    /// The parts that each case starts with. Most have one.
    pub(crate) starts: Vec<Vec<Position>>,
}

/// A position and its moves, as the user would write them.
#[derive(Deserialize)]
pub(crate) struct Description {
    pub(crate) text: String,
    pub(crate) words: Words,
    pub(crate) names: Vec<String>,
    lines: Vec<Option<usize>>,
}

#[derive(Deserialize)]
struct Starts {
    words: Words,
    sets_globals: bool,
}

impl Rules {
    pub(crate) fn new(
        source: &'static Source,
        outline: Outline,
        signature: &'static Signature,
        doubt: Doubt,
    ) -> Self {
        Self { source, outline, signature, doubt, idle: Mutex::new(None) }
    }

    /// Does `work` with the idle engine, or else with a new one. An engine that is stopped is dropped.
    pub(crate) fn with_engine<T>(
        &'static self,
        control: &Control,
        work: impl FnOnce(&mut Engine) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let mut idle = self.idle();
        let mut engine = idle.take().map_or_else(|| self.new_engine(control), Ok)?;
        let done = work(&mut engine)?;
        *idle = Some(engine);
        Ok(done)
    }

    /// An engine that the caller keeps, and that knows no position.
    pub(crate) fn take_engine(&'static self, control: &Control) -> Result<Engine, Stopped> {
        let mut engine = self.idle().take().map_or_else(|| self.new_engine(control), Ok)?;
        engine.forget(control)?;
        Ok(engine)
    }

    pub(crate) fn put_back(&self, engine: Engine) {
        self.idle().get_or_insert(engine);
    }

    fn new_engine(&'static self, control: &Control) -> Result<Engine, Stopped> {
        Engine::new(self, Python::start(self.source, &self.doubt, control)?, control)
    }

    fn idle(&self) -> MutexGuard<'_, Option<Engine>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes what to suspect if the `function` that is now at work never ends.
    fn suspect(&self, function: &str, cause: &str) {
        self.doubt.set(self.source.message(self.outline.line(function), cause));
    }
}

impl Engine {
    pub(crate) fn new(
        rules: &'static Rules,
        mut python: Python,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let fields = rules.signature.parameters.iter().map(|it| it.name).collect_vec();
        let method = rules.signature.method_notation().unwrap_or_default();
        let used: Vec<String> =
            python.ask(&json!(["bind", fields, method.rsplit(' ').next()]), control)?;
        // Statements call the number of cases t, and as a plain field it would make every input wrong.
        if let [first @ ("t" | "T"), _, ..] = fields[..]
            && rules
                .signature
                .to_string()
                .lines()
                .next()
                .is_some_and(|line| line.starts_with(first) && !line.contains([',', '[']))
            && rules.signature.method.is_none()
            && !rules.signature.is_a_size(&rules.signature.parameters[0])
            && !used.iter().any(|field| field == first)
        {
            let line = rules.source.line_with(&format!("{first}:"), rules.outline.line("INPUT"));
            let cause =
                format!("nothing uses `{first}`. If it is the number of cases, call it `cases`");
            return Err(rules.source.mistake(line, &cause));
        }
        Ok(Self { rules, python, values: Values::new(), sets_globals: false })
    }

    pub(crate) fn is_valid(&mut self, case: &[Argument]) -> Result<bool, Stopped> {
        let (started, late) = (Instant::now(), CancelToken::new());
        let control = Control::new().with_cancel(&late).with_progress(move |_| {
            if started.elapsed() > LONGEST_CHECK {
                late.cancel();
            }
        });
        self.python.ask(&json!(["valid", case]), &control).map_err(|stopped| match stopped {
            Stopped::Cancelled => {
                let case = json!(case).to_string();
                let cause = format!(
                    "`valid` takes over {LONGEST_CHECK:?} on {case:.80}. It is also asked about the largest \
                     cases, so it must be quick"
                );
                self.rules.source.mistake(self.rules.outline.line("valid"), &cause)
            }
            _ => stopped,
        })
    }

    pub(crate) fn solve(
        &mut self,
        cases: &[&[Argument]],
        control: &Control,
    ) -> Result<Vec<Solved>, Stopped> {
        if !self.rules.outline.has("moves") {
            self.rules.suspect(
                "answer",
                "`answer` did not finish. Either it never does, or the case is too large",
            );
            let answers: Vec<String> = self.python.ask(&json!(["answer", cases, null]), control)?;
            return Ok(answers.into_iter().map(|answer| Solved { answer, grundy: None }).collect());
        }
        if self.sets_globals && cases.len() > 1 {
            return cases.chunks(1).map(|case| self.solve(case, control)).flatten_ok().collect();
        }
        let is_full = self.bytes() > MOST_SHARED.min(control.memory_limit() / 2);
        if is_full {
            // Python keeps much of the memory that it has once had, so only a new process starts afresh.
            *self = self.rules.new_engine(control)?;
        }
        match self.explore(cases, control)? {
            Some(explored) => self.answers(cases, &explored, control),
            None => self.solve(cases, control),
        }
    }

    /// Lists and values all that `cases` lead to. It gives up if they turn out not to be independent.
    pub(crate) fn explore(
        &mut self,
        cases: &[&[Argument]],
        control: &Control,
    ) -> Result<Option<Explored>, Stopped> {
        if self.sets_globals {
            self.forget(control)?;
        }
        self.rules.suspect(
            "start",
            "`start` did not finish. Either it never does, or the case is too large",
        );
        let starts: Starts = self.python.ask(&json!(["start", cases]), control)?;
        if starts.sets_globals && !self.sets_globals {
            self.sets_globals = true;
            if cases.len() > 1 || self.values.len() > 0 {
                return Ok(None);
            }
        }
        let (graph, starts) =
            (self.list_moves(control)?, Move::each(&starts.words.0).collect_vec());
        let held = self.bytes() + graph.bytes();
        let room = control.clone().with_memory_limit(control.memory_limit().saturating_sub(held));
        if let Err(trouble) = self.values.extend(&graph, &starts, &room) {
            return Err(match self.in_words(trouble, &graph, control)? {
                Stopped::MemoryLimit { needed, .. } => {
                    Stopped::MemoryLimit { needed: needed + held, limit: control.memory_limit() }
                }
                stopped => stopped,
            });
        }
        Ok(Some(Explored { starts: starts.iter().map(|it| it.parts().collect()).collect(), graph }))
    }

    fn list_moves(&mut self, control: &Control) -> Result<Graph, Stopped> {
        let mut graph = Graph::new(self.values.len());
        self.rules.suspect(
            "moves",
            "`moves` did not finish. Either it never does, or the case is too large",
        );
        self.python.tell(&json!(["explore"]));
        loop {
            let bytes = self.values.bytes() + graph.bytes();
            let work = Work { bytes, positions: graph.len() as u64 };
            let Some(slice) = self.python.hear::<Option<Slice>>(control, work)? else {
                return Ok(graph);
            };
            graph.add(&slice);
            let cause = format!(
                "`moves` had led to {} positions, the last of them {}. Either the case is too large, or \
                 the game is endless: see that no move is left where it should be over",
                graph.len(),
                slice.latest
            );
            self.rules.suspect("moves", &cause);
        }
    }

    pub(crate) fn answers(
        &mut self,
        cases: &[&[Argument]],
        explored: &Explored,
        control: &Control,
    ) -> Result<Vec<Solved>, Stopped> {
        let (values, nimbers): (Vec<_>, Vec<_>) =
            explored.starts.iter().map(|parts| self.values.of_sum(parts)).unzip();
        let answers: Vec<String> = match self.rules.outline.has("answer") {
            true => self.python.ask(&json!(["answer", cases, values]), control)?,
            false => values.iter().map(ToString::to_string).collect(),
        };
        Ok(answers
            .into_iter()
            .zip(nimbers)
            .map(|(answer, grundy)| Solved { answer, grundy })
            .collect())
    }

    /// A `position` of the `graph` that was explored last.
    pub(crate) fn describe(
        &mut self,
        graph: &Graph,
        position: Position,
        control: &Control,
    ) -> Result<Description, Stopped> {
        self.python.ask(&json!(["describe", graph.place(position)]), control)
    }

    /// Whether it holds positions of earlier cases.
    pub(crate) fn has_earlier_work(&self) -> bool {
        self.values.len() > 0
    }

    pub(crate) fn forget(&mut self, control: &Control) -> Result<(), Stopped> {
        self.values = Values::new();
        self.python.ask(&json!(["forget"]), control)
    }

    fn bytes(&mut self) -> u64 {
        self.python.bytes() + self.values.bytes()
    }

    fn in_words(
        &mut self,
        trouble: Trouble,
        graph: &Graph,
        control: &Control,
    ) -> Result<Stopped, Stopped> {
        let Rules { source, outline, .. } = self.rules;
        Ok(match trouble {
            Trouble::Stopped(stopped) => stopped,
            Trouble::PointsOnCycle(position, index) => {
                let Description { text, lines, .. } = self.describe(graph, position, control)?;
                let cause = format!(
                    "this move has points, and play can come back to its position {text}, so the score \
                     could grow for ever. Put the number of moves left into the position, or let `end` \
                     give the result"
                );
                source.mistake(lines.get(index).copied().flatten().or(outline.line("moves")), &cause)
            }
            Trouble::PartsOnCycle => source.mistake(
                outline.line("moves"),
                "play can come back to a position, and then `parts` have no Grundy values. Keep the \
                 parts together in one tuple",
            ),
            Trouble::PartsOfOtherGame => source.mistake(
                outline.line("end").or(outline.line("moves")),
                "`parts` work only where whoever cannot move loses, so with no other `end`, and no \
                 `points` or `again`. Keep the parts together in one tuple",
            ),
        })
    }
}
