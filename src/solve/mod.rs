//! Exact answers, computed in steps that the caller drives.
//!
//! A game's solver is an ordinary `async fn` that awaits [`Work::spend`] as it goes. No runtime
//! is involved: [`Solver::step`] polls it once, and dropping the solver cancels it.

pub(crate) mod binomial;
pub(crate) mod convolve;
pub(crate) mod vector;
mod work;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use serde::{Deserialize, Serialize};
pub use work::Memo;
pub(crate) use work::{Budgeted, OverBudget, Work};

use crate::scenario::Scenario;
use crate::table::Table;

/// Chances by outcome.
pub(crate) type Chances = Table<f64>;

pub(crate) type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A game's exact results, for a [`Session`](crate::Session) to interpret.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exact {
    /// The game decides what each table holds. An empty one is not known.
    pub(crate) tables: Vec<Chances>,
}

/// What a simulated player needs in order to choose moves: values of positions, never chances.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Strategy(pub(crate) Vec<Vec<f64>>);

/// What one step of a [`Solver`] brought.
#[derive(Debug, Default)]
pub struct Step {
    /// How far the present stage is, from 0 to 1.
    pub progress: f64,
    /// New results. They are complete when `done`.
    pub exact: Option<Exact>,
    /// The strategy, given once by a game that has one.
    pub strategy: Option<Strategy>,
    /// Whether this was the last step.
    pub done: bool,
}

/// An exact computation in progress.
pub struct Solver {
    task: Task<'static, Exact>,
    work: Work,
}

impl Solver {
    /// Starts on `scenario`, reusing and adding to what `memo` holds.
    pub fn new(scenario: &Scenario, memo: &Memo) -> Self {
        let (game, work) = (scenario.game.clone(), Work::new(memo));
        let shared = work.clone();
        Self { task: Box::pin(async move { game.solve(&shared).await }), work }
    }

    /// Works for about a millisecond.
    ///
    /// # Panics
    ///
    /// If an earlier step was the last.
    pub fn step(&mut self) -> Step {
        let poll = self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        match poll {
            Poll::Pending => self.work.take_news(),
            Poll::Ready(exact) => {
                Step { progress: 1.0, exact: Some(exact), done: true, ..self.work.take_news() }
            }
        }
    }
}
