/// Put after a Rust source.
mod harness_mutants {
    use std::any::Any;
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::atomic::{AtomicBool, AtomicI64};

    static SWITCHES: [AtomicBool; HM_MUTANTS] = [const { AtomicBool::new(false) }; HM_MUTANTS];
    static TRACING: AtomicBool = AtomicBool::new(false);
    static STARTED: AtomicBool = AtomicBool::new(false);
    static STEPS: [AtomicI64; HM_BODIES] = [const { AtomicI64::new(0) }; HM_BODIES];
    /// Zero at first, so that the step at the start of `main` sets everything up.
    static STEPS_LEFT: AtomicI64 = AtomicI64::new(0);

    extern "C" {
        fn atexit(handler: extern "C" fn()) -> i32;
    }

    extern "C" fn report() {
        let mut report: String =
            SWITCHES.iter().map(|on| if on.load(Relaxed) { '1' } else { '0' }).collect();
        report.extend(STEPS.iter().map(|steps| format!(" {}", steps.load(Relaxed))));
        let is_stopped = STEPS_LEFT.load(Relaxed) < 0;
        eprintln!("\nharness-mutants {}", if is_stopped { "stopped" } else { &report });
    }

    #[cold]
    fn start_or_stop() {
        if STARTED.swap(true, Relaxed) {
            std::process::exit(1);
        }
        let variable = |name| std::env::var(name).unwrap_or_default();
        for (switch, digit) in SWITCHES.iter().zip(variable("HARNESS_MUTANTS").bytes()) {
            switch.store(digit == b'1', Relaxed);
        }
        TRACING.store(variable("HARNESS_TRACE") == "1", Relaxed);
        STEPS_LEFT.store(variable("HARNESS_STEPS").parse().unwrap_or(i64::MAX) - 1, Relaxed);
        // SAFETY: the handler is a plain function, which lives as long as the program.
        unsafe { atexit(report) };
    }

    #[inline(always)]
    pub fn step(body: usize) {
        STEPS[body].store(STEPS[body].load(Relaxed) + 1, Relaxed);
        let left = STEPS_LEFT.load(Relaxed) - 1;
        STEPS_LEFT.store(left, Relaxed);
        if left < 0 {
            start_or_stop();
        }
    }

    #[inline(always)]
    pub fn on(id: usize) -> bool {
        SWITCHES[id].load(Relaxed)
    }

    #[cold]
    pub fn take(id: usize) -> bool {
        SWITCHES[id].store(!TRACING.load(Relaxed), Relaxed);
        on(id)
    }

    #[inline(always)]
    pub fn narrow<T: Any>(id: usize, mut value: T) -> T {
        if on(id) {
            narrow_in_place(id, &mut value);
        }
        value
    }

    #[inline(always)]
    pub fn narrow_in_place<T: Any>(id: usize, value: &mut T) {
        macro_rules! cut {
            ($($wide:ty),*) => {$(
                if let Some(value) = (value as &mut dyn Any).downcast_mut::<$wide>() {
                    if *value != *value as i32 as $wide && take(id) {
                        *value = *value as i32 as $wide;
                    }
                }
            )*};
        }
        cut!(i64, u64, isize, usize);
    }
}
