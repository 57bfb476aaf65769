package browser

import (
	"encoding/binary"
	"syscall/js"

	"twenty48/internal/platform/dom"
)

// Random asks the browser directly: crypto/rand would add its ciphers to the download.
func Random() uint64 {
	return binary.BigEndian.Uint64(dom.Bytes(js.Global().Get("crypto").Call("getRandomValues", dom.Array(make([]byte, 8)))))
}
