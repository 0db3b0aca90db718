//! Why a stored file cannot be used.

/// A notice has room for no more of a cause.
const MOST_CHARACTERS: usize = 200;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it is from a newer Mazeward (format version {0})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl Fault {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        let first_line = cause.lines().next().unwrap_or_default();
        Self::Damaged(first_line.chars().take(MOST_CHARACTERS).collect())
    }
}

/// Every version up to the newest can be read.
pub(super) fn check_version(found: u64, newest: u64) -> Result<(), Fault> {
    match found {
        0 => Err(Fault::damaged("there is no format version 0")),
        _ if found > newest => Err(Fault::Newer(found)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_version_is_not_called_newer() {
        assert_eq!([1, 2, 3].map(|found| check_version(found, 2)), [Ok(()), Ok(()), Err(Fault::Newer(3))]);
    }
}
