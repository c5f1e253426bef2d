//! Cuts AddressSanitizer's report of some sixty lines down to what the user can act on.

use itertools::{Itertools, chain};

use super::languages::Source;

const HEADING: &str = "ERROR: AddressSanitizer: ";

/// Debian's clang says this where the LLVM of its own version is not installed.
const NO_SYMBOLIZER: &str = "invalid path to external symbolizer";
const INSTALL_LLVM: &str =
    "To see the line, install your clang's llvm-symbolizer: for clang 19 on Debian, llvm-19.";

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
    let line = line.or_else(|| report.contains(NO_SYMBOLIZER).then(|| INSTALL_LLVM.to_owned()));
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
