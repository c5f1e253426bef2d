//! The fast solver. Read [`textbook`](crate::textbook) first: this does the same additions, 32 at
//! a time, in a table that is some hundred times smaller.
//!
//! # Words
//!
//! | word | meaning |
//! |---|---|
//! | V(S, p) | The moves still to come when the set S of pawns is left and the knight stands where pawn p stood. The size of S says whose turn it is. |
//! | rest | What follows a capture. The rest of pawn j in the set S is V(S − j, j). |
//! | sweep | One pass over all subsets of some pawns. It ends with the rests of their whole set. |
//! | lane | One number of a vector. An instruction works on all lanes at once. |
//! | low pawns | The first six pawns. Each of their 64 sets has a lane, in one of two vectors. |
//! | outer pawns | All the others. The last of them, up to eight, are top pawns, and those between are middle pawns. |
//! | step | The work for one set of outer pawns, and so for 64 sets of pawns. |
//! | round | The part of a step that finishes the lanes with a given number of low pawns. |
//! | origin | What a step subtracts from the rests of a set, so that they fit in a lane. |
//! | block | The steps of one set of top pawns. One thread runs it. |
//! | layer | The blocks with a given number of top pawns. They run side by side. |
//!
//! The mover picks the capture whose distance and rest have the best sum:
//!
//! ```text
//! V(S, p) = best, over the pawns j in S, of distance(p, j) + V(S − j, j)
//! ```
//!
//! # Queues in place of a table
//!
//! V(S, p) is read exactly once: by the set S + p, as the rest of p. So it needs no place in a
//! table. It is sent down a queue, of which there is one for each pawn p. If the sets are visited
//! in the order of the numbers that their bits spell, those without p write in the very order in
//! which those with p read. A value is read 2ᵖ sets after it was written, so all queues together
//! hold fewer than 2ⁿ values, and each is walked straight through.
//!
//! Take the knight on (0,2) and the pawns a = (1,1), b = (2,2) and c = (3,3). From a to c is 4
//! moves, and every other distance is 2. Each set reads one rest from the queue of each pawn that
//! it has, and writes one value to the queue of each pawn that it lacks:
//!
//! ```text
//! bits  set     mover   reads             writes
//! 000   none            -                 a: 0   b: 0   c: 0
//! 001   a       Alice   a: 0              b: 2+0 = 2    c: 4+0 = 4
//! 010   b       Alice   b: 0              a: 2+0 = 2    c: 2+0 = 2
//! 011   a b     Bob     a: 2  b: 2        c: min(4+2, 2+2) = 4
//! 100   c       Alice   c: 0              a: 4+0 = 4    b: 2+0 = 2
//! 101   a c     Bob     a: 4  c: 4        b: min(2+4, 2+4) = 6
//! 110   b c     Bob     b: 2  c: 2        a: min(2+2, 4+2) = 4
//! 111   a b c   Alice   a: 4  b: 6  c: 4  the answer: max(2+4, 2+6, 2+4) = 8
//! ```
//!
//! Down the queue of c go 0, 4, 2 and 4, and the last four sets read 0, 4, 2 and 4.
//!
//! ```
//! use knight_pawns::{Control, Problem, Solver};
//!
//! let [a, b, c] = [(1, 1), (2, 2), (3, 3)];
//! let problem = Problem::new((0, 2), [a, b, c])?;
//! let mut solver = Solver::new(&problem, &Control::new())?;
//! let mut v = |left: &[_], p| solver.value(&problem.state(p, left.to_vec()).unwrap()).unwrap();
//! assert_eq!([v(&[], a), v(&[b], a), v(&[c], a), v(&[b, c], a)], [0, 2, 4, 4]);
//! assert_eq!([v(&[], b), v(&[a], b), v(&[c], b), v(&[a, c], b)], [0, 2, 2, 6]);
//! assert_eq!([v(&[], c), v(&[a], c), v(&[b], c), v(&[a, b], c)], [0, 4, 2, 4]);
//! assert_eq!(v(&[a, b, c], (0, 2)), 8);
//! # Ok::<(), knight_pawns::Error>(())
//! ```
//!
//! # Many sets at once
//!
//! The bits of S are used in three ways:
//!
//! ```text
//!   ┌────── top pawns ──────┬──── middle pawns ────┬───── low pawns ─────┐
//!   │ which block, and      │ which step within    │ which lane, and     │
//!   │ so which layer        │ the block            │ so which round      │
//!   └────── sweep.rs ───────┴────── block.rs ──────┴─ lanes.rs rounds.rs ┘
//! ```
//!
//! Only outer pawns have queues, whose entries are whole vectors. Capturing a low pawn stays within
//! the step, so its lanes depend on each other, but only on lanes with one low pawn fewer. The first
//! round therefore finishes the sets with one low pawn, the second those with two, and so on.
//! Layers, steps and rounds all visit S − j before S, which is why the order is right.
//!
//! # One byte a value
//!
//! Values run into the hundreds, but those that are compared lie close together. Let D be the
//! longest distance between two pawns. The games after capturing j and after capturing k are the
//! same game with two pawns' names swapped. In any line of play, that changes only the first leg,
//! the leg to the swapped pawn and the leg from it, each by at most D. So **the rests of one set
//! differ by at most 3D**, whatever the distances are.
//!
//! The queues therefore hold values modulo 256. A step subtracts one of a set's rests from all of
//! them and adds 3D, which gives exact numbers from 0 to 6D. With a distance added they reach 7D,
//! and that fits a byte up to D = 36. On the judge's board no route has more than 35 moves.
//!
//! Longer distances get 16-bit lanes, which hold up to D = 9,362. A knight is slowest along a
//! diagonal, where two moves gain three squares, so even the largest board needs only
//! 1,024 · 2/3 + 2 = 684.
//!
//! Two parts keep exact values, both in `exact.rs`. The first step has no outer pawn whose rest it
//! could subtract, so it is filled as in the textbook. And the rests of the first k pawns, for growing
//! k, form a chain that leads from there to the answer.
//!
//! # The cost
//!
//! After one breadth-first search for each pawn, a sweep takes O(n²·2ⁿ) time and 1.1·2ⁿ bytes, or up
//! to 1.25·2ⁿ on many threads. With 16-bit lanes it takes twice as many bytes.

mod block;
mod exact;
mod lanes;
mod oracle;
mod rounds;
mod sweep;

pub use oracle::Solver;
pub(crate) use oracle::solve;
