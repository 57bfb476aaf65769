package ntuple

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Endgame is what the player of 4x4 knows of blocks: a book, and a second network that
// builds a block and plays wherever the book has no entry.
type Endgame struct {
	*Network
	Book Book
}

// The second network is the first one trained further, so an endgame's file holds only
// their difference. It has an [endgameHeader], big-endian, the book, a model's file with
// the difference, and the CRC-32 of all that.
const (
	endgameMagic   = "twenty48 endgame\n"
	endgameVersion = 1
)

type endgameHeader struct {
	Magic   [len(endgameMagic)]byte
	Version uint8
	// Base is the number of moves that the first network has learnt from, which names it.
	Base      uint64
	BookBytes uint32
}

// IsEndgame reports whether a file begins as an endgame's does.
func IsEndgame(start []byte) bool { return bytes.HasPrefix(start, []byte(endgameMagic)) }

// PackEndgame writes the file of an endgame for n. Difference is a model's file.
func (n *Network) PackEndgame(book Book, difference []byte) []byte {
	var out bitWriter
	book.write(&out)
	stream := out.finish()
	h := endgameHeader{[len(endgameMagic)]byte([]byte(endgameMagic)), endgameVersion, n.Trained, uint32(len(stream))}
	file, _ := binary.Append(nil, binary.BigEndian, h) // it has a fixed size
	file = slices.Concat(file, stream, difference)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// UnpackEndgame reads the file of an endgame for n. Pause is as for [Load].
func (n *Network) UnpackEndgame(file []byte, pause func()) (book Book, difference *Network, err error) {
	if pause == nil {
		pause = func() {}
	}
	var h endgameHeader
	start, err := binary.Decode(file, binary.BigEndian, &h)
	middle, end := start+int(h.BookBytes), len(file)-crc32.Size
	switch {
	case !IsEndgame(file):
		return nil, nil, problem.New("this is not a model")
	case h.Version > endgameVersion:
		return nil, nil, problem.New("the model has version {0}: {1}", int(h.Version), core.ErrNewerVersion)
	case err != nil || end < middle || checksum(file[:end], pause) != binary.BigEndian.Uint32(file[end:]):
		return nil, nil, ErrDamaged
	case h.Base != n.Trained:
		return nil, nil, problem.New("the endgame was made for another model")
	}
	book, ok := readBook(file[start:middle], pause)
	difference, err = Load(file[middle:end], pause)
	if !ok || err != nil || difference.Size != n.Size {
		return nil, nil, ErrDamaged
	}
	return book, difference, nil
}

// LoadEndgame is [Network.UnpackEndgame] for a player.
func (n *Network) LoadEndgame(file []byte, pause func()) (*Endgame, error) {
	book, network, err := n.UnpackEndgame(file, pause)
	if err == nil {
		err = n.ReadRest(pause)
	}
	if err != nil {
		return nil, err
	}
	network.add(n, pause)
	return &Endgame{network, book}, nil
}

// add adds another network's weights to n, which is not in use yet.
func (n *Network) add(other *Network, pause func()) {
	const groupsBetweenPauses = 1 << 13
	for i, weight := range &other.stages {
		n.stages[i] += weight
	}
	count := 1
	for i := range &n.groups {
		count += bits.OnesCount64(n.groups[i].present | other.groups[i].present)
	}
	tails := make([]int16, 1, count)
	for i := range &n.groups {
		if pause != nil && i%groupsBetweenPauses == 0 {
			pause()
		}
		own, added := &n.groups[i], &other.groups[i]
		if added.head == 0 && own.present|added.present == 0 {
			continue // memory that is never written takes no room
		}
		sum := group{own.present | added.present, uint32(len(tails) - 1), own.head + added.head}
		for rest := sum.present; rest != 0; rest &= rest - 1 {
			f := Feature(bits.TrailingZeros64(rest))
			tails = append(tails, n.tails[own.place(f)]+other.tails[added.place(f)])
		}
		*own = sum
	}
	n.tails, n.Layout = tails, other.Layout
}
