//! The choice of `Cpu` at run time, as no judge promises AVX2 or takes a compiler flag.

use super::portable::Portable;

#[derive(Clone, Copy)]
pub enum Backend {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

impl Backend {
    pub fn fastest() -> Backend {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Backend::Avx2(avx2);
        }
        Backend::Portable(Portable)
    }
}

/// Compiles `work` once for each `Cpu`, and calls the back end's. The caller imports `Backend`
/// and `Cpu`.
#[rustfmt::skip]
macro_rules! on_cpu {
    ($backend:expr, |$cpu:ident| $work:expr) => {
        match $backend {
            Backend::Portable($cpu) => $cpu.call(#[inline(always)] || $work),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($cpu) => $cpu.call(#[inline(always)] || $work),
        }
    };
}
