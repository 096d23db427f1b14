//! Passes on, in their order, the results that threads finish in any order.
//!
//! The thread that brings the next result passes it on, with any that waited for it. The others go
//! back to work meanwhile, for as long as there is a spare to work in.

use std::{
    collections::BTreeMap,
    mem,
    sync::{Condvar, Mutex, PoisonError},
    thread,
};

use crate::lock;

pub(super) struct InOrder<T, F> {
    queue: Mutex<Queue<T>>,
    spared: Condvar,
    pass: Mutex<F>,
}

struct Queue<T> {
    /// The number of the result that is being passed on, or is awaited.
    next: usize,
    waiting: BTreeMap<usize, T>,
    spares: Vec<T>,
    is_broken: bool,
}

impl<T: Default, F> InOrder<T, F> {
    /// At most `spares` results wait for their turn without holding up a thread.
    pub fn new(spares: usize, pass: F) -> InOrder<T, F> {
        let spares = (0..spares).map(|_| T::default()).collect();
        let queue =
            Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), spares, is_broken: false });
        InOrder { queue, spared: Condvar::new(), pass: Mutex::new(pass) }
    }

    /// Has `make` fill in a result, takes it even after an error, and leaves a spare in its place.
    /// Every number below this one must be made too.
    pub fn make<E>(
        &self,
        number: usize,
        result: &mut T,
        make: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<(), E>
    where
        F: FnMut(&mut T) -> Result<(), E>,
    {
        let _alarm = Alarm(self);
        let mut outcome = make(result);
        let mut queue = lock(&self.queue);
        queue.waiting.insert(number, mem::take(result));
        let mut next = queue.next;
        while let Some(mut result) = queue.waiting.remove(&next) {
            drop(queue);
            outcome = outcome.and_then(|()| lock(&self.pass)(&mut result));
            (queue, next) = (lock(&self.queue), next + 1);
            queue.next = next;
            queue.spares.push(result);
            self.spared.notify_one();
        }
        let queue =
            self.spared.wait_while(queue, |queue| queue.spares.is_empty() && !queue.is_broken);
        let spare = queue.unwrap_or_else(PoisonError::into_inner).spares.pop();
        *result = spare.expect("no other thread has panicked");
        outcome
    }
}

/// Wakes the threads that would wait for ever behind one that panics.
struct Alarm<'a, T, F>(&'a InOrder<T, F>);

impl<T, F> Drop for Alarm<'_, T, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).is_broken = true;
            self.0.spared.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    /// What five threads pass on of 2,000 numbers, and how many of the threads met an error.
    fn passed(spares: usize, failing: usize) -> (Vec<usize>, usize) {
        let (mut passed, taken) = (Vec::new(), AtomicUsize::new(0));
        let order = InOrder::new(spares, |number: &mut usize| {
            passed.push(*number);
            if *number == failing { Err(()) } else { Ok(()) }
        });
        let work = || loop {
            let number = taken.fetch_add(1, Relaxed);
            if number >= 2000 {
                return Ok::<_, ()>(());
            }
            (0..number % 3).for_each(|_| thread::yield_now());
            order.make(number, &mut { number }, |_| Ok(()))?;
        };
        let failed = thread::scope(|scope| {
            let threads = [(); 5].map(|()| scope.spawn(work));
            threads.into_iter().filter_map(|thread| thread.join().unwrap().err()).count()
        });
        (passed, failed)
    }

    #[test]
    fn every_result_is_passed_on_once_and_in_order() {
        for spares in [0, 1, 8] {
            assert_eq!(passed(spares, usize::MAX), ((0..2000).collect(), 0));
        }
    }

    #[test]
    fn an_error_reaches_one_thread_and_holds_up_no_other() {
        assert_eq!(passed(1, 700).1, 1);
    }

    #[test]
    fn a_panic_ends_the_threads_that_wait_behind_it() {
        let order = InOrder::new(0, |_: &mut ()| Ok::<_, ()>(()));
        thread::scope(|scope| {
            let waiting = scope.spawn(|| order.make(1, &mut (), |_| Ok(())));
            let failing = scope.spawn(|| order.make(0, &mut (), |_| panic!("a fault")));
            assert!(failing.join().is_err() && waiting.join().is_err());
        });
    }
}
