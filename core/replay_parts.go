package core

import (
	"encoding/binary"
	"math"
)

// From its third version, a replay says by a bit which of these parts it has. They
// follow in this order. A new part takes the next bit, and needs no new version.
const (
	partDealer = 1 << iota
	partLargerChances
	knownParts = 1<<iota - 1
)

// parts returns the bits of the parts that the record needs.
func (r *Record) parts() (parts int64) {
	if r.Rules.Dealer != Random {
		parts |= partDealer
	}
	if r.Rules.Deal().TopRank() > 2 {
		parts |= partLargerChances
	}
	return parts
}

func (r *Record) appendParts(data []byte) []byte {
	parts := r.parts()
	data = binary.AppendUvarint(data, uint64(parts))
	if parts&partDealer != 0 {
		data = append(data, byte(r.Rules.Dealer))
	}
	if parts&partLargerChances != 0 {
		for _, chance := range r.Rules.LargerChances {
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(chance))
		}
	}
	return data
}

// readParts reads what appendParts wrote.
func (r *Record) readParts(in *fieldReader) error {
	parts := in.number()
	if parts&^knownParts != 0 {
		return errUnknownFlag
	}
	if parts&partDealer != 0 {
		r.Rules.Dealer = Dealer(in.bytes(1)[0])
	}
	if parts&partLargerChances != 0 {
		for i := range r.Rules.LargerChances {
			r.Rules.LargerChances[i] = math.Float64frombits(in.word())
		}
	}
	return nil
}
