//! Runs someone else's program so that it can neither hang us nor use up the machine's memory.
//!
//! A [`Program`] says what to start, and a [`Child`] is one run of it. Every process that the child
//! starts counts towards its limits, and ends with it.

mod child;
mod group;
mod tree;

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

pub use child::OUTPUT_LIMIT;
pub(crate) use child::{Child, Run};
pub(crate) use group::Group;
pub use tree::end_all_children;

/// The bytes of stack for a solution that may hold this much `memory`. CSES and AtCoder let the stack
/// fill all of it. We stop a little short, so that an endless recursion ends as an overflow.
pub(crate) fn stack_size(memory: u64) -> u64 {
    ((memory >> 20).min(1024) * 7 / 8).max(8) << 20
}

/// What a solution may use for one input.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The wall time.
    pub time: Duration,
    /// The resident bytes of its process and of all that this starts.
    pub memory: u64,
    /// Once this is true, every wait ends with [`Interrupted`].
    pub is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} and {} bytes", self.time, self.memory)
    }
}

/// Why a wait for a process ended.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    /// It has printed what we waited for, and is still running.
    Replied,
    /// It has ended by itself.
    Status(ExitStatus),
    /// We have ended it at its limit on time.
    TimedOut,
    /// We have ended it at its limit on memory.
    OutOfMemory,
    /// We have ended it at the [`OUTPUT_LIMIT`].
    TooMuchOutput,
}

impl Exit {
    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Status(status) if status.success())
    }
}

/// The user pressed Ctrl-C, or we were told to terminate.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A command that can be started any number of times. No shell sees its arguments.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Its working folder, if that is not ours.
    folder: Option<PathBuf>,
    /// The bytes of its stack, if that is not the usual size.
    stack: Option<u64>,
}

impl Program {
    pub(crate) fn new(name: impl AsRef<OsStr>) -> Self {
        let name = name.as_ref().to_owned();
        Self { name, arguments: vec![], variables: vec![], folder: None, stack: None }
    }

    pub(crate) fn name(&self) -> &OsStr {
        &self.name
    }

    pub(crate) fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// Another executable with the same arguments.
    pub(crate) fn renamed(self, name: impl AsRef<OsStr>) -> Self {
        Self { name: name.as_ref().to_owned(), ..self }
    }

    pub(crate) fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub(crate) fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|it| it.as_ref().to_owned()));
        self
    }

    pub(crate) fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().to_owned()));
        self
    }

    /// Sets its working folder, unless it has one already.
    pub(crate) fn within(mut self, folder: &Path) -> Self {
        self.folder.get_or_insert_with(|| folder.to_owned());
        self
    }

    /// Lets its stack grow to this many `bytes`, where the system lets a parent arrange that. A driver
    /// that arranges it for itself finds the size in its environment.
    pub(crate) fn with_stack(self, bytes: u64) -> Self {
        Self { stack: Some(bytes), ..self }.env("GAMESOLVE_STACK", bytes.to_string())
    }

    /// Starts it as the leader of a new process group, with this [tag](tree::new_tag).
    fn spawn(&self, tag: &str, streams: [Stdio; 3]) -> Result<Box<dyn ChildWrapper>> {
        let [input, output, errors] = streams;
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        command.env(tree::TAG_VARIABLE, tag).stdin(input).stdout(output).stderr(errors);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(bytes) = self.stack {
            set_stack_limit(bytes);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().with_context(|| format!("cannot run {}", self.name.display()))
    }
}

/// Sets our own limit, which a child inherits, as near to `bytes` as the system allows. Returns the
/// limit that holds then.
#[cfg(unix)]
pub(crate) fn set_stack_limit(bytes: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(maximum.map_or(bytes, |most| most.min(bytes)));
    // Where this is denied, the program runs with the stack that it would have had anyway.
    let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    getrlimit(Resource::Stack).current.unwrap_or(bytes)
}

/// On Windows the linker fixes a program's stack, and a parent has no say.
#[cfg(not(unix))]
pub(crate) fn set_stack_limit(bytes: u64) -> u64 {
    bytes
}
