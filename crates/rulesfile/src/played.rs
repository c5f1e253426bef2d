//! One case as a game with named moves, to explain or to play.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use contestkit::contest::{Detail, Playable, StepOf, Table, Winner};
use contestkit::{About, Argument, Case, Contest, Invalid, Options};
use gamecore::{Control, Game, Goal, Oracle, Player, Retrograde, Step, Stopped, Value};
use itertools::Itertools;

use crate::engine::{Description, Engine, Explored, Rules};
use crate::graph::{Graph, Move, Position, Turn};
use crate::values::Values;

/// The table of values is shown for up to this many positions.
const MOST_LISTED: usize = 100;

#[derive(Clone)]
pub(crate) struct Played(Arc<Solution>);

/// All the positions of the case, with their values.
struct Solution {
    rules: &'static Rules,
    graph: Graph,
    values: Values,
    start: Vec<Position>,
    winner: Winner,
    namer: Mutex<Namer>,
}

struct Namer {
    /// The engine that has explored the case, unless it has failed since.
    engine: Option<Engine>,
    described: HashMap<Position, Arc<Description>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The positions that are played side by side. Most games have only one.
    parts: Vec<Position>,
    mover: Player,
}

impl Played {
    pub(crate) fn playable(
        rules: &'static Rules,
        mut about: About,
        arguments: &[Argument],
        control: &Control,
    ) -> Result<Playable, Stopped> {
        let mut engine = rules.take_engine(control)?;
        let explored =
            engine.explore(&[arguments], control)?.expect("it is the engine's only case");
        let answer = engine.answers(&[arguments], &explored, control)?.swap_remove(0).answer;
        let Explored { graph, mut starts } = explored;
        if graph.has_one_player() {
            about = about.for_one_player().with_meaning("the most that can be reached");
        } else if graph.has_points() {
            about = about.won_on_points();
        } else if graph.ends().all(|end| end.abs() <= 1) {
            about = about.won_at_end();
        }
        let values = std::mem::replace(&mut engine.values, Values::new());
        let namer = Mutex::new(Namer { engine: Some(engine), described: HashMap::new() });
        let start = starts.swap_remove(0);
        let solution = Solution { rules, graph, values, start, winner: about.winner, namer };
        Ok(Playable { game: Case::new(Self(Arc::new(solution))), about, answer })
    }

    fn text(&self, state: &State) -> String {
        let text = |&part| self.0.describe(part).map_or("?".to_owned(), |it| it.text.clone());
        if state.parts.is_empty() {
            "nothing".into()
        } else {
            state.parts.iter().map(text).join(" + ")
        }
    }

    /// The moves in the part with this `index`.
    fn steps_in(&self, state: &State, index: usize) -> Vec<StepOf<Self>> {
        let (graph, position) = (&self.0.graph, state.parts[index]);
        // If `moves` has given other moves this time, its names are not those of ours.
        let described = self.0.describe(position).filter(|it| it.words.0 == graph.words(position));
        let step = |(place, chosen): (usize, Move<'_>)| {
            let name = described
                .as_ref()
                .map_or(format!("move {}", place + 1), |it| it.names[place].clone());
            let play =
                if state.parts.len() > 1 { format!("part {}: {name}", index + 1) } else { name };
            // Splitting leaves many parts in which there is nothing to do.
            let is_kept = |&part: &Position| !chosen.has_parts() || !graph.words(part).is_empty();
            let mut parts = state.parts.clone();
            parts.splice(index..=index, chosen.parts().filter(is_kept));
            let next = State { parts, mover: chosen.after(state.mover).mover };
            Step { play, points: chosen.points * state.mover.sign(), next }
        };
        graph.moves(position).enumerate().map(step).collect()
    }
}

impl Solution {
    /// Only the positions that are shown need words, so Python is asked for each when it comes up.
    fn describe(&self, position: Position) -> Option<Arc<Description>> {
        let Namer { engine, described } =
            &mut *self.namer.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = described.get(&position) {
            return Some(Arc::clone(known));
        }
        let mut asked = engine.take()?;
        let description = Arc::new(asked.describe(&self.graph, position, &Control::new()).ok()?);
        *engine = Some(asked);
        described.insert(position, Arc::clone(&description));
        Some(description)
    }
}

