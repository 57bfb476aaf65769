package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Chromium keeps a program's machine code for the next visit, with a list of the functions
// to compile ahead of their first call. But it does so only once it has optimized a
// megabyte of machine code, and the start and a few moves bring about less than half that.
// So the game gets functions that do nothing but be large, and wasm/page/loading.js calls
// them until they are optimized. That takes the browser a third of a second in the
// background, once for each build, and spares a return visit some compiling.

const (
	ballastName = "ballast"
	// An entry of a jump table takes 8 bytes of machine code on amd64. Larger tables would
	// take much longer to optimize, and larger functions much more memory.
	ballastFunctions, tablesInFunction, tableEntries = 16, 8, 1000
)

// From the binary format of WebAssembly.
const (
	importSection, functionSection, exportSection, codeSection = 2, 3, 7, 10

	opBlock, opEnd, opBranchTable, opCall = 0x02, 0x0b, 0x0e, 0x10
	opGet, opSet, opCountZeros            = 0x20, 0x21, 0x67
	noResult, functionKind                = 0x40, 0
	// goFunctionType is the index of the type of Go's functions, from i32 to i32.
	goFunctionType = 0
)

// withBallast returns a module with the functions added, and the first exported. Go imports
// only functions.
func withBallast(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	out := slices.Clone(in.Next(headerBytes))
	var first uint64
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readSized(in)
		if err != nil {
			return nil, err
		}
		count, length := binary.Uvarint(section)
		add := func(entries uint64, data []byte) {
			section = slices.Concat(binary.AppendUvarint(nil, count+entries), section[length:], data)
		}
		switch id {
		case importSection:
			first += count
		case functionSection:
			first += count
			add(ballastFunctions, bytes.Repeat([]byte{goFunctionType}, ballastFunctions))
		case exportSection:
			add(1, binary.AppendUvarint(append(appendSized(nil, []byte(ballastName)), functionKind), first))
		case codeSection:
			add(ballastFunctions, ballastCode(first))
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

// ballastCode returns the functions' bodies. Each has some switches on its argument, whose
// cases differ by turns so that no compiler merges them, and then calls the next.
func ballastCode(first uint64) (bodies []byte) {
	const noLocals = 0
	jump := slices.Concat(
		[]byte{opBlock, noResult, opBlock, noResult, opGet, 0, opBranchTable},
		binary.AppendUvarint(nil, tableEntries), bytes.Repeat([]byte{0, 1}, tableEntries/2),
		[]byte{1, opEnd, opGet, 0, opCountZeros, opSet, 0, opEnd})
	for next := first + 1; next <= first+ballastFunctions; next++ {
		body := slices.Concat([]byte{noLocals}, bytes.Repeat(jump, tablesInFunction), []byte{opGet, 0})
		if next < first+ballastFunctions {
			body = binary.AppendUvarint(append(body, opCall), next)
		}
		bodies = appendSized(bodies, append(body, opEnd))
	}
	return bodies
}
