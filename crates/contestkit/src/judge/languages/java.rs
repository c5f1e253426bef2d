//! Java. The driver finds the method, or `main`, in whichever class has it.

use std::env;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use super::code;
use super::workshop::{COPY, Workshop};
use crate::judge::process::{LARGE_STACK, Program};

/// What LeetCode supplies to a bare solution.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Program> {
    let (skeleton, mut text) = (code::skeleton(&shop.source.text), shop.source.text.clone());
    let package = package_line(&skeleton);
    if shop.call.is_some() {
        text.insert_str(package.end, IMPORTS);
    }
    let name = public_type(&skeleton).unwrap_or(COPY);
    let files = [
        shop.write_copy(format!("{name}.java"), &text)?,
        shop.write(
            "driver/GamesolveDriver.java",
            include_str!("../../../drivers/GamesolveDriver.java"),
        )?,
        shop.write("driver/Pair.java", include_str!("../../../drivers/Pair.java"))?,
    ];
    // Helper classes are looked for from the folder that the package's name starts in.
    let levels = code::words(&skeleton[package]).skip(1).count();
    let helpers = env::join_paths(shop.source.folder.ancestors().nth(levels))?;
    let javac = Program::new("javac").args(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    let javac = javac.args(["-d", "classes", "-sourcepath"]).arg(helpers);
    shop.run(javac.args(shop.wishes.flags).args(files))?;

    let stack = if shop.call.is_some() { 8 << 20 } else { LARGE_STACK };
    // With these, Java collects its garbage before it comes near the limit.
    let heap = [format!("-XX:MaxRAM={}", shop.wishes.memory), "-XX:MaxRAMPercentage=80".into()];
    let java = Program::new("java").args(heap).args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    let java = java.arg(format!("-Xss{stack}")).args(["-DONLINE_JUDGE=true", "-cp", "classes"]);
    let java = java.args(["GamesolveDriver", name, shop.call.map_or("main", |(method, _)| method)]);
    shop.run(java.clone().arg("--check"))?;
    Ok(java)
}

/// The place of `package a.b;`. Without one, it is the empty start.
fn package_line(skeleton: &str) -> Range<usize> {
    let first = code::words(skeleton).next().filter(|(word, _)| *word == "package");
    let line = first.and_then(|(_, place)| Some(place.start..skeleton.find(';')? + 1));
    line.unwrap_or(0..0)
}

/// The name of the outermost public type, which javac wants the file to have.
fn public_type(skeleton: &str) -> Option<&str> {
    let is_outermost = |place: &Range<usize>| {
        let before = &skeleton[..place.start];
        before.matches('{').count() == before.matches('}').count()
    };
    let words =
        code::words(skeleton).skip_while(|(word, at)| *word != "public" || !is_outermost(at));
    let is_kind = |word: &str| ["class", "interface", "enum", "record"].contains(&word);
    let mut pairs = words.map(|(word, _)| word).tuple_windows();
    pairs.find(|(kind, _)| is_kind(kind)).map(|(_, name)| name)
}
