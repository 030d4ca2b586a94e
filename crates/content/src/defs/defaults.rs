//! Functions that serde's field attributes name.

use serde::{Deserialize, Deserializer};

use crate::{Amount, ScalarOrMap, Ticks};

pub(super) fn number<const N: u32>() -> u32 {
    N
}

pub(super) fn amount<const N: u32>() -> Amount {
    Amount::exactly(N)
}

pub(super) fn ticks<const N: u32>() -> Ticks {
    Ticks::new(N.into())
}

pub(super) fn yes() -> bool {
    true
}

/// Reads a list in which an entry `T` may be shortened to a scalar `S`.
pub(super) fn entries<'de, D, S, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    S: Deserialize<'de>,
    T: Deserialize<'de> + From<S>,
{
    let written = Vec::<ScalarOrMap<S, T>>::deserialize(deserializer)?;
    Ok(written.into_iter().map(long_form).collect())
}

pub(super) fn long_form<S, T: From<S>>(written: ScalarOrMap<S, T>) -> T {
    match written {
        ScalarOrMap::Scalar(short) => short.into(),
        ScalarOrMap::Map(long) => long,
    }
}
