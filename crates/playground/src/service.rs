//! Answers the page's requests with the library.

use std::fmt;

use contestkit::gamecore::{Control, Stopped};
use contestkit::page::{self, Frame};
use contestkit::play::{Match, PlayError, Side};
use contestkit::reading::meant_game;
use contestkit::{Case, Entry, Options};
use self_cell::self_cell;

use crate::deal::{LARGEST_SIZE, deal, of_size, playable_sizes, quick_options};
use crate::protocol::{Action, Pasted, Position, Refusal, Reply, Request, Setting, View, side};

/// What a browser's tab can be asked for, on a phone too.
const MEMORY_LIMIT: u64 = 512 << 20;

/// This many cases of one paste are offered.
const MOST_CASES: usize = 500;

/// Of a longer run of the solver's moves, only this many last ones are shown one by one.
const MOST_PASSED: usize = 12;

self_cell!(
    /// A case with its match, whose solver keeps its tables from move to move.
    struct Open {
        owner: Case,
        #[not_covariant]
        dependent: Match,
    }
);

/// The library behind the page. It takes requests and gives replies, both in JSON.
///
/// Every request holds its whole position, so the page can end this at any time and start another.
/// It keeps only the case that was solved last, which saves solving that again.
pub struct Service {
    games: Vec<Entry>,
    control: Control,
    open: Option<(Setting, String, Open)>,
}

impl Service {
    /// A service that solves `games` under `control`, within a browser's memory.
    pub fn new(games: &[Entry], control: Control) -> Self {
        Self { games: games.into(), control: control.with_memory_limit(MEMORY_LIMIT), open: None }
    }

