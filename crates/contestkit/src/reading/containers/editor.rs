//! The cases that an editor's LeetCode extension keeps in a solution's comments.
//!
//! ```text
//! // @lcpr case=start
//! // [2,7,9,4,4]\n
//! // @lcpr case=end
//! ```

use std::collections::HashMap;

use crate::reading::collector::{Collected, Game, Outcome, refusal};
use crate::reading::excerpt::Excerpt;
use crate::reading::lines::lines;

const START: &str = "@lcpr case=start";
const END: &str = "@lcpr case=end";

/// Reads the blocks of `text`. The `examples` that it quotes from the statement lend their answers.
pub(in crate::reading) fn read(
    game: Game<'_>,
    text: &str,
    examples: Option<&Collected>,
) -> Option<Outcome> {
    text.contains(START).then_some(())?;
    let mut found = match read_blocks(game, text) {
        Ok(found) if found.cases.is_empty() => return None,
        Ok(found) => found,
        Err(refusal) => return Some(Err(refusal)),
    };
    if let Some(Collected { cases, claims, .. }) = examples {
        let known: HashMap<_, _> =
            claims.iter().map(|(index, claim)| (cases[*index].to_string(), claim)).collect();
        let claim =
            |(index, case): (_, &_)| Some((index, (*known.get(&format!("{case}"))?).clone()));
        found.claims = found.cases.iter().enumerate().filter_map(claim).collect();
    }
    Some(Ok(found))
}

fn read_blocks(game: Game<'_>, text: &str) -> Outcome {
    let mut found = Collected::default();
    let mut lines = lines(text).map(|line| {
        let content = text[line.clone()].trim_start_matches([' ', '\t', '/', '#', '*', ';', '%']);
        let content = content.strip_prefix("--").unwrap_or(content).trim_start();
        (content.trim_end(), line.end - content.len()..line.end)
    });
    while let Some((_, start)) = lines.find(|(line, _)| *line == START) {
        let mut block = Excerpt::new(text);
        loop {
            match lines.next() {
                Some((END, _)) => break,
                Some((START, _)) | None => {
                    let cause = format!("this block has no `{END}`");
                    return Err(refusal(text, found.cases.len() + 1, start, cause));
                }
                Some((_, line)) => {
                    block.copy_with_line_ends(line.clone());
                    block.put("\n", line.end);
                }
            }
        }
        // The extension writes an empty block for a case that is yet to be typed.
        if !block.text().trim().is_empty() {
            found.add(&block, game.read(block.text()))?;
        }
    }
    Ok(found)
}
