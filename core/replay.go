package core

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"
	"strings"
)

// A replay is "twenty48.", a version, "." and the record's fields in URL-safe
// base64. docs/formats.md gives the layout.
const (
	replayName = "twenty48"
	// A game is written in the first version that can hold it, which the most releases read.
	basicVersion = 1
	// The second adds the merge rule, walls, limits and races.
	furtherVersion = 2
	// The third adds parts, which only the games that need them have.
	latestVersion = 3
)

// ErrNewerVersion is wrapped by the error for data that a later release wrote.
var ErrNewerVersion = newProblem("it is from a newer version of the game")

var (
	errDamagedReplay = newProblem("the replay is cut off or damaged")
	errUnknownFlag   = newProblem("the replay has an unknown flag or origin: {0}", ErrNewerVersion)
)

// The bits of a replay's flag byte.
const (
	flagAssisted = 1 << iota
	flagAutoplayed
	flagKeptGoing
	flagStartBoard
	knownFlags = 1<<iota - 1
)

// MarshalText returns the record as a replay: one line that is safe in a URL.
func (r Record) MarshalText() ([]byte, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	data := make([]byte, 0, 192+len(r.Spawns)+len(r.Moves)/4)
	data = append(data, byte(r.Rules.Size.Rows), byte(r.Rules.Size.Cols), byte(r.Rules.StartTiles),
		byte(r.Rules.Target), byte(r.Origin), r.flags())
	for _, word := range []uint64{math.Float64bits(r.Rules.FourChance), r.ID, r.Seed, r.Nonce} {
		data = binary.BigEndian.AppendUint64(data, word)
	}
	for _, number := range []int64{r.StartedUnix, r.PlayedMillis, r.StartScore, r.UnassistedScore,
		int64(r.Undone), int64(len(r.Spawns)), int64(len(r.Moves))} {
		data = binary.AppendUvarint(data, uint64(number))
	}
	version := r.version()
	if version >= furtherVersion {
		data = r.Rules.appendFurther(data)
	}
	if version > furtherVersion {
		data = r.appendParts(data)
	}
	for _, tile := range r.Start.All() {
		data = append(data, byte(tile))
	}
	for _, spawn := range r.Spawns {
		data = append(data, byte(spawn.Tile.Rank())<<6|byte(spawn.Cell.index()))
	}
	data = appendMoves(data, r.Moves)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return base64.RawURLEncoding.AppendEncode(fmt.Appendf(nil, "%s.%d.", replayName, version), data), nil
}

func (r *Record) version() int {
	switch {
	case r.parts() != 0:
		return latestVersion
	case r.Rules.isBasic():
		return basicVersion
	}
	return furtherVersion
}

// appendFurther appends the rules that the second version adds.
func (r *Rules) appendFurther(data []byte) []byte {
	var race int64
	if r.Race {
		race = 1
	}
	for _, number := range []int64{int64(r.Walls), int64(r.MoveLimit), r.TimeLimitMillis, race} {
		data = binary.AppendUvarint(data, uint64(number))
	}
	return data
}

// readFurther reads what appendFurther wrote.
func (r *Rules) readFurther(in *fieldReader) error {
	walls, moveLimit, timeLimit, race := in.number(), in.number(), in.number(), in.number()
	switch {
	case race > 1:
		return errUnknownFlag
	case max(walls, moveLimit) > MaxMoves: // it might not fit an int
		return errDamagedReplay
	}
	r.Walls, r.MoveLimit, r.TimeLimitMillis, r.Race = int(walls), int(moveLimit), timeLimit, race == 1
	return nil
}

func (r *Record) flags() (flags byte) {
	for bit, set := range []bool{r.Assisted, r.Autoplayed, r.KeptGoing, r.Start != Board{}} {
		if set {
			flags |= 1 << bit
		}
	}
	return flags
}

// appendMoves packs four moves into a byte, the first in the lowest bits.
func appendMoves(data []byte, moves []Direction) []byte {
	for ; len(moves) >= 4; moves = moves[4:] {
		data = append(data, byte(moves[0]|moves[1]<<2|moves[2]<<4|moves[3]<<6))
	}
	if len(moves) > 0 {
		var last [4]Direction
		copy(last[:], moves)
		data = appendMoves(data, last[:])
	}
	return data
}

