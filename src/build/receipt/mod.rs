//! The receipt of a build: a fingerprint of all that went in, a digest of all that came out, and
//! its report. A build that finds both unchanged has nothing to do but to give that report again.
//!
//! Nothing is taken on trust. Both are worked out afresh from the bytes on the disk, so an edit
//! that keeps a file's size and date is seen, and so is one to the output.

mod inputs;
mod kept;

use super::{Options, Report, loaded::Sources, output, outputs::Outputs, outputs::Places};
use crate::problem::Problem;
use inputs::Inputs;
use kept::KeptReport;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
struct Receipt {
    /// The inputs that only reading the project could find.
    named: Vec<PathBuf>,
    fingerprint: u64,
    lock: Option<u64>,
    outputs: u64,
    report: KeptReport,
}

/// Follows one build, to compare it with the last receipt and to write the next.
pub struct Clerk {
    last: Option<Receipt>,
    inputs: Inputs,
    named: Vec<PathBuf>,
    /// `None` until the sources have been read, and if no receipt can be given.
    fingerprint: Option<u64>,
}

impl Clerk {
    /// Before anything is read. A receipt that cannot be understood is as good as none.
    pub fn start(root: &Path, places: &Places) -> Self {
        let json = fs::read(&places.receipt).unwrap_or_default();
        let last: Option<Receipt> = serde_json::from_slice(&json).ok();
        let inputs = Inputs::take(root, last.as_ref().map_or(&[], |last| &last.named));
        Self { last, inputs, named: Vec::new(), fingerprint: None }
    }

    /// The last build's report, if this one would change nothing.
    pub fn compare(
        &mut self,
        sources: &Sources,
        options: &Options,
        outputs: &Outputs,
    ) -> Option<Report> {
        self.named = self.inputs.named(sources);
        self.fingerprint = self.inputs.fingerprint(sources, options);
        let last = self.last.take()?;
        let holds = Some(last.fingerprint) == self.fingerprint
            && last.lock == self.inputs.first_lock()
            && last.outputs == outputs.digest();
        holds.then(|| last.report.restore(&outputs.places))?
    }

    /// Before the build saves its lock. It gets no receipt if another program has changed that.
    pub fn check_lock(&mut self) {
        if self.inputs.lock() != self.inputs.first_lock() {
            self.fingerprint = None;
        }
    }

    /// Writes the receipt of a build that has been committed.
    pub fn finish(self, outputs: &Outputs, report: &Report) -> Result<(), Problem> {
        let Some(fingerprint) = self.fingerprint else { return Ok(()) };
        let receipt = Receipt {
            named: self.named,
            fingerprint,
            lock: self.inputs.lock(),
            outputs: outputs.digest(),
            report: KeptReport::of(report),
        };
        let Places { folder, receipt: path, .. } = &outputs.places;
        // JSON cannot hold every path, and a build that made no file has no folder.
        match serde_json::to_vec(&receipt) {
            Ok(json) if folder.exists() => output::replace(&[(path.clone(), json.as_slice())]),
            _ => Ok(()),
        }
    }
}
