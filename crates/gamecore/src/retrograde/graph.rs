//! The states as numbered nodes with their moves reversed, and the backward pass over them.

use super::verdict::Verdict;
use crate::budget::Budget;
use crate::game::Goal;
use crate::stopped::Stopped;

/// Ends a chain of arrows.
const NO_ARROW: u32 = u32::MAX;

/// The states that one question has met, numbered from 0.
#[derive(Default)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    arrows: Vec<Arrow>,
}

struct Node {
    verdict: Verdict,
    goal: Goal,
    /// How many of its moves are not yet known to be impossible or to lose.
    ways_out: u32,
    /// The start of the chain of moves that lead here.
    first_arrow: u32,
}

/// A move, seen from the node that it leads to.
struct Arrow {
    from: u32,
    /// The next move that leads to the same node.
    next_arrow: u32,
}

impl Graph {
    /// Adds a node without moves, and returns its number.
    pub(super) fn add_node(&mut self, budget: &mut Budget, goal: Goal) -> Result<u32, Stopped> {
        let number = next_number(&self.nodes)?;
        let node = Node { verdict: Verdict::Drawn, goal, ways_out: 0, first_arrow: NO_ARROW };
        budget.push(&mut self.nodes, node)?;
        Ok(number)
    }

    #[inline]
    pub(super) fn add_move(
        &mut self,
        budget: &mut Budget,
        from: u32,
        to: u32,
    ) -> Result<(), Stopped> {
        let number = next_number(&self.arrows)?;
        let next_arrow = std::mem::replace(&mut self.node(to).first_arrow, number);
        self.node(from).ways_out += 1;
        budget.push(&mut self.arrows, Arrow { from, next_arrow })
    }

    /// Gives a node without moves its verdict.
    pub(super) fn settle(&mut self, node: u32, verdict: Verdict) {
        self.node(node).verdict = verdict;
    }

    /// Passes the verdicts of the settled nodes back along the moves, and appends the verdict of
    /// every node to `verdicts`.
    pub(super) fn solve(
        mut self,
        budget: &mut Budget,
        verdicts: &mut Vec<Verdict>,
    ) -> Result<(), Stopped> {
        // The queue starts with the nodes settled at the outset, sorted by rank. The nodes settled
        // later join it in order of rank too. So it is two sorted runs, which are merged.
        let mut queue = Vec::new();
        budget.reserve(&mut queue, self.nodes.len())?;
        let settled = (0..).zip(&self.nodes).filter(|(_, node)| node.verdict != Verdict::Drawn);
        queue.extend(settled.map(|(number, _)| number));
        queue.sort_unstable_by_key(|&node| self.node(node).verdict.rank());
        let (early_end, mut early, mut late) = (queue.len(), 0, queue.len());
        loop {
            budget.check()?;
            let mut rank = |place: usize| self.node(queue[place]).verdict.rank();
            let run = match (early < early_end, late < queue.len()) {
                (false, false) => break,
                (true, true) if rank(late) < rank(early) => &mut late,
                (true, _) => &mut early,
                (false, true) => &mut late,
            };
            self.pass_back(queue[*run], &mut queue);
            *run += 1;
        }
        if verdicts.capacity() - verdicts.len() < self.nodes.len() {
            budget.reserve(verdicts, self.nodes.len().max(verdicts.len()))?;
        }
        verdicts.extend(self.nodes.iter().map(|node| node.verdict));
        Ok(())
    }

    /// Tells the nodes with a move to `node` of its verdict, and queues those that this settles.
    fn pass_back(&mut self, node: u32, queue: &mut Vec<u32>) {
        let Node { verdict, first_arrow: mut arrow, .. } = *self.node(node);
        while let Some(&Arrow { from, next_arrow }) = self.arrows.get(arrow as usize) {
            arrow = next_arrow;
            let earlier = self.node(from);
            if earlier.verdict != Verdict::Drawn {
                continue;
            }
            earlier.ways_out -= 1;
            let wins =
                matches!(verdict, Verdict::Won { value, .. } if earlier.goal.gain(value) > 0);
            if wins || earlier.ways_out == 0 {
                earlier.verdict = verdict.a_move_earlier();
                queue.push(from);
            }
        }
    }

    #[inline]
    fn node(&mut self, number: u32) -> &mut Node {
        &mut self.nodes[number as usize]
    }
}

/// The number of the next item of `list`. Numbers have 32 bits, which halves the arrows' memory.
#[inline]
fn next_number<T>(list: &[T]) -> Result<u32, Stopped> {
    let number = u32::try_from(list.len()).ok().filter(|&number| number != NO_ARROW);
    number.ok_or(Stopped::OutOfMemory { bytes: size_of_val(list) as u64 })
}
