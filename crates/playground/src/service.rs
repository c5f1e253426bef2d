//! Answers the page's requests with the library.

use std::fmt;

use gamesolve::gamecore::{Control, Stopped};
use gamesolve::page::Scene;
use gamesolve::{Case, Entry, GAMES, Match, Options, PlayError, Side};
use self_cell::self_cell;

use crate::protocol::{Action, Cases, Position, Refusal, Reply, Request, Setting, View};

/// What a browser's tab can be asked for, on a phone too.
const MEMORY_LIMIT: u64 = 512 << 20;

/// A larger case would take the page itself too long to draw.
const LARGEST_SIZE: usize = 2000;

/// So many cases of one paste are offered.
const MOST_CASES: usize = 500;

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
    control: Control,
    open: Option<(Setting, String, Open)>,
}

impl Service {
    /// A service that solves under `control`, within a browser's memory.
    pub fn new(control: Control) -> Self {
        Self { control: control.with_memory_limit(MEMORY_LIMIT), open: None }
    }

    /// The reply to one request.
    pub fn respond(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request).map_err(Refusal::from);
        let reply = request.and_then(|request| self.meet(request)).unwrap_or_else(Reply::Refusal);
        serde_json::to_string(&reply).expect("every key is a string")
    }

    fn meet(&mut self, request: Request) -> Result<Reply, Refusal> {
        Ok(match request {
            Request::Games => Reply::Games(GAMES.iter().map(Into::into).collect()),
            Request::Read { setting, text } => Reply::Cases(read(&setting, &text)?),
            Request::Draw { setting, seed, size } => {
                let (game, options) = game(&setting)?;
                size.map(check_size).transpose()?;
                let case = game.random_case(seed.into(), size, &options)?;
                Reply::Cases(Cases { texts: vec![case.to_string()], note: String::new() })
            }
            Request::Act { position, action } => Reply::View(self.act(position, &action)?.into()),
        })
    }

    fn act(&mut self, position: Position, action: &Action) -> Result<View, Refusal> {
        self.open(&position)?.with_dependent_mut(|case, game| {
            game.resume(position.seat.into(), &position.moves).map_err(refusal)?;
            match action {
                Action::Show => {}
                Action::Play(text) => game.play(text).map_err(refusal)?,
                Action::Undo => game.undo().map_err(refusal)?,
                Action::Finish => game.finish(),
            }
            Ok(View {
                scene: Scene::of(game)?,
                answer: game.report().answer_in_words(),
                size: case.size(),
                can_undo: game.can_undo(),
                is_over: game.turn().is_none(),
                position: Position { moves: game.moves(), ..position },
            })
        })
    }

    /// The match on the case of `position`. It is solved now, unless it was the last one asked for.
    fn open(&mut self, Position { setting, case, .. }: &Position) -> Result<&mut Open, Refusal> {
        let kept = self.open.take().filter(|open| (&open.0, &open.1) == (setting, case));
        let open = match kept {
            Some((_, _, open)) => open,
            None => {
                let (game, options) = game(setting)?;
                let read = game.read(case, &options)?.cases.swap_remove(0);
                check_size(read.size())?;
                let control = &self.control;
                Open::try_new(read, |case| Match::new(case.explainer(control)?, Side::Both))
                    .map_err(refusal)?
            }
        };
        Ok(&mut self.open.insert((setting.clone(), case.clone(), open)).2)
    }
}

impl fmt::Debug for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Service").finish_non_exhaustive()
    }
}

fn game(setting: &Setting) -> Result<(&'static Entry, Options), Refusal> {
    let game = GAMES.iter().find(|game| game.about().is_called(&setting.game));
    let game = game.ok_or_else(|| Refusal::new(format!("there is no game {:?}", setting.game)))?;
    let given = setting.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    Ok((game, game.options(given)?))
}

fn read(setting: &Setting, text: &str) -> Result<Cases, Refusal> {
    let (game, options) = game(setting)?;
    let input = game.read(text, &options).map_err(|why| Refusal::of_paste(&why, text))?;
    let note = match input.unlabelled_line {
        _ if input.cases.len() > MOST_CASES => format!("The first {MOST_CASES} cases are offered."),
        Some(line) => format!("Line {line} looks like a case, but follows no input label."),
        None => String::new(),
    };
    Ok(Cases { texts: input.cases.iter().take(MOST_CASES).map(Case::to_string).collect(), note })
}

fn check_size(size: usize) -> Result<(), Refusal> {
    if size <= LARGEST_SIZE {
        return Ok(());
    }
    Err(too_large(format!("its size is {size}, and the page draws up to {LARGEST_SIZE}")))
}

fn refusal(error: PlayError) -> Refusal {
    match error {
        PlayError::Stopped(why @ Stopped::MemoryLimit { .. }) => too_large(why),
        PlayError::Move(why) => Refusal::new(format!("that cannot be played: {why}")),
        other => other.into(),
    }
}

fn too_large(why: impl fmt::Display) -> Refusal {
    Refusal::new(format!("the case is too large for a browser: {why}. The program takes more"))
}
