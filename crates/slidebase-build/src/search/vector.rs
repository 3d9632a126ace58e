//! Choosing vector instructions at run time, so that one binary suits every processor.

/// Runs `work`, compiled for AVX2 if the processor has it and `portable` allows.
///
/// Only what is inlined into `work` benefits, which is why the kernels are `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(portable: bool, work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if !portable && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: both features were detected just above.
        #[expect(unsafe_code)]
        return unsafe { with_avx2(work) };
    }
    let _ = portable;
    work()
}
