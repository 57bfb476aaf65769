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
	"twenty48/internal/ai/ntuple"
)

// A checkpoint holds all that training knows, little-endian: a [header], a [boardSize]
// (which version 1, for 4x4, lacks), the heads that have been met, the tails that have
// been met, and the CRC-32 of all that. Each head or tail is a 32-bit index and the three
// floats of its [entry], and each list ends with one whose index is endOfEntries.
const (
	magic             = "twenty48 checkpoint\n"
	checkpointVersion = 2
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

// boardSize follows the header, from version 2 on.
type boardSize struct{ Rows, Cols uint8 }

// parts returns the heads' table and the tails', which are written alike.
func (t *table) parts() [2][]entry { return [2][]entry{t.heads[:], t.tails[:]} }

// WriteCheckpoint writes what [Resume] needs to go on as if nothing had happened.
func (t *Trainer) WriteCheckpoint(file io.Writer) error {
	sum := crc32.NewIEEE()
	out := bufio.NewWriterSize(io.MultiWriter(file, sum), 1<<20) // it keeps the first error for Flush
	_ = binary.Write(out, binary.LittleEndian, header{[len(magic)]byte([]byte(magic)), checkpointVersion, t.Moves(), t.table.stages})
	_ = binary.Write(out, binary.LittleEndian, boardSize{uint8(t.Size().Rows), uint8(t.Size().Cols)})
	put := func(index uint32, e entry) {
		data := out.AvailableBuffer()
		for _, word := range [...]uint32{index, math.Float32bits(e.weight), math.Float32bits(e.sum), math.Float32bits(e.absolute)} {
			data = binary.LittleEndian.AppendUint32(data, word)
		}
		_, _ = out.Write(data)
	}
	for _, entries := range t.table.parts() {
		for i, e := range entries {
			if e != (entry{}) {
				put(uint32(i), e)
			}
		}
		put(endOfEntries, entry{})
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
	case ntuple.IsEndgame(start):
		return nil, errors.New("this is an endgame, which needs -endgame")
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
	size := boardSize{4, 4}
	if h.Version > 1 && binary.Read(summed, binary.LittleEndian, &size) != nil {
		return nil, errDamaged
	}
	layout, ok := ntuple.NewLayout(core.Size{Rows: int(size.Rows), Cols: int(size.Cols)})
	if !ok {
		return nil, errDamaged
	}
	t := New(layout)
	t.moves.Store(h.Moves)
	t.table.stages = h.Stages
	for _, entries := range t.table.parts() {
		if !readEntries(summed, entries) {
			return nil, errDamaged
		}
	}
	var written uint32
	if checked.Flush() != nil || binary.Read(in, binary.LittleEndian, &written) != nil || written != sum.Sum32() {
		return nil, errDamaged
	}
	return t, nil
}

func readEntries(in io.Reader, entries []entry) (ok bool) {
	data := make([]byte, entrySize)
	number := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])) }
	for {
		_, err := io.ReadFull(in, data)
		index := binary.LittleEndian.Uint32(data)
		if err != nil || index >= uint32(len(entries)) {
			return err == nil && index == endOfEntries
		}
		entries[index] = entry{number(1), number(2), number(3)}
	}
}
