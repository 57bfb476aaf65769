package desktop

import "golang.org/x/sys/windows"

// win32 looks up a function of one of the system's own libraries.
func win32(library, function string) *windows.LazyProc {
	return windows.NewLazySystemDLL(library + ".dll").NewProc(function)
}

// ownWindow returns the game's window if it is in front, as it is after the
// player's press, and else 0.
func ownWindow() windows.HWND {
	window := windows.GetForegroundWindow()
	var process uint32
	if _, err := windows.GetWindowThreadProcessId(window, &process); err != nil || process != windows.GetCurrentProcessId() {
		return 0
	}
	return window
}
