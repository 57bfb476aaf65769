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

// layout says how much of a module is code, at its start, and how much is its
// initial memory, at its end. The code is a whole module by itself, so
// wasm/download.js compiles it while the memory is still on its way.
type layout struct {
	CodeBytes   int `json:"codeBytes,omitempty"`
	MemoryBytes int `json:"memoryBytes,omitempty"`
}

// joinSegments returns a module that ends with its initial memory in one segment.
// Go's linker makes tens of thousands, in order to leave out runs of zeros, but
// their addresses take more room after compression than the zeros do.
func joinSegments(module []byte) ([]byte, layout, error) {
	in := bytes.NewBuffer(module)
	code := slices.Clone(in.Next(headerBytes))
	var memory []byte
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readSized(in)
		if err == nil && id == dataSection {
			memory, err = memoryOf(bytes.NewBuffer(section))
		} else {
			code = appendSized(append(code, id), section)
		}
		if err != nil {
			return nil, layout{}, err
		}
	}
	const one, atZero = "\x01", "\x00"
	data := appendSized([]byte(one+segmentStart+atZero+segmentEnd), memory)
	return appendSized(append(code, dataSection), data), layout{len(code), len(memory)}, nil
}

// memoryOf returns the memory that a data section sets up.
func memoryOf(in *bytes.Buffer) ([]byte, error) {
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
	return memory, nil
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
