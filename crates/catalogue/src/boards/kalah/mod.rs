//! Kalah, the best-known game of the mancala family.

mod picture;

use std::iter::successors;
use std::ops::RangeInclusive;

use contestkit::contest::{Detail, GameOption, Method, StepOf, TurnOf};
use contestkit::gamecore::{
    AlphaBeta, Control, Game, Goal, Oracle, Player, Step, Stopped, Value, collect_steps,
};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options};
use itertools::Itertools;

use super::TOPIC;

const METHOD: Method = Method {
    hint: "Look first at the holes whose last seed lands in your store.",
    insight: "A seed that reaches a store never leaves it. So each move scores the seeds that it \
              stores, and the rest of the game depends only on the holes. Those are searched by \
              alpha-beta, with a table of the positions seen.",
    formula: "lead(holes) = the best over its moves of\n\
              gain + lead(next), if the mover goes again\n\
              gain − lead(next), if not",
    why: "Positions that differ only in their stores have the same best moves, so they share one \
          entry. The seeds still in the holes bound what is left to win, and a move that cannot \
          beat one already found is dropped.",
    cost: "Exponential in the number of seeds. It helps to try first the moves that give another \
           turn, and then those that store the most.",
};

const MOST_HOLES: usize = 6;
const MOST_SEEDS: u8 = 6;

/// The pits in the order of sowing: Alice's holes, her store, Bob's holes and his store. A board with
/// fewer holes leaves the last pits unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pits {
    seeds: [u8; 2 * MOST_HOLES + 2],
    /// The seeds that are in the holes.
    in_play: u8,
    mover: Player,
}

#[derive(Clone)]
pub(crate) struct Kalah {
    /// The holes on each side, and the seeds in each at the start.
    holes: usize,
    seeds: u8,
    /// Whether a last seed in an empty hole is stored even if there is nothing opposite to capture.
    empty_capture: bool,
}

impl Kalah {
    fn first_hole(&self, player: Player) -> usize {
        if player == Player::Alice { 0 } else { self.holes + 1 }
    }

    fn store(&self, player: Player) -> usize {
        self.first_hole(player) + self.holes
    }

    fn side<'a>(&self, pits: &'a Pits, player: Player) -> &'a [u8] {
        &pits.seeds[self.first_hole(player)..self.store(player)]
    }

    /// Alice's store less Bob's.
    fn lead(&self, pits: &Pits) -> Value {
        let stored = |player| Value::from(pits.seeds[self.store(player)]);
        stored(Player::Alice) - stored(Player::Bob)
    }

    /// The pit that `sower` comes to after the one at index `at`.
    fn next_pit(&self, sower: Player, at: usize) -> usize {
        let next = at + 1 + usize::from(at + 1 == self.store(sower.opponent()));
        if next > self.store(Player::Bob) { 0 } else { next }
    }

    /// The pit that the mover's `hole` is, and then each one that gets a seed from it.
    fn path(&self, pits: &Pits, hole: usize) -> Vec<usize> {
        let from = self.first_hole(pits.mover) + hole - 1;
        let pits_ahead = successors(Some(from), |&at| Some(self.next_pit(pits.mover, at)));
        pits_ahead.take(usize::from(pits.seeds[from]) + 1).collect()
    }

    /// What sowing the mover's `hole` leads to, as in "captures 3".
    fn sequel(&self, pits: &Pits, hole: usize) -> String {
        let (path, own_store) = (self.path(pits, hole), self.store(pits.mover));
        let sown = self.sow_and_capture(*pits, path[0]);
        let passed = path.iter().filter(|&&pit| pit == own_store).count();
        let captured = usize::from(sown.seeds[own_store] - pits.seeds[own_store]) - passed;
        let capture = (captured > 0).then(|| format!("captures {captured}"));
        let then = match self.is_over(&sown) {
            true => Some(format!("ends the game, with {} left to gather", sown.in_play)),
            false => (sown.mover == pits.mover).then(|| "moves again".to_owned()),
        };
        capture.into_iter().chain(then).join(", and ")
    }

    fn is_over(&self, pits: &Pits) -> bool {
        let alices: u8 = self.side(pits, Player::Alice).iter().sum();
        alices == 0 || alices == pits.in_play
    }

    /// The pits after the mover has sown the seeds of the hole at index `from`.
    fn sow(&self, pits: Pits, from: usize) -> Pits {
        let pits = self.sow_and_capture(pits, from);
        if self.is_over(&pits) { self.gather(pits) } else { pits }
    }

    fn sow_and_capture(&self, mut pits: Pits, from: usize) -> Pits {
        let own_store = self.store(pits.mover);
        let (stored_before, mut at) = (pits.seeds[own_store], from);
        for _ in 0..std::mem::take(&mut pits.seeds[from]) {
            at = self.next_pit(pits.mover, at);
            pits.seeds[at] += 1;
        }
        if (self.first_hole(pits.mover)..own_store).contains(&at) && pits.seeds[at] == 1 {
            let opposite = 2 * self.holes - at;
            if pits.seeds[opposite] > 0 || self.empty_capture {
                pits.seeds[own_store] += 1 + pits.seeds[opposite];
                (pits.seeds[at], pits.seeds[opposite]) = (0, 0);
            }
        }
        pits.in_play -= pits.seeds[own_store] - stored_before;
        if at != own_store {
            pits.mover = pits.mover.opponent();
        }
        pits
    }

    /// Ends the game: the players store the seeds on their own sides.
    fn gather(&self, mut pits: Pits) -> Pits {
        for player in [Player::Alice, Player::Bob] {
            for hole in self.first_hole(player)..self.store(player) {
                pits.seeds[self.store(player)] += std::mem::take(&mut pits.seeds[hole]);
            }
        }
        Pits { in_play: 0, ..pits }
    }
}

