//go:build !js

package train

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"

	"twenty48/core"
	"twenty48/internal/coach/ntuple"
)

// A checkpoint holds all that training knows; docs/formats.md gives its layout.
const (
	magic             = "twenty48 checkpoint\n"
	checkpointVersion = 1
	entrySize         = 16
	endOfEntries      = math.MaxUint32
)

var errDamaged = errors.New("the checkpoint is cut off or damaged")

type header struct {
	Magic   [len(magic)]byte
	Version uint8
	Moves   uint64
	Stages  [ntuple.Stages]float32
}

// parts returns the heads' table and the tails', which are written alike.
func (t *table) parts() ([2][]float32, [2][]coherence) {
	return [2][]float32{t.Heads[:], t.Tails[:]}, [2][]coherence{t.heads[:], t.tails[:]}
}

// WriteCheckpoint writes what [Resume] needs to go on as if nothing had happened.
func (t *Trainer) WriteCheckpoint(file io.Writer) error {
	sum := crc32.NewIEEE()
	out := bufio.NewWriterSize(io.MultiWriter(file, sum), 1<<20) // it keeps the first error for Flush
	_ = binary.Write(out, binary.LittleEndian, header{[len(magic)]byte([]byte(magic)), checkpointVersion, t.Moves(), *t.table.Stages})
	put := func(index uint32, weight float32, c coherence) {
		entry := out.AvailableBuffer()
		for _, word := range [...]uint32{index, math.Float32bits(weight), math.Float32bits(c.sum), math.Float32bits(c.absolute)} {
			entry = binary.LittleEndian.AppendUint32(entry, word)
		}
		_, _ = out.Write(entry)
	}
	weights, coherences := t.table.parts()
	for part := range weights {
		for i, c := range coherences[part] {
			if c.absolute != 0 {
				put(uint32(i), weights[part][i], c)
			}
		}
		put(endOfEntries, 0, coherence{})
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return binary.Write(file, binary.LittleEndian, sum.Sum32())
}

// Resume reads a checkpoint or a packed model.
func Resume(file io.Reader) (*Trainer, error) {
	in := bufio.NewReaderSize(file, 1<<20)
	start, _ := in.Peek(len(magic)) // a shorter file is neither
	switch {
	case string(start) == magic:
		return readCheckpoint(in)
	case ntuple.IsModel(start):
		return readModel(in)
	}
	return nil, errors.New("this is neither a checkpoint nor a model")
}

func readCheckpoint(in io.Reader) (*Trainer, error) {
	sum := crc32.NewIEEE()
	checked := bufio.NewWriter(sum)
	summed := io.TeeReader(in, checked)
	var h header
	if binary.Read(summed, binary.LittleEndian, &h) != nil {
		return nil, errDamaged
	}
	if h.Version > checkpointVersion {
		return nil, fmt.Errorf("the checkpoint has version %d: %w", h.Version, core.ErrNewerVersion)
	}
	t := New()
	t.moves.Store(h.Moves)
	*t.table.Stages = h.Stages
	weights, coherences := t.table.parts()
	for part := range weights {
		if !readEntries(summed, weights[part], coherences[part]) {
			return nil, errDamaged
		}
	}
	var written uint32
	if checked.Flush() != nil || binary.Read(in, binary.LittleEndian, &written) != nil || written != sum.Sum32() {
		return nil, errDamaged
	}
	return t, nil
}

func readEntries(in io.Reader, weights []float32, coherences []coherence) (ok bool) {
	entry := make([]byte, entrySize)
	number := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(entry[4*i:])) }
	for {
		_, err := io.ReadFull(in, entry)
		index := binary.LittleEndian.Uint32(entry)
		if err != nil || index >= uint32(len(weights)) {
			return err == nil && index == endOfEntries
		}
		weights[index], coherences[index] = number(1), coherence{number(2), number(3)}
	}
}
