//! A command that can be started any number of times.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The bytes of stack that Codeforces gives a program.
pub(crate) const LARGE_STACK: u64 = 256 << 20;

/// A program with its arguments. No shell sees them.
#[derive(Clone)]
pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Where it works, if not where we do.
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

    /// It works in `folder`, unless it has been given another already.
    pub(crate) fn within(mut self, folder: &Path) -> Self {
        self.folder.get_or_insert_with(|| folder.to_owned());
        self
    }

    /// Its stack may grow to [`LARGE_STACK`], as far as the system lets a parent arrange that.
    pub(crate) fn with_large_stack(self) -> Self {
        Self { has_large_stack: true, ..self }
    }

    /// Starts it at the head of a group that can be ended as a whole.
    pub(super) fn spawn(
        &self,
        [input, output, errors]: [Stdio; 3],
    ) -> Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        command.stdin(input).stdout(output).stderr(errors);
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

/// A child inherits our own limit. On Windows the linker fixes a program's stack.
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
