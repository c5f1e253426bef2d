//! The Python process that runs a rules file. `driver.py` is its side of the dialogue.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use gamecore::{Control, Stopped, kernel};
use judge::{Heard, Script};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::source::{Source, broken};

/// Measuring the process's memory takes time, so we do it no more often than this.
const MEASURE_EVERY: Duration = Duration::from_millis(5);

/// The files that `driver.py` imports, each after those that it needs.
const MODULES: [(&str, &str); 3] = [
    ("gamesolve_globals", include_str!("gamesolve_globals.py")),
    ("gamesolve_mistakes", include_str!("gamesolve_mistakes.py")),
    ("gamesolve_moves", include_str!("gamesolve_moves.py")),
];

/// The text of `driver.py`, after some lines that put its modules in place without any file.
fn program() -> String {
    format!(
        "import sys, types\n\
         for name, text in {}:\n    exec(text, vars(sys.modules.setdefault(name, types.ModuleType(name))))\n\
         {}",
        json!(MODULES),
        include_str!("driver.py")
    )
}

/// After any error it is of no further use, and dropping it ends the process.
pub(crate) struct Python {
    script: Script,
    source: &'static Source,
    /// The bytes that it held before it saw the file. They do not count against the memory limit.
    own_bytes: u64,
    /// The bytes that it has taken since, and when we last looked.
    measured: (u64, Instant),
    doubt: Doubt,
}

/// What the file was doing when it was last heard of. This outlives the process.
#[derive(Clone, Default)]
pub(crate) struct Doubt(Arc<Mutex<Option<String>>>);

/// What we hold for a solve beside the process, and how many positions it has listed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work {
    pub(crate) bytes: u64,
    pub(crate) positions: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Ok(T),
    Mistake(Fault),
    /// Python has run out of stack or memory.
    TooLarge(Fault),
}

#[derive(Deserialize)]
struct Fault {
    line: Option<usize>,
    cause: String,
    /// The position or the fields that the file was working on.
    given: Option<String>,
}

impl Python {
    /// Starts a process, and runs the top level of the file in it.
    pub(crate) fn start(
        source: &'static Source,
        doubt: &Doubt,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let script = Script::start(&program());
        let script = script.map_err(|error| broken(format!("{error:#}")))?;
        let (measured, doubt) = ((0, Instant::now()), doubt.clone());
        let mut python = Self { script, source, own_bytes: u64::MAX, measured, doubt };
        python.hear::<()>(control, Work::default())?;
        python.own_bytes = python.script.memory();
        python.ask::<()>(&json!(["load", source.path.to_string_lossy(), source.text]), control)?;
        Ok(python)
    }

    /// Its reply to a `request`.
    pub(crate) fn ask<T: DeserializeOwned>(
        &mut self,
        request: &serde_json::Value,
        control: &Control,
    ) -> Result<T, Stopped> {
        self.tell(request);
        self.hear(control, Work::default())
    }

    pub(crate) fn tell(&mut self, request: &serde_json::Value) {
        self.script.tell(&request.to_string());
    }

    /// Waits for its next reply, for as long as `control` allows.
    pub(crate) fn hear<T: DeserializeOwned>(
        &mut self,
        control: &Control,
        work: Work,
    ) -> Result<T, Stopped> {
        let message = loop {
            let heard = self.script.listen().map_err(|error| broken(format!("{error:#}")))?;
            kernel::count(control, self.bytes() + work.bytes, work.positions)?;
            match heard {
                Heard::Message(message) => break message,
                Heard::Nothing => {}
                Heard::End(status) if self.own_bytes == u64::MAX => {
                    let advice =
                        "this needs Python 3.10 or later: install it, or name it in PYTHON";
                    return Err(broken(format!("Python did not start ({status}), and {advice}")));
                }
                Heard::End(status) => {
                    let cause = format!("Python ended while it ran this file ({status})");
                    return Err(self.source.mistake(None, &cause));
                }
            }
        };
        match serde_json::from_str(&message) {
            Ok(Reply::Ok(reply)) => Ok(reply),
            Ok(Reply::Mistake(fault)) => Err(broken(fault.message(self.source))),
            Ok(Reply::TooLarge(fault)) => {
                self.doubt.set(fault.message(self.source));
                Err(Stopped::TooLarge { advice: "a smaller one" })
            }
            Err(error) => Err(self.source.mistake(None, &format!("its reply is unclear: {error}"))),
        }
    }

    /// About how much memory the file has made it take.
    pub(crate) fn bytes(&mut self) -> u64 {
        if self.measured.1.elapsed() >= MEASURE_EVERY {
            self.measured = (self.script.memory().saturating_sub(self.own_bytes), Instant::now());
        }
        self.measured.0
    }
}

impl Fault {
    fn message(&self, source: &Source) -> String {
        let given = self.given.as_ref().map(|given| format!("\nThis happened on {given}"));
        source.message(self.line, &self.cause) + &given.unwrap_or_default()
    }
}

impl Doubt {
    pub(crate) fn set(&self, message: String) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(message);
    }

    pub(crate) fn get(&self) -> Option<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
