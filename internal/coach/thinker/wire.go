package thinker

import (
	"encoding/binary"
	"math"
	"time"

	"twenty48/ai"
	"twenty48/core"
)

// The messages between the game and its worker. Both come from one build, so a
// message is trusted to be whole. Its first byte is its kind.
const (
	startMessage  byte = iota // to the worker: id, request
	cancelMessage             // to the worker: id
	adviceMessage             // to the game: id, first, advice
	statusMessage             // to the game: status
)

func encodeStart(id uint32, request Request) []byte {
	m := message{startMessage}.number(uint64(id)).float(request.FourChance).
		number(uint64(request.Limit.Time)).number(uint64(request.Limit.Depth)).number(uint64(request.Limit.Work))
	for _, board := range request.Boards {
		m = append(m, byte(board.Size().Rows), byte(board.Size().Cols))
		for _, tile := range board.All() {
			m = append(m, byte(tile))
		}
	}
	return m
}

func decodeRequest(r *reader) (request Request) {
	request.FourChance = r.float()
	request.Limit = ai.Limit{Time: time.Duration(r.number()), Depth: int(r.number()), Work: int(r.number())}
	for len(r.rest) > 0 {
		board, _ := core.NewBoard(core.Size{Rows: int(r.byte()), Cols: int(r.byte())}) // it was a board's size
		for cell := range board.All() {
			board = board.With(cell, core.Tile(r.byte()))
		}
		request.Boards = append(request.Boards, board)
	}
	return request
}

func encodeCancel(id uint32) []byte { return message{cancelMessage}.number(uint64(id)) }

func encodeAdvice(id uint32, first int, run []ai.Advice) []byte {
	m := message{adviceMessage}.number(uint64(id)).number(uint64(first))
	for _, advice := range run {
		m = append(m, byte(advice.Best), byte(advice.Depth))
		for d, legal := range advice.Legal {
			m = m.flag(legal).float(advice.Outlook[d])
		}
	}
	return m
}

func decodeAdvice(r *reader) (run []ai.Advice) {
	for len(r.rest) > 0 {
		advice := ai.Advice{Best: core.Direction(r.byte()), Depth: int(r.byte())}
		for d := range advice.Legal {
			advice.Legal[d], advice.Outlook[d] = r.flag(), r.float()
		}
		run = append(run, advice)
	}
	return run
}

func encodeStatus(status Status) []byte {
	m := message{statusMessage}.flag(status.Loading).float(status.Progress)
	if status.Fault != nil {
		m = m.error(status.Fault)
	}
	return m
}

func decodeStatus(r *reader) Status {
	status := Status{Loading: r.flag(), Progress: r.float()}
	if len(r.rest) > 0 {
		status.Fault = r.error()
	}
	return status
}

type message []byte

func (m message) number(n uint64) message { return binary.LittleEndian.AppendUint64(m, n) }

func (m message) float(f float64) message { return m.number(math.Float64bits(f)) }

func (m message) flag(set bool) message {
	if set {
		return append(m, 1)
	}
	return append(m, 0)
}

func (m message) text(s string) message { return append(m.number(uint64(len(s))), s...) }

type reader struct{ rest []byte }

func (r *reader) take(n int) (taken []byte) {
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) number() uint64 { return binary.LittleEndian.Uint64(r.take(8)) }

func (r *reader) float() float64 { return math.Float64frombits(r.number()) }

func (r *reader) text() string { return string(r.take(int(r.number()))) }

func (r *reader) flag() bool { return r.byte() != 0 }
