package desktop

import (
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"twenty48/internal/platform"
	"twenty48/internal/problem"
)

const (
	unicodeText  = 13 // CF_UNICODETEXT
	movableBlock = 2  // GMEM_MOVEABLE
)

func writeClipboard(text string) error {
	units, err := windows.UTF16FromString(text)
	if err != nil {
		return err
	}
	return withClipboard(func() error {
		size := uintptr(2 * len(units))
		block, _, err := win32("kernel32", "GlobalAlloc").Call(movableBlock, size)
		if block == 0 {
			return err
		}
		err = withLocked(block, func(address uintptr) {
			_, _, _ = win32("ntdll", "RtlMoveMemory").Call(address, uintptr(unsafe.Pointer(&units[0])), size)
		})
		if err == nil {
			err = setClipboardText(block)
		}
		if err != nil {
			_, _, _ = win32("kernel32", "GlobalFree").Call(block)
		}
		return err
	})
}

// setClipboardText makes block the clipboard's text. If it succeeds, the system owns the block.
func setClipboardText(block uintptr) error {
	if ok, _, err := win32("user32", "EmptyClipboard").Call(); ok == 0 {
		return err
	}
	if ok, _, err := win32("user32", "SetClipboardData").Call(unicodeText, block); ok == 0 {
		return err
	}
	return nil
}

func readClipboard(limit platform.SizeLimit) ([]byte, error) {
	var units []uint16
	err := withClipboard(func() error {
		block, _, _ := win32("user32", "GetClipboardData").Call(unicodeText)
		if block == 0 {
			return platform.ErrNoText
		}
		size, _, _ := win32("kernel32", "GlobalSize").Call(block)
		// A unit is at least a byte of UTF-8, so one past the limit is enough to refuse.
		units = make([]uint16, min(int64(size/2), int64(limit)+1))
		return withLocked(block, func(address uintptr) {
			_, _, _ = win32("ntdll", "RtlMoveMemory").Call(uintptr(unsafe.Pointer(unsafe.SliceData(units))), address, uintptr(2*len(units)))
		})
	})
	if err != nil {
		return nil, err
	}
	text := windows.UTF16ToString(units)
	if err := limit.Check("", int64(len(text))); err != nil {
		return nil, err
	}
	return []byte(text), nil
}

// withClipboard runs use with the clipboard open. Other programs hold it for a
// moment after each change, so it tries for a second.
func withClipboard(use func() error) error {
	runtime.LockOSThread() // the clipboard is open for one thread
	defer runtime.UnlockOSThread()
	for deadline := time.Now().Add(time.Second); ; time.Sleep(10 * time.Millisecond) {
		opened, _, err := win32("user32", "OpenClipboard").Call(uintptr(ownWindow()))
		if opened != 0 {
			break
		}
		if time.Now().After(deadline) {
			return problem.New("another program holds the clipboard: {0}", err)
		}
	}
	defer func() { _, _, _ = win32("user32", "CloseClipboard").Call() }()
	return use()
}

func withLocked(block uintptr, use func(address uintptr)) error {
	address, _, err := win32("kernel32", "GlobalLock").Call(block)
	if address == 0 {
		return err
	}
	use(address)
	_, _, _ = win32("kernel32", "GlobalUnlock").Call(block)
	return nil
}
