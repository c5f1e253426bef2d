//! The JSON report. Users store it: fields may be added, and never renamed or removed.

use gamecore::{Player, Value};
use serde::Serialize;

use super::{Account, AnalysisOf, Explained, TurnOf};

#[derive(Serialize)]
struct Report<N> {
    game: &'static str,
    case: usize,
    value: Value,
    result: Value,
    line: Vec<Entry<N>>,
}

#[derive(Serialize)]
struct Entry<N> {
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'static str>,
    r#move: N,
    points: Value,
    loss: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<[u32; 2]>>,
    options: Vec<Alternative<N>>,
}

#[derive(Serialize)]
struct Alternative<N> {
    r#move: N,
    value: Value,
}

pub(super) fn report<P: Explained>(
    case: usize,
    problem: &P,
    analysis: &AnalysisOf<P>,
) -> serde_json::Result<String> {
    let line = analysis.line.iter().map(|turn| entry(problem, turn)).collect();
    let (value, result) = (analysis.value, analysis.result);
    serde_json::to_string(&Report { game: P::NAME, case, value, result, line })
}

fn entry<P: Explained>(problem: &P, turn: &TurnOf<P>) -> Entry<P::Notation> {
    let Account { player, points, route, .. } = problem.account(turn);
    let player = player.map(|player| match player {
        Player::Alice => "alice",
        Player::Bob => "bob",
    });
    let options = turn.options.iter();
    let options = options.map(|it| Alternative { r#move: P::notation(&it.play), value: it.value });
    let (r#move, loss) = (P::notation(&turn.played.play), turn.played.loss);
    Entry { player, r#move, points, loss, route, options: options.collect() }
}
