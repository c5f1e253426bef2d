//! Cuts AddressSanitizer's report of some sixty lines down to what the user can act on.

use itertools::{Itertools, chain};

use super::languages::Source;

const HEADING: &str = "ERROR: AddressSanitizer: ";

/// `printed`, in which any report is replaced by its finding and the user's own line.
pub(super) fn shortened(printed: &str, source: Option<&Source>) -> String {
    let Some((before, report)) = printed.split_once(HEADING) else { return printed.to_owned() };
    let is_ruling = |line: &&str| line.contains("====") || line.starts_with("AddressSanitizer:");
    // The last piece of `before` is the start of the heading's own line.
    let own = before.split('\n').dropping_back(1).map(|line| line.trim_end_matches('='));
    let own = own.filter(|line| !line.is_empty() && !is_ruling(line)).map(str::to_owned);

    let fault =
        report.lines().next().and_then(|line| line.split(" on ").next()).unwrap_or_default();
    let access =
        report.lines().find(|line| line.starts_with("READ ") || line.starts_with("WRITE "));
    let access = access.and_then(|line| line.split(" at ").next());
    let finding = chain!([fault], access).join(", by a ");
    let region = report.lines().find_map(|line| {
        let (_, place) = line.split_once(" is located ")?;
        Some(format!(
            "The address is {}.",
            place.split([',', '[']).next()?.split(" defined in").next()?.trim()
        ))
    });
    let line = source.and_then(|source| own_line(report, source));
    chain!(own, [format!("AddressSanitizer found: {finding}.")], line, region).join("\n")
}

/// The innermost line of the report's first stack that is in `source`, with its text.
fn own_line(report: &str, source: &Source) -> Option<String> {
    let file = format!("{}:", source.path.display());
    let stack = report.split("\n\n").next()?;
    let number: usize = stack.split(&file).skip(1).find_map(|rest| {
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&number| number > 0)
    })?;
    Some(format!("{file}{number}: {}", source.text.lines().nth(number - 1)?.trim()))
}
