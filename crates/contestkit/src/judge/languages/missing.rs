//! Names the libraries that a judge supplies and we do not. A file that fails for want of one of
//! these may well be right.

/// The crates that LeetCode has.
const LEETCODES_CRATES: &str = "rand regex itertools";

/// Those of AtCoder's crates that solutions use most.
const ATCODERS_CRATES: &str = "proconio ac_library itertools superslice num num_integer num_traits \
    num_bigint rand regex petgraph nalgebra ndarray fixedbitset bitset_fixed bitvec rustc_hash \
    indexmap once_cell lazy_static maplit memoise text_io whiteread either smallvec permutohedron \
    ascii im_rc pathfinding hashbrown";

/// For each library: what an error says where it is missing, what it is, and how to get it.
const LIBRARIES: [(&[&str], &str, &str); 9] = [
    (&[": atcoder/", "'atcoder/"], "the AtCoder Library", "add --flags='-I FOLDER'"),
    (&[": boost/", "'boost/"], "Boost, which AtCoder has", "install it"),
    (&["uthash.h", "UT_hash_handle"], "LeetCode's uthash", "add --flags='-include FILE/uthash.h'"),
    (&["emirpasic/gods"], "the judge's package gods", "build it yourself and give it after --"),
    (&["named 'atcoder'"], "AtCoder's library", "run `pip install ac-library-python`"),
    (&["named 'sortedcontainers'"], "the judge's sortedcontainers", "install it with pip"),
    (
        &["named 'numpy'", "named 'numba'"],
        "NumPy or Numba, which AtCoder has",
        "install it with pip",
    ),
    (&["module 'lodash'", "package 'lodash'"], "LeetCode's lodash", "install it with npm"),
    (&["'@datastructures-js/"], "LeetCode's datastructures-js", "install it with npm"),
];

/// What the file needs, if a compiler or an interpreter has `said` that it lacks such a library.
/// It completes a sentence that starts with the file's name.
pub(crate) fn missing_library(said: &str, judge: &str) -> Option<String> {
    // The other lines may quote the user's code, with its comments.
    let is_error = |line: &&str| {
        ["error", "Error", "module provides"].iter().any(|word| line.contains(word))
            && !line.starts_with([' ', '\t'])
    };
    said.lines().filter(is_error).find_map(|error| {
        let is_named = |(signs, ..): &(&[&str], _, _)| signs.iter().any(|it| error.contains(it));
        let library = LIBRARIES.into_iter().find(is_named);
        let library = library.map(|(_, what, how)| format!("needs {what}, missing here: {how}"));
        library.or_else(|| missing_crate(error, judge))
    })
}

fn missing_crate(error: &str, judge: &str) -> Option<String> {
    let (_, quoted) = ["crate `", "crate for `", "crate or module `", "unresolved import `"]
        .iter()
        .find_map(|words| error.split_once(words))?;
    let name = quoted.split(['`', ':']).next()?;
    let has_it = |crates: &str| crates.split(' ').any(|it| it == name);
    let owner = if judge == "LeetCode" && has_it(LEETCODES_CRATES) { judge } else { "AtCoder" };
    has_it(ATCODERS_CRATES).then(|| {
        format!(
            "needs {name}, and {owner}'s crates are missing here: build a whole program with cargo, \
             and give it after --"
        )
    })
}