impl Game for Kalah {
    type State = Pits;
    /// The mover's hole, counted from 1 in the order of sowing.
    type Move = usize;

    fn start(&self) -> Pits {
        let in_play = 2 * self.holes as u8 * self.seeds;
        let mut pits = Pits { seeds: [0; _], in_play, mover: Player::Alice };
        for player in [Player::Alice, Player::Bob] {
            pits.seeds[self.first_hole(player)..self.store(player)].fill(self.seeds);
        }
        pits
    }

    fn goal(&self, pits: &Pits) -> Goal {
        pits.mover.goal()
    }

    fn steps(&self, pits: &Pits) -> Vec<StepOf<Self>> {
        collect_steps(self, pits)
    }

    fn for_each_step(&self, pits: &Pits, visit: impl FnMut(StepOf<Self>)) {
        let (mut steps, mut count) = ([Step { play: 0, points: 0, next: *pits }; MOST_HOLES], 0);
        for hole in self.side(pits, pits.mover).iter().positions(|&seeds| seeds > 0).rev() {
            let next = self.sow(*pits, self.first_hole(pits.mover) + hole);
            steps[count] =
                Step { play: hole + 1, points: self.lead(&next) - self.lead(pits), next };
            count += 1;
        }
        let steps = &mut steps[..count];
        steps.sort_by_key(|step| (step.next.mover != pits.mover, -pits.mover.sign() * step.points));
        steps.iter().copied().for_each(visit);
    }

    fn bounds(&self, pits: &Pits) -> RangeInclusive<Value> {
        -Value::from(pits.in_play)..=pits.in_play.into()
    }

    fn canonical(&self, mut pits: Pits) -> Pits {
        pits.seeds[self.store(Player::Alice)] = 0;
        pits.seeds[self.store(Player::Bob)] = 0;
        pits
    }

    /// After a bit for the mover, each hole is written as a 1 and then a 0 for each of its seeds. Too
    /// many seeds do not fit, and those few positions do without a key.
    fn key(&self, pits: &Pits) -> Option<u64> {
        if usize::from(pits.in_play) + 2 * self.holes >= 64 {
            return None;
        }
        let holes = self.side(pits, Player::Alice).iter().chain(self.side(pits, Player::Bob));
        let written = holes.fold(0, |key, seeds| (key << 1 | 1) << seeds);
        Some(written << 1 | u64::from(pits.mover == Player::Bob))
    }
}

