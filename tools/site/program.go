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

// program is WebAssembly in two packed parts. Code is a whole module, but for its
// initial memory, which wasm/download.js copies in. In one piece, the first load would
// be 6% larger: see splitModule.
type program struct {
	Code   part `json:"code"`
	Memory part `json:"memory"`
}

func gameProgram(scratch, engineFlag string) (program, error) {
	code, memory, err := compileAndSplit(scratch, "twenty48", append(sizeFlags(), engineFlag)...)
	if err == nil {
		code, err = withBallast(code)
	}
	return packedProgram("twenty48", code, memory), err
}

// workerProgram keeps all its inlining, since its speed is the AI's strength.
func workerProgram(scratch string) (program, error) {
	code, memory, err := compileAndSplit(scratch, "twenty48/wasm/worker")
	return packedProgram("worker", code, memory), err
}

func compileAndSplit(scratch, importPath string, flags ...string) (code, memory []byte, err error) {
	module, err := compile(scratch, importPath, flags...)
	if err != nil {
		return nil, nil, err
	}
	return splitModule(module)
}

func packedProgram(name string, code, memory []byte) program {
	return program{packed(name+".wasm", code), packed(name+".memory", memory)}
}

func (p program) parts() []part { return []part{p.Code, p.Memory} }

// splitModule returns a module without its data, and the memory that the data sets up.
// Go's linker makes tens of thousands of segments, in order to leave out runs of zeros,
// but their addresses take more room after compression than the zeros do.
func splitModule(module []byte) (code, memory []byte, err error) {
	in := bytes.NewBuffer(module)
	code = slices.Clone(in.Next(headerBytes))
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readSized(in)
		if err == nil && id == dataSection {
			memory, err = memoryOf(bytes.NewBuffer(section))
		} else {
			code = appendSized(append(code, id), section)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return code, memory, nil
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
