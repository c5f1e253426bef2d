//! Names the libraries that a judge supplies and we do not. A file that fails for want of one of
//! these may well be right.

/// A library, or several that are got in the same way.
struct Library {
    /// The judges that have it.
    judges: &'static [&'static str],
    /// An error has one of these where it is missing.
    signs: &'static [&'static str],
    name: &'static str,
    remedy: &'static str,
}

const ATCODER: &[&str] = &["AtCoder"];
const LEETCODE: &[&str] = &["LeetCode"];
const BOTH: &[&str] = &["AtCoder", "LeetCode"];

const LIBRARIES: [Library; 9] = [
    library(ATCODER, &[": atcoder/", "'atcoder/"], "C++ library", "add --flags='-I FOLDER'"),
    library(ATCODER, &[": boost/", "'boost/"], "Boost", "install it"),
    library(ATCODER, &["named 'atcoder'"], "library", "run `pip install ac-library-python`"),
    library(ATCODER, &["named 'numpy'", "named 'numba'"], "NumPy or Numba", "install it with pip"),
    library(BOTH, &["named 'sortedcontainers'"], "sortedcontainers", "install it with pip"),
    library(
        BOTH,
        &["emirpasic/gods"],
        "package gods",
        "build a whole program, and give it after --",
    ),
    library(BOTH, &["module 'lodash'", "package 'lodash'"], "lodash", "install it with npm"),
    library(LEETCODE, &["'@datastructures-js/"], "datastructures-js", "install it with npm"),
    library(LEETCODE, &["uthash.h", "UT_hash_handle"], "uthash", "add --flags='-include uthash.h'"),
];

const fn library(
    judges: &'static [&'static str],
    signs: &'static [&'static str],
    name: &'static str,
    remedy: &'static str,
) -> Library {
    Library { judges, signs, name, remedy }
}

/// Each judge's crates. Of AtCoder's, these are the ones that solutions use most.
const CRATES: [(&str, &str); 2] = [
    ("LeetCode", "rand regex itertools"),
    (
        "AtCoder",
        "proconio ac_library itertools superslice num num_integer num_traits num_bigint rand regex \
         petgraph nalgebra ndarray fixedbitset bitset_fixed bitvec rustc_hash indexmap once_cell \
         lazy_static maplit memoise text_io whiteread either smallvec permutohedron ascii im_rc \
         pathfinding hashbrown",
    ),
];

/// What the file needs, if a compiler or an interpreter has `said` that it lacks a library which the
/// `judge` has. It completes a sentence that starts with the file's name.
pub(crate) fn missing_library(said: &str, judge: &str) -> Option<String> {
    // The other lines may quote the user's code, with its comments.
    let is_error = |line: &&str| {
        ["error", "Error", "module provides"].iter().any(|word| line.contains(word))
            && !line.starts_with([' ', '\t'])
    };
    said.lines().filter(is_error).find_map(|error| {
        let is_named = |library: &Library| {
            library.judges.contains(&judge) && library.signs.iter().any(|it| error.contains(it))
        };
        let need = |Library { name, remedy, .. }| {
            format!("needs {judge}'s {name}, which is missing here: {remedy}")
        };
        LIBRARIES.into_iter().find(is_named).map(need).or_else(|| missing_crate(error, judge))
    })
}

fn missing_crate(error: &str, judge: &str) -> Option<String> {
    let (_, quoted) = ["crate `", "crate for `", "crate or module `", "unresolved import `"]
        .iter()
        .find_map(|words| error.split_once(words))?;
    let name = quoted.split(['`', ':']).next()?;
    let (_, crates) = CRATES.iter().find(|(owner, _)| *owner == judge)?;
    crates.split(' ').any(|it| it == name).then(|| {
        format!(
            "needs {name}, and {judge}'s crates are missing here: build a whole program with cargo, \
             and give it after --"
        )
    })
}