impl Contest for Kalah {
    const ABOUT: About = About::new("kalah", "Kalah")
        .with_aliases(&["mancala"])
        .with_topic(TOPIC)
        .with_method(&METHOD)
        .with_rules(
            "Each player has a row of holes, and a store at its right end. A move takes all seeds from \
             one of your holes and sows them anticlockwise, one in each hole and in your own store.\n\
             If the last seed lands in your store, you move again. If it lands in an empty hole of \
             yours, and there are seeds opposite, you store it together with those.\n\
             When either row is empty, both players store the seeds of their own rows. The fuller \
             store wins.",
        )
        .with_moves("5, 6, 1: the mover's holes, counted from 1 towards the store")
        .with_headings("Stored", "Lead")
        .won_on_points();

    const OPTIONS: &[GameOption] = &[
        GameOption::new::<usize>("holes", "N", "The holes on each side, from 1 to 6 [default: 6]"),
        GameOption::new::<u8>("seeds", "N", "The seeds in each hole, from 1 to 6 [default: 2]"),
        GameOption::flag("empty-capture", "Capture even when the hole opposite is empty")
            .formerly_on(),
    ];

    fn new(_: &[Argument], options: &Options) -> Result<Self, Invalid> {
        let (holes, seeds) = (options.get("holes").unwrap_or(6), options.get("seeds").unwrap_or(2));
        if !(1..=MOST_HOLES).contains(&holes) || !(1..=MOST_SEEDS).contains(&seeds) {
            return Err("the holes and the seeds must each be from 1 to 6".into());
        }
        Ok(Self { holes, seeds, empty_capture: options.get("empty-capture").unwrap_or(false) })
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(Box::new(AlphaBeta::new(self).with_control(control).parallel()))
    }

    fn too_large(&self, pits: &Pits) -> Option<&'static str> {
        let advice = "at most 48 seeds in the holes, as with 6 holes of 2 seeds";
        (pits.in_play > 48).then_some(advice)
    }

    fn scored(&self, pits: &Pits, step: &StepOf<Self>) -> Value {
        let store = self.store(pits.mover);
        (step.next.seeds[store] - pits.seeds[store]).into()
    }

    fn position(&self, pits: &Pits) -> Option<String> {
        let wide = |seeds: &u8| format!("{seeds:2}");
        let (bobs, alices) = (self.side(pits, Player::Bob), self.side(pits, Player::Alice));
        let [left, right] =
            [Player::Bob, Player::Alice].map(|it| wide(&pits.seeds[self.store(it)]));
        let (top, bottom) =
            (bobs.iter().rev().map(wide).join(" "), alices.iter().map(wide).join(" "));
        Some(format!("Bob   [{left}] {top}\nAlice      {bottom} [{right}]"))
    }

    fn details(&self, pits: &Pits, step: &StepOf<Self>) -> Vec<Detail> {
        vec![Detail::new("Sowing", self.sequel(pits, step.play))]
    }

    fn board(&self, pits: &Pits, line: &[TurnOf<Self>]) -> Option<Picture> {
        let last = line.last().map(|turn| (turn.state, turn.played.play));
        let path = last.map(|(before, hole)| self.path(&before, hole));
        let news = last.map_or("Seeds are sown anticlockwise.".to_owned(), |(before, hole)| {
            let sequel = self.sequel(&before, hole);
            let colon = if sequel.is_empty() { "" } else { ": " };
            format!("{} sows hole {hole}{colon}{sequel}.", before.mover)
        });
        let board =
            picture::draw(&pits.seeds[..=self.store(Player::Bob)], path).with_headline(news);
        let rule = "A capture needs no seeds opposite.";
        Some(if self.empty_capture { board.with_headline(rule) } else { board })
    }

    fn caption(&self, pits: &Pits, step: &StepOf<Self>) -> Caption {
        let first = if pits.mover == Player::Alice { 0 } else { self.holes };
        Caption::new(format!("hole {}", step.play))
            .with_remark(self.sequel(pits, step.play))
            .with_spots([first + step.play - 1])
    }
}

#[test]
fn the_hooks_are_right_on_small_boards() {
    for (holes, seeds) in [(3, 2), (2, 6), (1, 4)] {
        for empty_capture in [false, true] {
            contestkit::gamecore::laws::hooks_are_right(&Kalah { holes, seeds, empty_capture });
        }
    }
}
