//! Reasons and tables, against the solver of the rules.

use contestkit::contest::{Table, Winner};
use contestkit::explain::{Alternative, Outcome, Report, Turn};
use contestkit::gamecore::{Control, Player};
use contestkit::{Case, Entry, Options};
use itertools::{Itertools, iproduct};

use crate::{problem, problems};

fn small_cases(game: &Entry) -> impl Iterator<Item = Case> {
    (0..8).map(|seed| game.random_case(seed, None, &Options::default()).unwrap())
}

fn explained(case: &Case, moves: &[String]) -> (Report, Vec<Table>) {
    let mut explainer = case.explainer(&Control::new()).unwrap();
    (explainer.report(moves).unwrap(), explainer.tables().unwrap())
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-').flat_map(str::parse).collect()
}

/// Works out `5 − (-2)`, `5 + 2`, `5 + max(2, 3)` or `5`.
fn worked_out(sum: &str) -> i64 {
    match numbers(sum)[..] {
        [one, other] if sum.contains('−') => one - other,
        [one, ref others @ ..] => one + others.iter().max().unwrap_or(&0),
        [] => panic!("{sum}"),
    }
}

/// `text` with each entry of the `tables`, such as `lead[2][4]`, replaced by its value there.
fn looked_up(text: &str, tables: &[Table]) -> String {
    let mut text = text.to_owned();
    for (table, row, column) in iproduct!(tables, 0..128, 1..=20) {
        let Some(entry) = table.rows.get(row).and_then(|row| row.get(column)) else { continue };
        let (i, j) = (&table.rows[row][0], &table.headings[column]);
        let name = match j.strip_prefix('+') {
            _ if table.title.ends_with("[j]") => {
                table.title.replace("[i][j]", &format!("[{i}][{j}]"))
            }
            Some(_) => table.title.replace("[i]", &format!("[{}]", numbers(i)[0] + numbers(j)[0])),
            None if table.title == "win[used]" && j == "win" => format!("win[{i}]"),
            None if table.title.ends_with("[i]") => table.title.replace("[i]", &format!("[{j}]")),
            None => continue,
        };
        text = text.replace(&name, entry);
    }
    text
}

fn check_outcome(option: &Alternative, reason: &str, tables: &[Table]) {
    let said = [("loses.", Outcome::Win), ("opponent wins.", Outcome::Loss)];
    let said = said.into_iter().find(|(ending, _)| reason.ends_with(ending));
    assert_eq!(Some(said.map_or(Outcome::Draw, |it| it.1)), option.outcome, "{reason}");
    if reason.contains("win[") {
        let letter = if option.outcome == Some(Outcome::Win) { "L is L" } else { "W is W" };
        assert!(looked_up(reason, tables).contains(letter), "{reason}");
    }
    for equation in reason.split(" to ").filter(|it| it.contains(" xor ") && it.contains('=')) {
        let terms = numbers(equation.rsplit("from").next().unwrap());
        assert_eq!(terms.iter().fold(0, |xor, term| xor ^ term), 0, "{reason}");
    }
}

fn check_points(
    report: &Report,
    (index, turn): (usize, &Turn),
    option: &Alternative,
    tables: &[Table],
) {
    let reason = option.reason.as_ref().unwrap();
    let before = index.checked_sub(1).map_or(0, |last| report.turns[last].total);
    let (to_come, is_bob) = (option.value.unwrap() - before, turn.player == Some(Player::Bob));
    let sums = reason.split_once("from here").unwrap().1.split(" = ").collect_vec();
    let expected = match report.about.winner {
        _ if is_bob && report.about.number == "1140" => numbers(sums[0])[0] - to_come,
        Winner::OnPoints if is_bob => -to_come,
        _ => to_come,
    };
    // The first sum names entries. Those of these games are in a table of another form, or in none.
    let skipped = ["3283", "1140", "102361G", "773"].contains(&report.about.number);
    for sum in &sums[usize::from(skipped)..] {
        let sum = looked_up(sum, tables);
        assert!(!sum.contains('[') && worked_out(&sum) == expected, "{reason}: {sum}");
    }
}

#[test]
fn every_move_has_a_reason_that_agrees_with_the_solver_and_the_tables() {
    for game in problems() {
        let mut checked = 0;
        for (report, tables) in small_cases(game).map(|case| explained(&case, &[])) {
            for (index, turn) in report.turns.iter().enumerate() {
                for option in turn.options.iter().filter(|it| it.value.is_some()) {
                    let reason = option.reason.as_ref().unwrap();
                    if game.about().winner == Winner::AtEnd {
                        check_outcome(option, reason, &tables);
                    } else if game.about().number == "1686" {
                        assert!(option.loss == 0 || !reason.ends_with("is left."), "{reason}");
                    } else {
                        check_points(&report, (index, turn), option, &tables);
                    }
                    checked += 1;
                }
            }
        }
        assert!(checked > 15, "{}", game.about().name);
    }
}

#[test]
fn the_first_turns_of_a_method_are_best_by_the_rules() {
    let mut checked = 0;
    for case in problems().flat_map(small_cases) {
        let Some(sketch) = case.sketch(&Control::new()).unwrap() else { continue };
        let moves = sketch.turns.iter().map(|turn| turn.play.clone()).collect_vec();
        let (report, _) = explained(&case, &moves);
        assert_eq!(moves.len(), report.turns.len().min(4), "{case}");
        for (advice, turn) in sketch.turns.iter().zip(&report.turns) {
            let by_rules =
                (turn.player.unwrap_or(Player::Alice), turn.played.scored, turn.played.loss);
            assert_eq!((advice.player, advice.scored, 0), by_rules, "{case}");
            assert_eq!(Some(&advice.reason), turn.played.reason.as_ref(), "{case}");
        }
        checked += 1;
    }
    assert_eq!(checked, 23 * 8);
}

/// The entries are worked out by hand from the recurrence.
#[test]
fn an_interval_table_is_a_triangle_that_knows_its_sources() {
    let case = &problem("486").read("[1,5,2]", &Options::default()).unwrap().cases[0];
    let (_, tables) = explained(case, &[]);
    assert_eq!(tables[0].rows, [["1", "1", "4", "-2"], ["2", "", "5", "3"], ["3", "", "", "2"]]);
    assert_eq!(tables[0].sources[&[0, 3]], [[1, 3], [0, 2]]);
}

#[test]
fn every_source_is_another_entry_of_its_table() {
    let cases = problems().flat_map(|game| small_cases(game).take(2));
    for table in cases.flat_map(|case| explained(&case, &[]).1) {
        for (entry, sources) in &table.sources {
            let is_other = |&[row, column]: &[usize; 2]| {
                [row, column] != *entry && column > 0 && !table.rows[row][column].is_empty()
            };
            assert!(sources.iter().all(is_other), "{table}");
        }
    }
}

#[test]
fn the_example_of_can_i_win_has_its_table() {
    let case = &problem("464").read("10\n11", &Options::default()).unwrap().cases[0];
    // There are 43 ways to write one of 0 to 10 as a sum of different numbers.
    assert_eq!(explained(case, &[]).1[0].rows.len(), 43);
}
