use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use slidebase_cpu::{Threads, Words, memory_is_free, prefetch, vectorised};

#[test]
fn threads_vectors_and_memory() {
    let threads = Threads(NonZeroUsize::new(2));
    assert_eq!((threads.at_most(1), Threads::ONE.count()), (Threads::ONE, 1));
    let sum = AtomicUsize::new(0);
    Threads::ONE.each(|| _ = sum.fetch_add(1, Relaxed));
    threads.for_each(1..5, |task| _ = sum.fetch_add(task, Relaxed));
    let mut doubled = Vec::new();
    let emit = |result| {
        doubled.push(result);
        Ok::<(), ()>(())
    };
    assert_eq!(Threads::default().in_order(&[1, 2, 3], |task| 2 * task, emit), Ok(()));
    assert_eq!((sum.into_inner(), doubled), (11, vec![2, 4, 6]));

    let mut words = Words::zeroed(3).unwrap();
    words[1] = vectorised(false, || 7);
    prefetch(&words, 9);
    assert!(*words == [0, 7, 0] && memory_is_free(1));
}
