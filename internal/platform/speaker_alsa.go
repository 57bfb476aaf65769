//go:build linux && !android && (amd64 || arm64)

package platform

import "github.com/ebitengine/purego"

// silenceDriver keeps ALSA from printing a screenful where there is no sound card.
func silenceDriver() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
