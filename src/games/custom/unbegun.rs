//! The board of a written game before its first step, which needs none of the code for playing.

use std::sync::Arc;

use korokoro_base::{Stream, lazy};
use korokoro_evaluator::Evaluator;
use korokoro_language::Program;

use super::one::OneLog;
use super::settings::Written;
use super::text;
use crate::games::erased::decode;
use crate::games::scene::{Board, Scene};
use crate::games::trial::{Ending, Pace, Trial};
use crate::text::{Lang, say};

pub(super) struct Unbegun {
    text: String,
    program: Arc<Program>,
    evaluator: Evaluator,
    strategy: Vec<u8>,
    begun: Option<Box<dyn Trial>>,
}

impl Unbegun {
    pub fn new(written: &Written, evaluator: &Evaluator, strategy: &[u8]) -> Self {
        let (text, program) = (written.text.clone(), written.program.clone());
        Self { text, program, evaluator: evaluator.clone(), strategy: strategy.into(), begun: None }
    }

    fn log(&self) -> Box<dyn Trial> {
        Box::new(OneLog::new(&self.text, &self.program, &self.evaluator, decode(&self.strategy)))
    }

    fn begin(&mut self) -> Option<&mut Box<dyn Trial>> {
        if self.begun.is_none() {
            let log = lazy!(written_play, Unbegun::log as fn(&Unbegun) -> Box<dyn Trial>)?;
            self.begun = Some(log(self));
        }
        self.begun.as_mut()
    }
}

impl Trial for Unbegun {
    fn step(&mut self, stream: &mut Stream) {
        self.begin().into_iter().for_each(|log| log.step(stream));
    }

    fn act(&mut self, action: usize, stream: &mut Stream) {
        self.begun.iter_mut().for_each(|log| log.act(action, stream));
    }

    fn seek_failure(&mut self) {
        self.begin().into_iter().for_each(|log| log.seek_failure());
    }

    fn pace(&self) -> Pace {
        self.begun.as_ref().map_or(Pace::Waiting, |log| log.pace())
    }

    fn scene(&self, lang: Lang) -> Scene {
        let empty = || Scene {
            caption: say!(lang, text::READY_TO_LOG),
            board: Board::Log { earlier: None, lines: Vec::new(), moves: Vec::new() },
            next: None,
        };
        self.begun.as_ref().map_or_else(empty, |log| log.scene(lang))
    }

    fn ending(&self) -> Option<Ending> {
        self.begun.as_ref()?.ending()
    }
}
