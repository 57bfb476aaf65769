//go:build linux && !android && (amd64 || arm64)

package native

import "github.com/ebitengine/purego"

// silenceDriver keeps ALSA, and the JACK plug-in that it tries, from printing a
// screenful where there is no sound card.
func silenceDriver() {
	discardErrors("libasound.so.2", "snd_lib_error_set_handler")
	discardErrors("libjack.so.0", "jack_set_error_function")
}

// discardErrors gives a library, if it is installed, an error handler that does nothing.
func discardErrors(name, setter string) {
	library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, setter); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
