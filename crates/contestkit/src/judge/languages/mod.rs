//! Turns a file that was written for the judge into a program.
//!
//! A language is one entry of [`list`], one function that builds, and one *driver* in the folder
//! `drivers`. A whole program needs no driver. Around a bare solution, the driver holds a dialogue:
//!
//! - Once it has loaded the solution, it prints the *mark* that `GAMESOLVE_MARK` holds, and a line end.
//! - It reads a case from each line of standard input. That is the arguments as numbers apart by
//!   spaces, where every list starts with its length.
//! - After each case it flushes what the solution printed, and prints the mark, the answer and a
//!   line end. So nothing that the solution prints can pass for an answer.
//!
//! What is built is a copy of the user's file. Anything that is added stands after its last line or
//! within an existing one, so every message has the user's own line numbers.

mod c;
mod code;
mod go;
mod java;
mod javascript;
mod list;
mod python;
mod rust;
mod source;
mod workshop;

pub(crate) use list::{Language, TOOL_VARIABLES};
pub(crate) use source::Source;
pub(crate) use workshop::{Build, Complaint, Names, Workshop};
