//! Whether anyone sees what the game prints.

use std::io::{self, IsTerminal};

/// A Windows game starts with no console. Started from a terminal, it borrows that one.
pub fn attach() {
    // This fails where there is none to borrow, which is no fault.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
}

/// True in a terminal and under another program, such as a test. False from a desktop's launcher.
pub fn is_read() -> bool {
    io::stdin().is_terminal() || io::stderr().is_terminal() || errors_go_to_a_program()
}

fn errors_go_to_a_program() -> bool {
    cfg_select! {
        unix => {
            use std::os::unix::fs::FileTypeExt;
            // A launcher sends them to a file, to the system's log or nowhere.
            std::fs::metadata("/dev/stderr").is_ok_and(|to| to.file_type().is_fifo())
        }
        windows => {
            use std::os::windows::io::AsRawHandle;
            !io::stderr().as_raw_handle().is_null()
        }
        _ => { true }
    }
}
