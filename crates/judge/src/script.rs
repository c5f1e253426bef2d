//! A Python program of the caller's own, which runs someone else's code and answers questions about it.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Context, Result};

use crate::languages::{USUAL_PYTHON, interpreter};
use crate::process::{Group, stack_size};

/// The variable that carries the script's text, so that it needs no file and no long command line.
const TEXT_VARIABLE: &str = "GAMESOLVE_SCRIPT";

/// This and the path of the interpreter come before the first message. What comes earlier is from
/// Python's own start.
const GREETING: &str = "\u{1}gamesolve\u{1}";

/// That path, once we know it. `python3` may be a slow script that picks a version, as pyenv's is.
static EXECUTABLE: OnceLock<String> = OnceLock::new();

/// The longest time for which [`Script::listen`] waits.
const TICK: Duration = Duration::from_millis(5);

/// A running Python script. Dropping this ends it, with all that it has started.
///
/// It reads lines from its standard input, and writes one line to its standard output for each message.
/// Its standard error is ours.
pub struct Script {
    group: Group,
    input: PipeWriter,
    messages: Receiver<String>,
}

/// What has come of a short wait for a [`Script`].
#[derive(Debug)]
pub enum Heard {
    /// It has sent this.
    Message(String),
    /// It is still at work.
    Nothing,
    /// It has ended.
    End(ExitStatus),
}

impl Script {
    /// Starts the script with this `text`, in `python3` or in the interpreter that `PYTHON` names.
    ///
    /// # Errors
    /// If there is no such interpreter.
    pub fn start(text: &str) -> Result<Self> {
        // A file in the working folder, such as `select.py`, must not take the place of Python's own.
        let run = format!(
            "import os, sys; sys.path[:] = filter(None, sys.path); \
             print('{GREETING}' + sys.executable, flush=True); exec(os.environ.pop('{TEXT_VARIABLE}'))"
        );
        let python = match EXECUTABLE.get() {
            Some(path) if interpreter().name() == USUAL_PYTHON => interpreter().renamed(path),
            _ => interpreter(),
        };
        let python = python.args(["-B", "-X", "utf8", "-c", &run]).env(TEXT_VARIABLE, text);
        // The order of a set of strings, and so of the moves in it, is then the same in each run.
        let python = python.env("PYTHONHASHSEED", "0").with_stack(stack_size(1 << 30));
        let ((from_us, input), (output, to_us)) = (io::pipe()?, io::pipe()?);
        let group = Group::start(&python, [from_us.into(), to_us.into(), Stdio::inherit()])
            .context("this needs Python 3.10 or later: install it, or name it in PYTHON")?;
        let (sender, messages) = mpsc::channel();
        thread::Builder::new().spawn(move || read_messages(output, &sender))?;
        Ok(Self { group, input, messages })
    }

    /// Sends it a `line`. If it has ended, the next wait says so.
    pub fn tell(&mut self, line: &str) {
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// Waits for its next message, for a few milliseconds at most.
    ///
    /// # Errors
    /// If the system cannot say whether it has ended.
    pub fn listen(&mut self) -> Result<Heard> {
        match self.messages.recv_timeout(TICK) {
            Ok(message) => Ok(Heard::Message(message)),
            Err(RecvTimeoutError::Timeout) => Ok(Heard::Nothing),
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(TICK);
                Ok(self.group.status()?.map_or(Heard::Nothing, Heard::End))
            }
        }
    }

    /// The resident bytes of its process and of all that this has started.
    pub fn memory(&mut self) -> u64 {
        self.group.memory()
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").finish_non_exhaustive()
    }
}

/// Passes on each message of `output`, until that closes or nobody listens.
fn read_messages(output: PipeReader, sender: &mpsc::Sender<String>) {
    let mut lines = BufReader::with_capacity(1 << 16, output).lines();
    if let Some(path) = lines.find_map(|line| Some(line.ok()?.split_once(GREETING)?.1.to_owned())) {
        EXECUTABLE.get_or_init(|| path);
    }
    let _ = lines.map_while(Result::ok).try_for_each(|message| sender.send(message));
}
