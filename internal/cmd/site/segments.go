//go:build !js

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format of WebAssembly.
const (
	headerBytes = 8
	dataSection = 11
	// A segment is segmentStart, an address, segmentEnd, a length and its bytes.
	segmentStart = "\x00\x41" // into memory 0, at i32.const
	segmentEnd   = "\x0b"
)

var errModule = errors.New("the WebAssembly module is not laid out as Go's linker has it")

// joinSegments returns a module that has its initial memory in one segment. Go's
// linker makes tens of thousands, in order to leave out runs of zeros, but their
// addresses take more room after compression than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	out := slices.Clone(in.Next(headerBytes))
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readSized(in)
		if err == nil && id == dataSection {
			section, err = oneSegment(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func oneSegment(in *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, errModule
	}
	var memory []byte
	for range count {
		start := string(in.Next(len(segmentStart)))
		address, err := binary.ReadUvarint(in) // signed, but never negative
		if err != nil || start != segmentStart || string(in.Next(1)) != segmentEnd {
			return nil, errModule
		}
		data, err := readSized(in)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	const one, atZero = "\x01", "\x00"
	return appendSized([]byte(one+segmentStart+atZero+segmentEnd), memory), nil
}

func readSized(in *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(in)
	if err != nil || size > uint64(in.Len()) {
		return nil, errModule
	}
	return in.Next(int(size)), nil
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
