//! Refusals by a file system that are no reason to give up a write.

use std::io::{self, ErrorKind};
use std::time::Duration;

const BUSY_TRIES: u32 = 50;
const BUSY_PAUSE: Duration = Duration::from_millis(20);

#[cfg(unix)]
const UNSUPPORTED_CODES: &[i32] = {
    use rustix::io::Errno;
    // The middle two are the same on Linux, but not on macOS.
    &[
        Errno::INVAL.raw_os_error(),
        Errno::NOTSUP.raw_os_error(),
        Errno::OPNOTSUPP.raw_os_error(),
        Errno::NOTTY.raw_os_error(),
    ]
};
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED_CODES: &[i32] = &[1, 50];

/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const BUSY_CODES: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

/// Some network shares cannot sync a file or set its permissions, and the file is written all the same.
pub(super) fn if_supported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::Unsupported || has_code(&error, UNSUPPORTED_CODES) => Ok(()),
        other => other,
    }
}

/// On Windows a virus scanner holds each new file for a moment, and it cannot be renamed or removed meanwhile.
pub(super) fn retry_while_busy(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry_with_pause(attempt, || std::thread::sleep(BUSY_PAUSE))
}

fn retry_with_pause(mut attempt: impl FnMut() -> io::Result<()>, pause: impl Fn()) -> io::Result<()> {
    for _ in 1..BUSY_TRIES {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::ResourceBusy || has_code(&error, BUSY_CODES) => pause(),
            other => return other,
        }
    }
    attempt()
}

fn has_code(error: &io::Error, codes: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_not_supported_counts_as_done() {
        let codes = UNSUPPORTED_CODES.iter().map(|&code| io::Error::from_raw_os_error(code));
        for error in codes.chain([ErrorKind::Unsupported.into()]) {
            assert!(if_supported(Err(error)).is_ok());
        }
        for kind in [ErrorKind::StorageFull, ErrorKind::PermissionDenied, ErrorKind::Other] {
            assert!(if_supported(Err(kind.into())).is_err());
        }
    }

    /// Whether it ends well, and after how many attempts.
    fn after_failures(failures: u32, kind: ErrorKind) -> (bool, u32) {
        let mut attempts = 0;
        let attempt = || {
            attempts += 1;
            if attempts > failures { Ok(()) } else { Err(kind.into()) }
        };
        (retry_with_pause(attempt, || {}).is_ok(), attempts)
    }

    #[test]
    fn only_a_busy_file_is_tried_again_and_not_for_ever() {
        assert_eq!(after_failures(3, ErrorKind::ResourceBusy), (true, 4));
        assert_eq!(after_failures(u32::MAX, ErrorKind::ResourceBusy), (false, BUSY_TRIES));
        assert_eq!(after_failures(3, ErrorKind::StorageFull), (false, 1));
    }
}
