//! Runs someone else's program so that it can neither hang us nor use up the machine's memory.
//!
//! A [`Program`] says what to start, and a [`Child`] is one run of it. Every process that the child
//! starts counts towards its limits, and ends with it.

mod child;
mod tree;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use gamecore::CancelToken;
use process_wrap::std::{ChildWrapper, CommandWrap};

pub(crate) use child::{Child, OUTPUT_LIMIT, Run};
pub(crate) use tree::end_all_children;

/// The bytes of stack that Codeforces gives a program.
pub(crate) const LARGE_STACK: u64 = 256 << 20;

/// What a child may use for one case.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// The wall time.
    pub(crate) time: Duration,
    /// The resident bytes of the child and of all that it starts.
    pub(crate) memory: u64,
    /// Once this is cancelled, every wait ends with [`Interrupted`].
    pub(crate) interrupt: &'a CancelToken,
}

/// Why a wait for a child ended.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// It has printed what we waited for, and is still running.
    Replied,
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    pub(crate) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// The user pressed Ctrl-C, or we were told to terminate.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// A command that can be started any number of times. No shell sees its arguments.
#[derive(Clone)]
pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Its working folder, if that is not ours.
    folder: Option<PathBuf>,
    has_large_stack: bool,
}

impl Program {
    pub(crate) fn new(name: impl AsRef<OsStr>) -> Self {
        let name = name.as_ref().to_owned();
        Self { name, arguments: vec![], variables: vec![], folder: None, has_large_stack: false }
    }

    pub(crate) fn name(&self) -> &OsStr {
        &self.name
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

    /// Lets its stack grow to [`LARGE_STACK`], where the system lets a parent arrange that.
    pub(crate) fn with_large_stack(self) -> Self {
        Self { has_large_stack: true, ..self }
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
        if self.has_large_stack {
            raise_stack_limit();
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().with_context(|| format!("cannot run {}", self.name.display()))
    }
}

/// Raises our own limit, which a child inherits. On Windows the linker fixes a program's stack.
fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.map_or(LARGE_STACK, |most| most.min(LARGE_STACK)));
        // Where this is denied, the program runs with the stack that it would have had anyway.
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}
