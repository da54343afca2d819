use alloc::{format, string::String};
use core::fmt;

use num_bigint::BigUint;

/// A whole number that cannot overflow. It prints in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The value, if it is small enough.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Nine digits at a time: `BigUint`'s own printing would link its long multiplication and
        // division, which nothing else needs and which weigh heavily in WebAssembly.
        const CHUNK: u32 = 1_000_000_000;
        let (mut rest, mut digits) = (self.0.clone(), String::new());
        while rest >= BigUint::from(CHUNK) {
            let low = (&rest % CHUNK).iter_u32_digits().next().unwrap_or(0);
            digits = format!("{low:09}{digits}");
            rest /= CHUNK;
        }
        let high = rest.iter_u32_digits().next().unwrap_or(0);
        f.pad_integral(true, "", &format!("{high}{digits}"))
    }
}

/// A count that may still be growing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many have been found.
    pub value: Count,
    /// Whether that is all of them. Until then, `value` is a lower bound.
    pub exact: bool,
}
