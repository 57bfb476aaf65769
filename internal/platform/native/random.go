//go:build !js

package native

import (
	"crypto/rand"
	"encoding/binary"
)

// Random returns 64 bits that nobody can predict.
func Random() uint64 {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return binary.BigEndian.Uint64(bits[:])
}
