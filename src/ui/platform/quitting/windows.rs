//! Windows asks each window before it logs off or shuts down, and winit leaves the answer at yes.

#![allow(unsafe_code)]

use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Shutdown::{ShutdownBlockReasonCreate, ShutdownBlockReasonDestroy};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_QUERYENDSESSION;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

pub fn intercept(window: &Window) {
    let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw()) else { return };
    subclass(handle.hwnd.get() as HWND);
}

fn subclass(window: HWND) {
    // SAFETY: the procedure lives as long as the program and is given no data. A bad handle only fails.
    if unsafe { SetWindowSubclass(window, Some(on_message), 0, 0) } == FALSE {
        log::warn!("logging off will not ask about an unsaved game");
    }
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message == WM_QUERYENDSESSION {
        if let Some(veto) = super::use_veto() {
            let reason: Vec<u16> = veto.reason.encode_utf16().chain([0]).collect();
            // SAFETY: `reason` ends in a zero and outlives the call, which copies it.
            unsafe { ShutdownBlockReasonCreate(window, reason.as_ptr()) };
            return FALSE as LRESULT;
        }
        // SAFETY: the call takes only the handle, and does nothing if no reason was given before.
        unsafe { ShutdownBlockReasonDestroy(window) };
    }
    // SAFETY: the message goes on as Windows gave it.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

#[cfg(test)]
mod tests {
    use super::super::{Veto, set_veto};
    use super::*;
    use egui::{Context, RawInput, ViewportCommand, ViewportId};
    use std::ptr::{null, null_mut};
    use windows_sys::Win32::UI::WindowsAndMessaging::{CreateWindowExW, HWND_MESSAGE, SendMessageW};
    use windows_sys::w;

    fn may_log_off(window: HWND) -> bool {
        // SAFETY: this message carries no pointers.
        unsafe { SendMessageW(window, WM_QUERYENDSESSION, 0, 0) != 0 }
    }

    fn is_asked_to_close(context: &Context) -> bool {
        let mut output = context.run_ui(RawInput::default(), |_| {});
        output.textures_delta.clear();
        output.viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::Close)
    }

    #[test]
    fn logging_off_is_held_up_only_while_a_game_is_unsaved() {
        // SAFETY: the class is one of Windows' own, and the other pointers may be null.
        let window = unsafe {
            CreateWindowExW(0, w!("STATIC"), null(), 0, 0, 0, 0, 0, HWND_MESSAGE, null_mut(), null_mut(), null())
        };
        subclass(window);
        let context = Context::default();

        set_veto(Some(Veto { context: context.clone(), reason: "Игра не сохранена".to_owned() }));
        assert!(!may_log_off(window));
        assert!(is_asked_to_close(&context));

        set_veto(None);
        assert!(may_log_off(window));
        assert!(!is_asked_to_close(&context));
    }
}