// UnmarshalText reads a replay. It checks the form and the limits; [NewGame]
// checks the moves. On an error the record is left as it was.
func (r *Record) UnmarshalText(text []byte) error {
	data, version, err := replayData(text)
	if err != nil {
		return err
	}
	record, err := readRecord(&fieldReader{rest: data}, version)
	if err != nil {
		return err
	}
	*r = record
	return nil
}

// replayData returns a replay's fields once its version and checksum are right.
func replayData(text []byte) (fields []byte, version int, err error) {
	parts := bytes.SplitN(bytes.TrimSpace(text), []byte("."), 3)
	if !strings.EqualFold(string(parts[0]), replayName) {
		return nil, 0, newProblem("this is not a replay: one starts with {0}", quote(replayName+"."))
	}
	if len(parts) < 3 {
		return nil, 0, errDamagedReplay
	}
	version, _ = strconv.Atoi(string(parts[1])) // 0, and so damaged, if it is no number
	if version > latestVersion {
		return nil, 0, newProblem("the replay has version {0}: {1}", version, ErrNewerVersion)
	}
	data, err := base64.RawURLEncoding.AppendDecode(nil, parts[2])
	end := len(data) - crc32.Size
	if version < 1 || err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, 0, errDamagedReplay
	}
	return data[:end], version, nil
}

func readRecord(in *fieldReader, version int) (r Record, err error) {
	head := in.bytes(6)
	r.Rules = Rules{Size: Size{int(head[0]), int(head[1])}, StartTiles: int(head[2]), Target: Tile(head[3]), FourChance: math.Float64frombits(in.word())}
	r.Origin = Origin(head[4])
	flags := head[5]
	// A later release gave these a meaning, which would be lost if they were ignored.
	if flags&^knownFlags != 0 || r.Origin > Practice {
		return r, errUnknownFlag
	}
	r.Assisted, r.Autoplayed, r.KeptGoing = flags&flagAssisted != 0, flags&flagAutoplayed != 0, flags&flagKeptGoing != 0
	r.ID, r.Seed, r.Nonce = in.word(), in.word(), in.word()
	r.StartedUnix, r.PlayedMillis, r.StartScore, r.UnassistedScore = in.number(), in.number(), in.number(), in.number()
	undone, spawns, moves := in.number(), in.number(), in.number()
	if maxCount := max(undone, spawns, moves); maxCount > MaxMoves {
		return r, newProblem("the game has {0} moves; the limit is {1}", maxCount, MaxMoves)
	}
	r.Undone = int(undone)
	if version >= furtherVersion {
		if err := r.Rules.readFurther(in); err != nil {
			return r, err
		}
	}
	if version > furtherVersion {
		if err := r.readParts(in); err != nil {
			return r, err
		}
	}

	if flags&flagStartBoard != 0 {
		r.Start, err = NewBoard(r.Rules.Size)
		if err != nil {
			return r, err
		}
		for cell := range r.Start.All() {
			r.Start.tiles[cell.index()] = Tile(in.bytes(1)[0])
		}
	}
	for _, packed := range in.bytes(int(spawns)) {
		r.Spawns = append(r.Spawns, Spawn{cellAt(int(packed & 63)), r.Rules.Merge().Tile(int(packed >> 6))})
	}
	if packed := in.bytes(int(moves+3) / 4); moves > 0 {
		r.Moves = make([]Direction, moves)
		for i := range r.Moves {
			r.Moves[i] = Direction(packed[i/4] >> (i % 4 * 2) & 3)
		}
	}
	if in.failed || len(in.rest) > 0 {
		return r, errDamagedReplay
	}
	if err := r.check(); err != nil {
		return r, err
	}
	if version != r.version() { // the version is not under the checksum
		return r, errDamagedReplay
	}
	return r, nil
}

// fieldReader reads a replay's fields in order. Past the end it returns zeros and
// sets failed, so that one check after the last field serves for all of them.
type fieldReader struct {
	rest   []byte
	failed bool
}

func (in *fieldReader) bytes(n int) (field []byte) {
	if n > len(in.rest) {
		in.failed = true
		return make([]byte, n)
	}
	field, in.rest = in.rest[:n], in.rest[n:]
	return field
}

func (in *fieldReader) word() uint64 { return binary.BigEndian.Uint64(in.bytes(8)) }

func (in *fieldReader) number() int64 {
	number, size := binary.Uvarint(in.rest)
	if size <= 0 || number > math.MaxInt64 {
		in.failed = true
		return 0
	}
	in.rest = in.rest[size:]
	return int64(number)
}
