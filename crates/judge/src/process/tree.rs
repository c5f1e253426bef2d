//! Finds all the processes that a child has started, to measure their memory and to end them.
//!
//! The system could enforce a limit on address space, but the sanitizers, Java, Node and Go all
//! reserve far more of that than they use. So we look at the resident memory every few milliseconds.
//! In that time a program can touch only some tens of megabytes.
//!
//! A process is in the tree if its parent is. One whose parent has ended, such as a daemon, is known
//! by a *tag* in the environment that it has inherited.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fs, iter, process, thread};

use itertools::Itertools;
use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

pub(super) const TAG_VARIABLE: &str = "GAMESOLVE_PROCESS_TREE";

/// The least time between two searches of the machine's processes.
const SEARCH_EVERY: Duration = Duration::from_millis(25);

/// How long we go on ending a tree that keeps growing, or that does not die.
const END_TIME: Duration = Duration::from_millis(200);

/// A tag that no other tree has. All of our tags start with [`our_tags`].
pub(super) fn new_tag() -> String {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    format!("{}{}.", our_tags(), COUNT.fetch_add(1, Ordering::Relaxed))
}

fn our_tags() -> String {
    format!("{}.", process::id())
}

/// Ends every process that we have started, for when we must exit at once.
pub fn end_all_children() {
    Tree::with_tag(&our_tags()).end();
}

/// One process. An id can be used again after its process has ended, so the start time is kept too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Member {
    id: Pid,
    parent: Option<Pid>,
    /// In whole seconds.
    started: u64,
}

impl Member {
    fn of(process: &Process) -> Self {
        Self { id: process.pid(), parent: process.parent(), started: process.start_time() }
    }

    fn is(&self, other: &Self) -> bool {
        (self.id, self.started) == (other.id, other.started)
    }

    /// On Windows a process keeps its parent's id for ever, even when a newer process has that id.
    fn is_child_of(&self, other: &Self) -> bool {
        self.parent == Some(other.id) && self.started >= other.started
    }
}

pub(super) struct Tree {
    system: System,
    /// How the tag's entry in an environment starts.
    tag: String,
    /// The processes that are older than the child, if the system can list those quickly.
    elders: Option<HashSet<Pid>>,
    /// No member started before this second.
    started: u64,
    members: Vec<Member>,
    /// The bytes that a sum over the members counts more than once, as of the last search.
    counted_twice: u64,
    next_search: Instant,
}

impl Tree {
    /// The tree of a child that is about to be started with this `tag`.
    pub(super) fn new(tag: &str) -> Self {
        Self { elders: all_ids(), ..Self::with_tag(tag) }
    }

    /// Notes the `id` that the child has got.
    pub(super) fn set_root(&mut self, id: u32) {
        let id = Pid::from_u32(id);
        self.refresh(ProcessesToUpdate::Some(&[id]), basics());
        self.members.extend(self.system.process(id).map(Member::of));
        self.started = self.members.first().map_or(0, |root| root.started);
    }

    fn with_tag(tag: &str) -> Self {
        Self {
            system: System::new(),
            tag: format!("{TAG_VARIABLE}={tag}"),
            elders: None,
            started: 0,
            members: Vec::new(),
            counted_twice: 0,
            next_search: Instant::now() + SEARCH_EVERY,
        }
    }

    /// The resident bytes of all members now. A page that several of them share counts once.
    pub(super) fn memory(&mut self) -> u64 {
        if Instant::now() > self.next_search {
            let started = Instant::now();
            self.search();
            self.counted_twice = match self.members[..] {
                [] | [_] => 0,
                _ => self.members.iter().filter_map(shared_with_others).sum(),
            };
            // With many or large processes, searching still takes only a tenth of the time.
            self.next_search = Instant::now() + SEARCH_EVERY.max(9 * started.elapsed());
        }
        let ids = self.members.iter().map(|member| member.id).collect_vec();
        self.refresh(ProcessesToUpdate::Some(&ids), basics().with_memory());
        self.running().map(Process::memory).sum::<u64>().saturating_sub(self.counted_twice)
    }

    /// Kills every member, and any that they start meanwhile.
    pub(super) fn end(&mut self) {
        self.search();
        let started = Instant::now();
        while self.running().filter(|process| process.kill()).count() > 0
            && started.elapsed() < END_TIME
        {
            thread::sleep(Duration::from_millis(1));
            self.search();
        }
    }

    fn running(&self) -> impl Iterator<Item = &Process> {
        let find = |member: &Member| {
            self.system.process(member.id).filter(|it| member.is(&Member::of(it)))
        };
        self.members.iter().filter_map(find).filter(|it| it.status() != ProcessStatus::Zombie)
    }

