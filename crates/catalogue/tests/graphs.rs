//! The games on graphs have no fast method beside their rules, so they are compared with plain methods
//! that share no code with the catalogue or with gamecore.

use std::collections::{HashMap, HashSet, VecDeque};

use contestkit::gamecore::Control;
use contestkit::generate::{Recipe, Series};
use contestkit::{Argument, Entry, Options};
use itertools::{Itertools, iproduct};

fn game(number: &str) -> &'static Entry {
    catalogue::GAMES.iter().find(|game| game.about().is_called(number)).unwrap()
}

#[test]
fn every_sliding_puzzle_agrees_with_a_search_back_from_the_goal() {
    let goal = vec![1, 2, 3, 4, 5, 0];
    let (mut moves, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(tiles) = queue.pop_front() {
        for (one, other) in [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)] {
            let mut next = tiles.clone();
            next.swap(one, other);
            if tiles[one] * tiles[other] == 0 && !moves.contains_key(&next) {
                moves.insert(next.clone(), moves[&tiles] + 1);
                queue.push_back(next);
            }
        }
    }
    for tiles in (0..6).permutations(6) {
        let text = format!("[{:?},{:?}]", &tiles[..3], &tiles[3..]);
        let case = &game("773").read(&text, &Options::default()).unwrap().cases[0];
        assert_eq!(
            case.solve(&Control::new()).unwrap(),
            moves.get(&tiles).unwrap_or(&-1).to_string()
        );
    }
}

/// A chase on places that are numbered from 0. A position is Mouse's place, Cat's, and whose turn it is.
struct Chase {
    /// Where Mouse can go from each place, and where Cat can.
    moves: [Vec<Vec<usize>>; 2],
    start: (usize, usize),
    goal: usize,
}

impl Chase {
    /// Whether Mouse (0) or Cat (1) can force a win. Won positions are added until there is no more.
    fn is_won_by(&self, side: usize) -> bool {
        let (places, mut won, mut known) = (0..self.moves[0].len(), HashSet::new(), None);
        while known.replace(won.len()) != Some(won.len()) {
            for (mouse, cat, mover) in iproduct!(places.clone(), places.clone(), 0..2) {
                let after = |&to: &usize| if mover == 0 { (to, cat, 1) } else { (mouse, to, 0) };
                let mut next = self.moves[mover][[mouse, cat][mover]].iter().map(after);
                let is_won = match () {
                    () if cat == mouse || cat == self.goal => side == 1,
                    () if mouse == self.goal => side == 0,
                    () if mover == side => next.any(|it| won.contains(&it)),
                    () => next.all(|it| won.contains(&it)),
                };
                won.extend(is_won.then_some((mouse, cat, mover)));
            }
        }
        won.contains(&(self.start.0, self.start.1, 0))
    }
}

/// Compares 100 cases of up to this `size`, among which there must be this many different `answers`.
fn compare(number: &str, size: usize, answers: usize, solve: fn(&[Argument]) -> String) {
    let mut recipe = Recipe::new(1, 100);
    recipe.max_size = Some(size);
    let series = Series::new(game(number), recipe).unwrap();
    let checked = (0..100).map(|index| series.case(index).unwrap()).map(|case| {
        let expected = solve(case.arguments());
        assert_eq!(case.solve(&Control::new()).unwrap(), expected, "{case}");
        expected
    });
    assert_eq!(checked.unique().count(), answers);
}

#[test]
fn the_chase_on_a_graph_agrees_with_a_plain_fixed_point() {
    compare("913", 12, 3, |arguments| {
        let mouse: Vec<Vec<usize>> = arguments[0].get().unwrap();
        let cat = mouse.iter().map(|near| near.iter().copied().filter(|&it| it != 0).collect());
        let chase = Chase { moves: [mouse.clone(), cat.collect()], start: (1, 2), goal: 0 };
        (0..2).find(|&side| chase.is_won_by(side)).map_or(0, |side| side + 1).to_string()
    });
}

#[test]
fn the_race_for_food_agrees_with_a_plain_fixed_point() {
    compare("1728", 3, 2, |arguments| {
        let rows: Vec<String> = arguments[0].get().unwrap();
        let (cells, width) = (rows.concat(), rows[0].len());
        let can_jump = |from: usize, to: usize, longest: usize| {
            let step = if from / width == to / width { 1 } else { width };
            let mut way = (from.min(to)..=from.max(to)).step_by(step);
            from.abs_diff(to).is_multiple_of(step)
                && from.abs_diff(to) / step <= longest
                && way.all(|cell| cells.as_bytes()[cell] != b'#')
        };
        let moves = [2, 1].map(|index| {
            let longest = arguments[index].get().unwrap();
            let reach = |from| (0..cells.len()).filter(|&to| can_jump(from, to, longest)).collect();
            (0..cells.len()).map(reach).collect()
        });
        let [mouse, cat, goal] = ['M', 'C', 'F'].map(|letter| cells.find(letter).unwrap());
        Chase { moves, start: (mouse, cat), goal }.is_won_by(0).to_string()
    });
}
