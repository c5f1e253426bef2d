//! The answers of a file that names an accepted solution, and has no rules.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use contestkit::{Argument, Invalid, Signature};
use gamecore::{Control, Stopped, kernel};
use judge::{
    BuildOptions, Interrupted, Judge, Limits, Session, Solution, Source, Verdict, excerpt,
};

use crate::source::broken;

/// A reference has no limit on time: the caller's control stops it.
const PATIENCE: Duration = Duration::from_secs(1 << 24);

/// Runtimes and stacks are sized for this much memory.
const BUILT_FOR: u64 = 1 << 30;

pub(crate) struct Reference {
    /// What messages call it.
    name: String,
    solution: &'static Solution,
    signature: &'static Signature,
    /// A bare solution keeps its process from one case to the next.
    session: Mutex<Option<Session<'static>>>,
    /// The control of the solve that is under way, and the session's way to ask it.
    control: &'static Mutex<Control>,
    is_cancelled: &'static (dyn Fn() -> bool + Sync),
}

impl Reference {
    /// Builds the solution at `path` in the folder `scratch`.
    pub(crate) fn build(
        path: &Path,
        signature: &'static Signature,
        scratch: &Path,
    ) -> Result<Self, Invalid> {
        let name = path.display().to_string();
        fs::File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let source = Source::find(path).ok_or_else(|| format!("{name} is not a file"))?.submitted();
        let control: &_ = Box::leak(Box::new(Mutex::new(Control::new())));
        let is_cancelled: &_ = Box::leak(Box::new(move || {
            kernel::count(&control.lock().unwrap_or_else(PoisonError::into_inner), 0, 0).is_err()
        }));
        let limits = Limits { time: PATIENCE, memory: BUILT_FOR, is_interrupted: is_cancelled };
        let site = if signature.method.is_some() { "LeetCode" } else { "" };
        let options = BuildOptions { folder: scratch, flags: &[], site, limits };
        let solution = Solution::build(&source, signature, options);
        let solution = Box::leak(Box::new(solution.map_err(|error| format!("{error:#}"))?));
        Ok(Self { name, solution, signature, session: Mutex::new(None), control, is_cancelled })
    }

    pub(crate) fn answer(&self, case: &[Argument], control: &Control) -> Result<String, Stopped> {
        let mut kept = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        *self.control.lock().unwrap_or_else(PoisonError::into_inner) = control.clone();
        let memory = control.memory_limit();
        let mut session =
            kept.take().filter(|it| it.judge.limits.memory == memory).unwrap_or_else(|| {
                let limits = Limits { time: PATIENCE, memory, is_interrupted: self.is_cancelled };
                Judge::new(self.solution, self.signature, limits).without_sanitizers().session()
            });
        let attempt = session.run(&[case]).map_err(|error| match error.is::<Interrupted>() {
            true => Stopped::Cancelled,
            false => broken(format!("{}: {error:#}", self.name)),
        })?;
        match attempt.verdict {
            None if !attempt.answer.is_empty() => {
                *kept = Some(session);
                Ok(attempt.answer.replace("\r\n", "\n"))
            }
            Some(Verdict::OutOfMemory) => {
                Err(Stopped::MemoryLimit { needed: attempt.memory.max(memory + 1), limit: memory })
            }
            _ => Err(broken(format!(
                "the reference {} gives no answer on this case:\n{}\n{}",
                self.name,
                excerpt(session.judge.layout.write(&[case]).trim_end(), None),
                excerpt(&attempt.printed, self.solution.source.as_ref()).trim_end()
            ))),
        }
    }
}
