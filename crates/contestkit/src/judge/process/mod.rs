//! Someone else's program as a child, which can neither hang us nor exhaust the machine's memory. Its
//! whole process group ends with its run.

mod capture;
mod child;
mod gauge;
mod limits;
mod program;

pub(crate) use capture::FLOOD;
pub(crate) use child::{Child, Run};
pub(crate) use limits::{Ending, Interrupted, Limits};
pub(crate) use program::{LARGE_STACK, Program};
