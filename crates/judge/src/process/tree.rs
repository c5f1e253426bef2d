//! Finds all the processes that a child has started, to measure their memory and to end them.
//!
//! The system could enforce a limit on address space, but the sanitizers, Java, Node and Go all
//! reserve far more of that than they use. So we look at the resident memory every few milliseconds.
//! In that time a program can touch only some tens of megabytes.
//!
//! A process is in the tree if its parent is. One whose parent has ended, such as a daemon, is known
//! by a *tag* in the environment that it has inherited.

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

/// If at most this many processes and threads have started since the child, looking at those is quicker
/// than a search.
const FEW_NEWCOMERS: u32 = 100;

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
    /// The child, unless the tree is that of all our children.
    root: Option<Pid>,
    /// No member started before this second.
    started: u64,
    members: Vec<Member>,
    /// The bytes that a sum over the members counts more than once, as of the last search.
    counted_twice: u64,
    next_search: Instant,
}

impl Tree {
    /// The tree of the child that has just been started with this `id` and `tag`.
    pub(super) fn new(id: u32, tag: &str) -> Self {
        let (mut tree, id) = (Self::with_tag(tag), Pid::from_u32(id));
        tree.refresh(ProcessesToUpdate::Some(&[id]), basics());
        tree.members.extend(tree.system.process(id).map(Member::of));
        tree.root = Some(id);
        tree.started = tree.members.first().map_or(0, |root| root.started);
        tree
    }

    fn with_tag(tag: &str) -> Self {
        Self {
            system: System::new(),
            tag: format!("{TAG_VARIABLE}={tag}"),
            root: None,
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
            // On a machine with many processes, searching still takes only a fifth of the time.
            self.next_search = Instant::now() + SEARCH_EVERY.max(4 * started.elapsed());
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
        if self.has_no_newcomer() {
            return;
        }
        self.refresh(ProcessesToUpdate::All, basics());
        let all = self.system.processes().values().map(Member::of);
        let recent = all.filter(|process| process.started >= self.started).collect_vec();
        let tagged = self.tagged(&recent);
        self.members = descendants(&[&self.members[..], &tagged].concat(), &recent);
    }

    /// Whether it is sure that none of the processes that are newer than the child belongs to it. Nearly
    /// every solution is one process, and takes less time to run than a search of the machine does.
    fn has_no_newcomer(&mut self) -> bool {
        let Some(ids) = self.root.and_then(ids_from) else { return false };
        self.refresh(ProcessesToUpdate::Some(&ids), basics().with_environ(UpdateKind::Always));
        let is_member = |id| self.members.iter().any(|member| member.id == id);
        let mut newer = ids[1..].iter().filter_map(|&id| self.system.process(id));
        !newer.any(|process| self.has_tag(process) || process.parent().is_some_and(is_member))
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

/// `first` and all ids that have been given out since, if they are few. Linux gives them out in rising
/// order, and says which was the last. Other systems do not.
fn ids_from(first: Pid) -> Option<Vec<Pid>> {
    let last: u32 = fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?.trim().parse().ok()?;
    let are_few = last.checked_sub(first.as_u32())? <= FEW_NEWCOMERS;
    are_few.then(|| (first.as_u32()..=last).map(Pid::from_u32).collect())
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
