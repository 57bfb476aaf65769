package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Chromium keeps a program's machine code for the next visit, with a list of the functions
// to compile ahead of their first call. But it does so only once it has optimized a
// megabyte of machine code, which takes minutes of play. So each program gets a function
// that does nothing but be that large, and wasm/download.js calls it until it is optimized.
// It costs a few hundred bytes of download.

const (
	ballastName = "ballast"
	// An entry of a jump table takes at least 8 bytes of machine code.
	ballastTables, tableEntries = 2, 65_000
)

// From the binary format of WebAssembly.
const (
	importSection, functionSection, exportSection, codeSection = 2, 3, 7, 10

	opBlock, opEnd, opBranchTable, opGet, opSet, opCountZeros = 0x02, 0x0b, 0x0e, 0x20, 0x21, 0x67
	noResult, functionKind                                    = 0x40, 0
	// goFunctionType is the index of the type of Go's functions, from i32 to i32.
	goFunctionType = 0
)

// withBallast returns a module with the function added and exported. Go imports only functions.
func withBallast(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	out := slices.Clone(in.Next(headerBytes))
	var functions uint64
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readSized(in)
		if err != nil {
			return nil, err
		}
		count, length := binary.Uvarint(section)
		add := func(entry ...byte) { section = slices.Concat(binary.AppendUvarint(nil, count+1), section[length:], entry) }
		switch id {
		case importSection:
			functions += count
		case functionSection:
			functions += count
			add(goFunctionType)
		case exportSection:
			add(binary.AppendUvarint(append(appendSized(nil, []byte(ballastName)), functionKind), functions)...)
		case codeSection:
			add(appendSized(nil, ballastCode())...)
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

// ballastCode is a few switches on the argument. Their cases differ by turns, so that no
// compiler merges them.
func ballastCode() []byte {
	const noLocals = 0
	jump := slices.Concat(
		[]byte{opBlock, noResult, opBlock, noResult, opGet, 0, opBranchTable},
		binary.AppendUvarint(nil, tableEntries), bytes.Repeat([]byte{0, 1}, tableEntries/2),
		[]byte{1, opEnd, opGet, 0, opCountZeros, opSet, 0, opEnd})
	return slices.Concat([]byte{noLocals}, bytes.Repeat(jump, ballastTables), []byte{opGet, 0, opEnd})
}
