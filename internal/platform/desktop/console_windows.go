package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// JoinConsole lets a program that was linked without a console write to the
// terminal that gave it arguments. Output that goes to a pipe or a file stays so.
// Input is left alone: the shell does not wait for such a program, and goes on
// reading the keyboard itself.
func JoinConsole() {
	hasOut, hasErr := isOpen(os.Stdout), isOpen(os.Stderr)
	// With no arguments the game should outlive the terminal, and a console
	// ends its programs when it closes.
	if len(os.Args) < 2 || hasOut && hasErr {
		return
	}

	const parentProcess = uintptr(^uint32(0))
	if joined, _, _ := win32("kernel32", "AttachConsole").Call(parentProcess); joined == 0 {
		return // started from the desktop
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasOut {
		os.Stdout = console //nolint:reassign // the process began without one
	}
	if !hasErr {
		os.Stderr = console //nolint:reassign // as above
	}
}

func isOpen(stream *os.File) bool {
	_, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil
}
