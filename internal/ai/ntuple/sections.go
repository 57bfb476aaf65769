package ntuple

import "sync"

// Reading all the weights takes several times as long as a hint, and a hint needs at
// most a third of them. So a network can begin with its weights still in the file.

const (
	// With smaller sections, their lengths would take longer to download than they save.
	sectionHeads = 32
	sections     = Heads / sectionHeads
)

// sectionReader reads each section of a file once.
type sectionReader struct {
	mu      sync.Mutex
	heads   *headReader
	data    []byte
	starts  [sections + 1]uint32 // in data
	read    [sections]bool
	damaged bool
}

// findSections takes the sections' lengths, which are next in the stream.
func (n *Network) findSections(in *bitReader, heads *headReader) (ok bool) {
	r := &sectionReader{heads: heads}
	var total uint64
	for i := range sections {
		total += uint64(in.number(0))
		r.starts[i+1] = uint32(total)
	}
	r.data = in.rest()
	n.unread.Store(r)
	return !in.overran() && total == uint64(len(r.data))
}

// readFor reads the sections that features lie in.
func (r *sectionReader) readFor(features ...Feature) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range features {
		if section := int(f / (sectionHeads * Tails) % sections); !r.read[section] {
			r.readSection(section)
		}
	}
}

func (r *sectionReader) readSection(section int) {
	r.read[section] = true
	if start, end := r.starts[section], r.starts[section+1]; start < end {
		in, first := newBitReader(r.data[start:], int(end-start)), section*sectionHeads
		r.damaged = !r.heads.readHeads(in, first, first+sectionHeads, func() {}) || r.damaged
	}
}

// ReadRest reads all that [Open] has left in the file, and lets go of that. Values may be
// taken meanwhile. It calls pause, if not nil, every few milliseconds.
func (n *Network) ReadRest(pause func()) error {
	const sectionsBetweenPauses = 8
	r := n.unread.Load()
	if r == nil {
		return nil
	}
	for section := range Feature(sections) {
		r.readFor(section * sectionHeads * Tails)
		if pause != nil && section%sectionsBetweenPauses == 0 {
			pause()
		}
	}
	if r.damaged {
		return ErrDamaged
	}
	n.unread.Store(nil)
	return nil
}
