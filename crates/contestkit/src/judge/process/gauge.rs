//! Measures the memory of a child and of all that it starts.
//!
//! The system could enforce a limit on address space, but the sanitizer, Java, Node and Go all
//! reserve far more of that than they use. So we look at the resident memory every few milliseconds,
//! in which time a program can touch only some tens of megabytes.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The least time between two searches of all processes for new members of the group.
const SEARCH_EVERY: Duration = Duration::from_millis(25);

pub(super) struct Gauge {
    system: System,
    /// The child, and then those of its descendants that have been seen.
    members: Vec<Pid>,
    next_search: Instant,
}

impl Gauge {
    pub(super) fn new(child: u32) -> Self {
        let next_search = Instant::now() + SEARCH_EVERY;
        Self { system: System::new(), members: vec![Pid::from_u32(child)], next_search }
    }

    /// The resident bytes of the group now.
    pub(super) fn read(&mut self) -> u64 {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        if Instant::now() > self.next_search {
            let started = Instant::now();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
            self.find_members();
            // On a machine with many processes, searching still takes only a fifth of the time.
            self.next_search = Instant::now() + SEARCH_EVERY.max(4 * started.elapsed());
        }
        let members = ProcessesToUpdate::Some(&self.members);
        self.system.refresh_processes_specifics(members, true, wanted.with_memory());
        self.members.iter().filter_map(|&pid| self.system.process(pid)).map(Process::memory).sum()
    }

    fn find_members(&mut self) {
        let (leader, processes) = (self.members[0], self.system.processes());
        self.members.retain(|pid| *pid == leader || processes.contains_key(pid));
        for (pid, process) in processes {
            let is_member = process.session_id() == Some(leader)
                || process.parent().is_some_and(|parent| self.members.contains(&parent));
            if is_member && !self.members.contains(pid) {
                self.members.push(*pid);
            }
        }
    }
}