    fn search(&mut self) {
        // Most solutions take less time to run than a look at every process of the machine does.
        match self.newcomers() {
            Some(ids) => self.search_among(&ids),
            None => self.search_everywhere(),
        }
    }

    /// The processes that have started since the child was about to, if that is known.
    fn newcomers(&mut self) -> Option<Vec<Pid>> {
        let (elders, now) = (self.elders.as_mut()?, all_ids()?);
        // The id of one that has ended may be given out again.
        elders.retain(|id| now.contains(id));
        Some(now.difference(elders).copied().collect())
    }

    fn search_among(&mut self, ids: &[Pid]) {
        // Those that have been seen before are asked for too, so that any that have ended are forgotten.
        let ids = ids.iter().chain(self.system.processes().keys()).copied().unique().collect_vec();
        self.refresh(ProcessesToUpdate::Some(&ids), basics().with_environ(UpdateKind::Always));
        let processes = || self.system.processes().values();
        let tagged = processes().filter(|it| self.has_tag(it)).map(Member::of).collect_vec();
        let all = processes().map(Member::of).collect_vec();
        self.members = descendants(&[&self.members[..], &tagged].concat(), &all);
    }

    fn search_everywhere(&mut self) {
        self.refresh(ProcessesToUpdate::All, basics());
        let all = self.system.processes().values().map(Member::of);
        let recent = all.filter(|process| process.started >= self.started).collect_vec();
        let tagged = self.tagged(&recent);
        self.members = descendants(&[&self.members[..], &tagged].concat(), &recent);
    }

    fn has_tag(&self, process: &Process) -> bool {
        process.environ().iter().any(|it| it.as_encoded_bytes().starts_with(self.tag.as_bytes()))
    }

    /// Those of `processes` that have the tag and no parent in the tree. The system hands an orphan
    /// to us or to one of our ancestors, so only their children need a look.
    fn tagged(&mut self, processes: &[Member]) -> Vec<Member> {
        let us = Pid::from_u32(process::id());
        let line = iter::successors(Some(us), |&id| self.system.process(id)?.parent());
        // Reused ids can make this line a circle. In a container it can miss process 1.
        let line = line.take(self.system.processes().len()).chain([Pid::from_u32(1)]).collect_vec();
        let adopted = processes.iter().filter(|it| it.parent.is_some_and(|it| line.contains(&it)));
        let ids = adopted.map(|process| process.id).collect_vec();
        self.refresh(ProcessesToUpdate::Some(&ids), basics().with_environ(UpdateKind::Always));
        let adopted = ids.iter().filter_map(|&id| self.system.process(id));
        adopted.filter(|process| self.has_tag(process)).map(Member::of).collect()
    }

    fn refresh(&mut self, which: ProcessesToUpdate<'_>, what: ProcessRefreshKind) {
        self.system.refresh_processes_specifics(which, true, what);
    }
}

fn basics() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// The ids of all processes. Only Linux lists them as a folder.
fn all_ids() -> Option<HashSet<Pid>> {
    let entries = fs::read_dir("/proc").ok().filter(|_| cfg!(target_os = "linux"))?.flatten();
    Some(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect())
}

/// Those of `processes` that are among the `roots`, or descend from one that is.
fn descendants(roots: &[Member], processes: &[Member]) -> Vec<Member> {
    let (mut found, mut others): (Vec<Member>, Vec<Member>) =
        processes.iter().partition(|process| roots.iter().any(|root| root.is(process)));
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(others.extract_if(.., |process| process.is_child_of(&parent)));
        next += 1;
    }
    found
}

/// The part of a process's resident bytes that Linux charges to the others that share its pages.
/// Other systems do not say.
fn shared_with_others(member: &Member) -> Option<u64> {
    let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", member.id)).ok()?;
    let kibibytes =
        |name| totals.split_once(name)?.1.split_whitespace().next()?.parse::<u64>().ok();
    Some(kibibytes("\nRss:")?.saturating_sub(kibibytes("\nPss:")?) << 10)
}

#[cfg(test)]
mod tests {
    use super::{Member, Pid, descendants};

    fn process(id: u32, parent: u32, started: u64) -> Member {
        Member { id: Pid::from_u32(id), parent: Some(Pid::from_u32(parent)), started }
    }

    #[test]
    fn a_reused_id_brings_no_stranger_into_the_tree() {
        let (root, child, grandchild) = (process(8, 1, 50), process(4, 8, 51), process(2, 4, 51));
        let ended_member = process(9, 8, 52);
        let strangers = [
            // Its parent had the root's id earlier.
            process(5, 8, 20),
            // These have the ended member's id, and that id as their parent's.
            process(9, 1, 60),
            process(6, 9, 61),
        ];
        let running = [&[grandchild, root, child][..], &strangers].concat();
        assert_eq!(descendants(&[root, ended_member], &running), [root, child, grandchild]);
    }
}
