//! A progress bar that appears only on a terminal, and only when there is a wait.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gamecore::Control;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// The bar is cleared when it is dropped.
pub(super) struct Bar {
    doing: &'static str,
    started: Instant,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub(super) fn new(doing: &'static str) -> Self {
        Self { doing, started: Instant::now(), shown: OnceLock::new() }
    }

    /// Without a `total`, the bar is a count.
    pub(super) fn set(&self, done: u64, total: Option<u64>) {
        if self.shown.get().is_none() && self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.shown.get_or_init(|| {
            let template = match total {
                Some(_) => "{prefix} {wide_bar} {percent:>3}%, {eta} left",
                None => "{prefix}: {pos} tried in {elapsed}",
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let bar = ProgressBar::no_length().with_style(style).with_prefix(self.doing);
            let bar = bar.with_finish(ProgressFinish::AndClear).with_position(done);
            bar.reset_eta();
            bar
        });
        if let Some(total) = total {
            bar.set_length(total);
        }
        bar.set_position(done);
    }
}

/// `control` with a bar, which lasts as long as the result does.
pub(super) fn with_bar(control: Control) -> Control {
    if !io::stderr().is_terminal() {
        return control;
    }
    let bar = Bar::new("solving");
    control.with_progress(move |progress| bar.set(progress.done, progress.total))
}

/// `control` with a bar, which lasts only as long as the caller holds it.
pub(super) fn with_own_bar(control: Control, bar: &Arc<Bar>) -> Control {
    let bar = Arc::downgrade(bar);
    control.with_progress(move |progress| {
        if let Some(bar) = bar.upgrade() {
            bar.set(progress.done, progress.total);
        }
    })
}
