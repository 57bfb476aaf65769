package desktop

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reducedMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	ok, _, _ := win32("user32", "SystemParametersInfoW").Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return ok != 0 && animated == 0
}

func systemLocales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the game speaks English
	return locales
}
