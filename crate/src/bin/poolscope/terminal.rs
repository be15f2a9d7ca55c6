//! What only a terminal needs: a line of progress, and text that cannot steer it.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A line on standard error, if that is a terminal. It is cleared when this is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed}  {msg}").expect("a template");
        let bar =
            ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self(bar)
    }

    pub fn say(&self, words: impl FnOnce() -> String) {
        if !self.0.is_hidden() {
            self.0.set_message(words());
        }
    }
}

/// Without the control characters that a name may have, but for the ends of lines.
pub fn harmless(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n', "\u{fffd}")
}
