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
	partPowerUps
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
	if r.Rules.PowerUps {
		parts |= partPowerUps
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
	if parts&partPowerUps != 0 {
		data = appendUses(data, r.Uses)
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
	if parts&partPowerUps != 0 {
		r.Rules.PowerUps, r.Uses = true, readUses(in)
	}
	return nil
}

// appendUses writes their number, and for each the moves since the last one and three bytes.
func appendUses(data []byte, uses []Use) []byte {
	data = binary.AppendUvarint(data, uint64(len(uses)))
	at := 0
	for _, use := range uses {
		first, second := byte(use.Tile), byte(0)
		if use.Power == Swap {
			first, second = byte(use.Cells[0].index()), byte(use.Cells[1].index())
		}
		data = append(binary.AppendUvarint(data, uint64(use.At-at)), byte(use.Power), first, second)
		at = use.At
	}
	return data
}

// readUses reads what appendUses wrote.
func readUses(in *fieldReader) (uses []Use) {
	at := 0
	for left := in.number(); left > 0 && !in.failed; left-- {
		at = min(at+int(min(in.number(), MaxMoves+1)), MaxMoves+1) // any more might not fit an int
		fields := in.bytes(3)
		use := Use{Power: Power(fields[0]), At: at}
		if use.Power == Swap {
			use.Cells = [2]Cell{cellAt(int(fields[1])), cellAt(int(fields[2]))}
		} else {
			use.Tile = Tile(fields[1])
		}
		uses = append(uses, use)
	}
	return uses
}
