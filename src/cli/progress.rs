//! A progress bar on standard error. It is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// It shows at once and its clock keeps running, however long one step takes. It clears itself
/// when it is dropped.
pub fn bar(steps: usize, doing: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed_precise}");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.expect("the template is well formed"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
