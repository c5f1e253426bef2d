//! A process together with all that it starts.

use std::process::{ExitStatus, Stdio};

use anyhow::{Context, Result};
use process_wrap::std::ChildWrapper;

use super::Program;
use super::tree::{self, Tree};

/// A running program with all that it starts. Dropping this ends them.
pub(crate) struct Group {
    /// This is `None` once the group has been ended.
    processes: Option<Box<dyn ChildWrapper>>,
    tree: Tree,
}

impl Group {
    /// Starts `program` with this standard input, output and error.
    pub(crate) fn start(program: &Program, streams: [Stdio; 3]) -> Result<Self> {
        let tag = tree::new_tag();
        let mut tree = Tree::new(&tag);
        let processes = program.spawn(&tag, streams)?;
        tree.set_root(processes.id());
        Ok(Self { tree, processes: Some(processes) })
    }

    /// The resident bytes of all its processes now.
    pub(crate) fn memory(&mut self) -> u64 {
        self.tree.memory()
    }

    /// How its leader has ended, if it has.
    ///
    /// We ask only the leader, and directly. The group's own `try_wait` loses that status if we have
    /// inherited orphans. On Windows it also uses up the one message that the group's `wait` would then
    /// wait for.
    pub(crate) fn status(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.processes.as_mut().context("the child has ended")?.inner_mut().try_wait()?)
    }

    pub(crate) fn end(&mut self) {
        let Some(mut processes) = self.processes.take() else { return };
        // These fail only if nothing is left of the group.
        let _ = processes.start_kill();
        let _ = processes.inner_mut().wait();
        if cfg!(unix) {
            // A process can leave its group here, but it cannot leave a job on Windows.
            self.tree.end();
            // This collects any members that we have inherited.
            let _ = processes.wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}
