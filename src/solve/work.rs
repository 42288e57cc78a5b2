//! A solver's line to its caller.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::{Exact, Step, Strategy};

/// Multiply-adds, or their like, between two pauses.
const STEP: u64 = 2_000_000;

/// Results that outlast one scenario, such as Yacht's strategy. Clones share them.
#[derive(Clone, Default)]
pub struct Memo(Rc<RefCell<Vec<Rc<dyn Any>>>>);

#[derive(Clone)]
pub(crate) struct Work(Rc<Shared>);

struct Shared {
    spent: Cell<u64>,
    news: RefCell<Step>,
    memo: Memo,
}

impl Work {
    pub fn new(memo: &Memo) -> Self {
        Self(Rc::new(Shared { spent: Cell::new(0), news: RefCell::default(), memo: memo.clone() }))
    }

    /// Records `operations` of work, and pauses if a step's worth has built up.
    pub fn spend(&self, operations: usize) -> impl Future<Output = ()> + use<> {
        let before = self.0.spent.replace(self.spent() + operations as u64);
        let mut pause = before / STEP != self.spent() / STEP;
        poll_fn(move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
    }

    pub fn spent(&self) -> u64 {
        self.0.spent.get()
    }

    pub fn set_progress(&self, progress: f64) {
        self.0.news.borrow_mut().progress = progress;
    }

    /// Hands over early results, and the strategy for simulated players.
    pub fn publish(&self, exact: Exact, strategy: Strategy) {
        let mut news = self.0.news.borrow_mut();
        (news.exact, news.strategy) = (Some(exact), Some(strategy));
    }

    /// The memo's one value of type `T`.
    pub fn remembered<T: Default + 'static>(&self) -> Rc<T> {
        let mut values = self.0.memo.0.borrow_mut();
        values.iter().find_map(|value| value.clone().downcast().ok()).unwrap_or_else(|| {
            let value = Rc::<T>::default();
            values.push(value.clone());
            value
        })
    }

    pub(super) fn take_news(&self) -> Step {
        let progress = self.0.news.borrow().progress;
        self.0.news.replace(Step { progress, ..Step::default() })
    }
}