    /// The reply to one request.
    pub fn respond(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request);
        let request =
            request.map_err(|_| Refusal::new("the page sent a request that makes no sense"));
        let reply = request.and_then(|request| self.meet(request)).unwrap_or_else(Reply::Refusal);
        serde_json::to_string(&reply).expect("every key is a string")
    }

    fn meet(&mut self, request: Request) -> Result<Reply, Refusal> {
        Ok(match request {
            Request::Deal { setting, seed, size, seat } => {
                Reply::Dealt(self.deal(setting, seed.into(), size.trim(), seat)?)
            }
            Request::Paste { setting, text, index } => {
                Reply::Pasted(self.paste(&setting, &text, index)?)
            }
            Request::Act { position, action } => Reply::View(self.act(position, &action)?.into()),
            Request::WhyNot { position, spots } => {
                let why = self.at(&position, |game| Ok(page::why_not(game, &spots)))?;
                Reply::Text(why.unwrap_or("That is not a move here. Pick what is outlined.".into()))
            }
            Request::Tables(position) => {
                Reply::Text(self.at(&position, |game| Ok(page::tables(game)?))?.unwrap_or_default())
            }
        })
    }

    fn deal(
        &self,
        mut setting: Setting,
        seed: u64,
        size: &str,
        seat: String,
    ) -> Result<Position, Refusal> {
        for (name, value) in quick_options(&self.game(&setting)?.0) {
            setting.options.entry(name.to_owned()).or_insert(value.to_owned());
        }
        for flag in self.game(&setting)?.0.offered_options().iter().filter(|it| it.is_flag()) {
            setting.options.entry(flag.name.to_owned()).or_insert(false.to_string());
        }
        let (game, options) = self.game(&setting)?;
        let case = if size.is_empty() {
            deal(&game, &options, seed, side(&seat), &self.control)?
        } else {
            let case = size.parse().ok().and_then(|size| of_size(&game, &options, seed, size));
            case.ok_or_else(|| {
                let (least, most) = playable_sizes(&game, &options).into_inner();
                Refusal::new(format!("the size must be a whole number from {least} to {most}"))
            })?
        };
        Ok(Position { setting, case: case.to_string(), seat, moves: Vec::new() })
    }

    fn paste(&mut self, setting: &Setting, text: &str, index: usize) -> Result<Pasted, Refusal> {
        let (game, options) = self.game(setting)?;
        let input = game.read(text, &options).map_err(|why| Refusal {
            meant: meant_game(&self.games, text).map(|game| game.about().name),
            ..Refusal::of_paste(&why, text)
        })?;
        let index = index.min(input.cases.len() - 1);
        let (case, written) = (&input.cases[index], input.cases[index].to_string());
        // A case that is too large to play may still have a fast method.
        let (answer, sentence) = match self.open(setting, &written) {
            Ok(open) => open.with_dependent(|_, game| {
                (game.report().answer.clone(), game.report().answer_in_words())
            }),
            Err(_) => {
                let answer = case.solve(&self.control).map_err(|why| refusal(why.into()))?;
                let sketch = case.sketch(&self.control).map_err(|why| refusal(why.into()))?;
                let plain = format!("The answer is {answer}.");
                (answer, sketch.map_or(plain, |sketch| sketch.to_string()))
            }
        };
        let stated = input.stated.iter().find(|stated| stated.index == index);
        let wrong = stated.filter(|stated| !stated.is(&answer));
        let objection = wrong.map_or(String::new(), |wrong| {
            format!("Line {} gives {} as the answer, and that is wrong.", wrong.line, wrong.answer)
        });
        let note = match input.unlabelled_line {
            _ if input.cases.len() > MOST_CASES => {
                format!("The first {MOST_CASES} cases are offered.")
            }
            Some(line) => format!("Line {line} looks like a case, but follows no input label."),
            None => String::new(),
        };
        let count = input.cases.len().min(MOST_CASES);
        let solved = |case: &Case| match case.solve(&self.control) {
            Ok(answer) => answer,
            Err(why) if why.is_for_size() => "too large".to_owned(),
            Err(why) => why.to_string(),
        };
        let answers = input
            .cases
            .iter()
            .take(count)
            .filter(|_| count > 1 && index == 0)
            .map(solved)
            .collect();
        Ok(Pasted { case: written, count, answers, answer: sentence, objection, note })
    }

    fn act(&mut self, mut position: Position, action: &Action) -> Result<View, Refusal> {
        // A position of ours names every flag. One that does not is from a link that is older.
        for flag in
            self.game(&position.setting)?.0.offered_options().iter().filter(|it| it.was_always_on)
        {
            position.setting.options.entry(flag.name.to_owned()).or_insert(true.to_string());
        }
        self.at(&position, |game| {
            let before = position.moves.len();
            let first_passed = match action {
                Action::Show => before,
                Action::Play(text) => game.play(text).map(|()| before + 1)?,
                Action::Undo => game.undo().map(|()| before)?,
                Action::Finish => {
                    game.finish();
                    before
                }
            };
            let first_shown = first_passed.max(game.history().len().saturating_sub(MOST_PASSED));
            let (passed, frame) = Frame::since(game, first_shown);
            Ok(View {
                passed,
                frame,
                answer: game.report().answer_in_words(),
                has_tables: page::tables(game)?.is_some(),
                can_undo: game.can_undo(),
                is_over: game.turn().is_none(),
                position: Position { moves: game.moves(), ..position.clone() },
            })
        })
    }

    /// Does `work` with the match in `position`.
    fn at<T>(
        &mut self,
        position: &Position,
        work: impl FnOnce(&mut Match<'_>) -> Result<T, PlayError>,
    ) -> Result<T, Refusal> {
        let open = self.open(&position.setting, &position.case)?;
        open.with_dependent_mut(|_, game| {
            game.resume(side(&position.seat), &position.moves)?;
            work(game)
        })
        .map_err(refusal)
    }

    /// The match on `case`. It is solved now, unless it was the last one asked for.
    fn open(&mut self, setting: &Setting, case: &str) -> Result<&mut Open, Refusal> {
        let kept = self.open.take().filter(|open| open.0 == *setting && open.1 == case);
        let open = match kept {
            Some((_, _, open)) => open,
            None => {
                let (game, options) = self.game(setting)?;
                let read = game.read(case, &options)?.cases.swap_remove(0);
                if read.size() > LARGEST_SIZE {
                    let size = read.size();
                    return Err(too_large(format!(
                        "its size is {size}, and the page draws up to {LARGEST_SIZE}"
                    )));
                }
                let control = &self.control;
                Open::try_new(read, |case| Match::new(case.explainer(control)?, Side::Both))
                    .map_err(refusal)?
            }
        };
        Ok(&mut self.open.insert((setting.clone(), case.to_owned(), open)).2)
    }

    fn game(&self, setting: &Setting) -> Result<(Entry, Options), Refusal> {
        let game = self.games.iter().find(|game| game.about().is_called(&setting.game));
        let game =
            game.ok_or_else(|| Refusal::new(format!("there is no game {:?}", setting.game)))?;
        let given = setting.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        Ok((
            *game,
            game.options(given).map_err(|why| Refusal::new(why.to_string().replace("--", "")))?,
        ))
    }
}

impl fmt::Debug for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Service").finish_non_exhaustive()
    }
}

fn refusal(error: PlayError) -> Refusal {
    match error {
        PlayError::Stopped(why @ Stopped::MemoryLimit { .. }) => too_large(why),
        PlayError::Move(why) => Refusal::new(format!("that cannot be played: {why}")),
        other => other.into(),
    }
}

fn too_large(why: impl fmt::Display) -> Refusal {
    Refusal::new(format!("the case is too large to play in a browser: {why}"))
}
