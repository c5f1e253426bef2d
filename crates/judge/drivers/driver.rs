// The root of the crate in which a bare `impl Solution` is a module. That module is given a function
// `gamesolve_answer`, which reads a case and calls the solution.
mod gamesolve_copy;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};

pub struct Solution;

/// The solution's own names take precedence over these.
mod prelude {
    pub use crate::Solution;
    pub use std::collections::*;
}

pub type Numbers<'a> = std::str::SplitWhitespace<'a>;

pub trait Read {
    fn read(numbers: &mut Numbers) -> Self;
}

impl Read for i64 {
    fn read(numbers: &mut Numbers) -> Self {
        numbers.next().unwrap().parse().unwrap()
    }
}

impl Read for i32 {
    fn read(numbers: &mut Numbers) -> Self {
        i64::read(numbers).try_into().unwrap()
    }
}

impl Read for String {
    fn read(numbers: &mut Numbers) -> Self {
        let bytes = Vec::<i32>::read(numbers).into_iter().map(|byte| byte as u8);
        String::from_utf8(bytes.collect()).unwrap()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(numbers: &mut Numbers) -> Self {
        (0..i64::read(numbers)).map(|_| T::read(numbers)).collect()
    }
}

/// Takes standard input for the cases, and leaves the solution an empty one.
#[cfg(unix)]
fn take_input() -> File {
    use std::os::fd::{AsFd, AsRawFd};
    unsafe extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let cases = std::io::stdin().as_fd().try_clone_to_owned().unwrap();
    let empty = File::open("/dev/null").unwrap();
    unsafe { dup2(empty.as_raw_fd(), 0) };
    cases.into()
}

#[cfg(windows)]
fn take_input() -> File {
    use std::os::windows::io::{AsHandle, IntoRawHandle, RawHandle};
    unsafe extern "system" {
        fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
    }
    const STANDARD_INPUT: i32 = -10;
    let cases = std::io::stdin().as_handle().try_clone_to_owned().unwrap();
    unsafe { SetStdHandle(STANDARD_INPUT, File::open("NUL").unwrap().into_raw_handle()) };
    cases.into()
}

fn main() {
    let stack = std::env::var("GAMESOLVE_STACK").unwrap().parse().unwrap();
    let thread = std::thread::Builder::new().name("main".into()).stack_size(stack).spawn(converse);
    if thread.unwrap().join().is_err() {
        std::process::exit(101);
    }
}

fn converse() {
    let mark = std::env::var("GAMESOLVE_MARK").unwrap();
    eprintln!("{mark}");
    for line in BufReader::new(take_input()).lines() {
        let answer = gamesolve_copy::gamesolve_answer(&mut line.unwrap().split_whitespace());
        std::io::stdout().flush().unwrap();
        eprintln!("{mark}{answer}");
    }
}
