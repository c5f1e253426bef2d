//! A progress bar that appears only on a terminal, and only when there is a wait.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gamecore::{Control, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// The bar is cleared when it is dropped.
pub(super) struct Bar {
    doing: &'static str,
    wait: Mutex<Wait>,
}

/// When the wait began, and the bar once it is shown.
type Wait = (Instant, Option<ProgressBar>);

impl Bar {
    pub(super) fn new(doing: &'static str) -> Self {
        Self { doing, wait: Mutex::new((Instant::now(), None)) }
    }

    /// Without a `total`, the bar is a count.
    pub(super) fn set(&self, done: u64, total: Option<u64>) {
        self.update(done, total, None);
    }

    /// Shows that work goes on, where there is nothing to count.
    pub(super) fn tick(&self) {
        if let Some(bar) = self.shown(&mut self.wait(), "{prefix} {spinner}", 0) {
            bar.tick();
        }
    }

    /// Does `work` as a wait of its own, and takes the bar off the screen afterwards.
    pub(super) fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        *self.wait() = (Instant::now(), None);
        let result = work();
        self.wait().1 = None;
        result
    }

    /// Takes the bar off the screen while `work` writes there.
    pub(super) fn suspend<T>(&self, work: impl FnOnce() -> T) -> T {
        match &self.wait().1 {
            Some(bar) => bar.suspend(work),
            None => work(),
        }
    }

    /// A search cannot know how long it will take, but it knows how many values are still possible.
    fn follow(&self, Progress { done, total, bounds, .. }: Progress) {
        self.update(done, total, bounds.map(|(low, high)| high.abs_diff(low).saturating_add(1)));
    }

    fn update(&self, done: u64, total: Option<u64>, possible_values: Option<u64>) {
        let template = match total {
            Some(_) => "{prefix} {wide_bar} {percent:>3}%, {eta} left",
            None => "{prefix}: {human_pos} tried in {elapsed}{msg}",
        };
        let mut wait = self.wait();
        let Some(bar) = self.shown(&mut wait, template, done) else { return };
        if let Some(total) = total {
            bar.set_length(total);
        }
        let note = possible_values.map(|count| format!(", and {count} results are still possible"));
        if let Some(note) = note.filter(|note| *note != bar.message()) {
            bar.set_message(note);
        }
        bar.set_position(done);
    }

    /// The bar, once there has been a `wait`. It starts at `done`, and keeps its first `template`.
    fn shown<'w>(
        &self,
        (started, bar): &'w mut Wait,
        template: &str,
        done: u64,
    ) -> Option<&'w ProgressBar> {
        if bar.is_none() && started.elapsed() >= PATIENCE {
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let new = ProgressBar::no_length().with_style(style).with_prefix(self.doing);
            bar.insert(new.with_finish(ProgressFinish::AndClear).with_position(done)).reset_eta();
        }
        bar.as_ref()
    }

    fn wait(&self) -> MutexGuard<'_, Wait> {
        self.wait.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `control` with a bar of its own, which lasts as long as the result does.
pub(super) fn with_bar(control: Control) -> Control {
    with_shared_bar(control, Arc::new(Bar::new("solving")))
}

/// `control`, reporting to `bar`.
pub(super) fn with_shared_bar(control: Control, bar: Arc<Bar>) -> Control {
    if !io::stderr().is_terminal() {
        return control;
    }
    control.with_progress(move |progress| bar.follow(progress))
}