impl Drop for Solution {
    fn drop(&mut self) {
        if let Ok(Namer { engine, .. }) = self.namer.get_mut()
            && let Some(mut engine) = engine.take()
            && engine.forget(&Control::new()).is_ok()
        {
            self.rules.put_back(engine);
        }
    }
}

impl Game for Played {
    type State = State;
    type Move = String;

    fn start(&self) -> State {
        State { parts: self.0.start.clone(), mover: Player::Alice }
    }

    fn goal(&self, state: &State) -> Goal {
        state.mover.goal()
    }

    /// A move that is given twice is listed once, and different moves of one name get numbers.
    fn steps(&self, state: &State) -> Vec<StepOf<Self>> {
        let all = (0..state.parts.len()).flat_map(|index| self.steps_in(state, index));
        let (mut steps, mut counts) = (all.unique().collect_vec(), HashMap::new());
        for step in &mut steps {
            let count = counts.entry(step.play.clone()).and_modify(|it| *it += 1).or_insert(1);
            if *count > 1 {
                step.play += &format!(" ({count})");
            }
        }
        steps
    }

    fn end_value(&self, state: &State) -> Value {
        self.0.values.of_sum(&state.parts).0 * state.mover.sign()
    }
}

impl Contest for Played {
    /// What users see is the [`Playable::about`].
    const ABOUT: About = About::new("rules", "A rules file");

    fn new(_: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Err("only a rules file can make this game".into())
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        let Solution { graph, values, winner, .. } = &*self.0;
        let is_race = *winner == Winner::AtEnd && !values.has_parts();
        let race = is_race.then(|| Retrograde::new(graph).with_control(control));
        Ok(Box::new(Known { values, race }))
    }

    /// A move that is named after the position that it leads to can be typed as that position.
    fn parse_move(&self, state: &State, text: &str) -> Option<Result<String, Invalid>> {
        let names = self.steps(state).into_iter().map(|step| step.play).collect_vec();
        let bare = |text: &str| text.replace([' ', '\'', '"'], "");
        let is_meant =
            |name: &&String| name.strip_prefix("to ").is_some_and(|it| bare(it) == bare(text));
        let exact = names.iter().find(|name| *name == text);
        exact.or_else(|| names.iter().filter(is_meant).exactly_one().ok()).cloned().map(Ok)
    }

    fn details(&self, state: &State, _: &StepOf<Self>) -> Vec<Detail> {
        let nimbers = state.parts.iter().map(|&part| self.0.values.nimber(part));
        Vec::from_iter(nimbers.collect::<Option<Vec<_>>>().map(Detail::grundy_values))
    }

    fn position(&self, state: &State) -> Option<String> {
        Some(self.text(state))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        const TITLE: &str = "Values by position";
        let Solution { graph, values, .. } = &*self.0;
        if graph.len() > MOST_LISTED {
            return Ok(vec![Table::too_large(TITLE, format!("{MOST_LISTED} positions"))]);
        }
        let row = |position| {
            let (value, nimber) = values.of_sum(&[position]);
            let text = self.text(&State { parts: vec![position], mover: Player::Alice });
            [text, value.to_string()]
                .into_iter()
                .chain(nimber.map(|it| it.to_string()))
                .collect_vec()
        };
        let rows = graph.positions().map(row).collect_vec();
        let headings = ["Position", "Value", "Grundy value"]
            .into_iter()
            .take(rows.first().map_or(2, Vec::len));
        let note =
            "What each position is worth to the player whose turn it is, under perfect play.";
        let mut table = Table::new(TITLE, note, headings);
        table.rows = rows;
        Ok(vec![table])
    }
}

/// The oracle of a game that has been solved.
struct Known<'a> {
    values: &'a Values,
    /// In a game that is won or lost at its end, this finds how soon.
    race: Option<Retrograde<'a, Graph>>,
}

impl Oracle<Played> for Known<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        Ok(self.values.of_sum(&state.parts).0 * state.mover.sign())
    }

    /// Outside a race this is never shown, and only keeps the winner from going round in circles.
    fn moves_to_end(&mut self, state: &State) -> Result<Option<u64>, Stopped> {
        let [position] = state.parts[..] else { return Ok(None) };
        match &mut self.race {
            Some(race) => race.moves_to_end(&Turn { position, mover: state.mover }),
            None => Ok(self.values.ranks.get(&position).copied()),
        }
    }

    fn is_same(&self, one: &State, other: &State) -> bool {
        one == other
    }
}
