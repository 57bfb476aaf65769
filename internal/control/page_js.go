package control

import (
	"syscall/js"

	"twenty48/internal/platform/dom"
)

// ServePage passes the commands given to twenty48.send to execute, in order. It
// never returns.
func ServePage(execute func(line string) []byte) {
	for {
		request, err := dom.Await(func() js.Value { return dom.Page().Call("nextCommand") })
		if err == nil {
			request.Call("answer", string(execute(request.Get("line").String())))
		}
	}
}
