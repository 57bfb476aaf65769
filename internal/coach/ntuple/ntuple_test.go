package ntuple_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/coach/ntuple"
)

func boardOf(tiles ntuple.Tiles) core.Board {
	board, _ := core.NewBoard(core.Size{Rows: 4, Cols: 4})
	for cell := range board.All() {
		board = board.With(cell, tiles[cell.Row*4+cell.Col])
	}
	return board
}

func TestFastBoardSlidesAsCoreDoes(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 1)), ntuple.NewRows()
	pack := func(b core.Board) (packed ntuple.Board) {
		for i, tile := range ntuple.TilesOf(b) {
			packed |= ntuple.Board(tile) << (4 * i)
		}
		return packed
	}
	for range 20_000 {
		var tiles ntuple.Tiles
		lowest := random.IntN(12)
		for i := range tiles {
			tiles[i] = core.Tile(min(1, random.IntN(4)) * (lowest + random.IntN(4)))
		}
		board := boardOf(tiles)
		for d, got := range rows.Slides(pack(board)) {
			if want, _ := board.Slide(core.Direction(d), nil); got != pack(want) {
				t.Fatalf("%v %v: got %016x", board, core.Direction(d), got)
			}
		}
	}
}

func TestViewMovesAsTheRealBoardDoesAlsoPast32768(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 1)), ntuple.NewRows()
	for range 20_000 {
		// A chain about to merge, some small tiles, and a few huge ones.
		var tiles ntuple.Tiles
		pair := core.Tile(1 + random.IntN(18))
		tiles[0], tiles[1], tiles[2] = pair, pair, pair+1
		for i := 3; i < 10; i++ {
			tiles[i] = core.Tile(random.IntN(7))
		}
		tiles[10], tiles[11] = core.Tile(22+random.IntN(3)), core.Tile(27+random.IntN(9))
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })

		view := ntuple.NewView(tiles)
		for d, slid := range rows.Slides(view.Board) {
			after := view
			after.Board = slid
			if want, _ := boardOf(tiles).Slide(core.Direction(d), nil); boardOf(after.Tiles()) != want {
				t.Fatalf("%v %v: the view gives %v", boardOf(tiles), core.Direction(d), boardOf(after.Tiles()))
			}
		}
	}
}

func TestViewClosesAllGapsButTheOneBeingFilled(t *testing.T) {
	late, early := ntuple.NewView(ntuple.Tiles{14, 11, 8, 7, 3}), ntuple.NewView(ntuple.Tiles{11, 10, 8, 7, 3})
	if late.Board != early.Board || early.Board != 0x378ab {
		t.Errorf("got %x and %x", late.Board, early.Board)
	}
}

const sampleBoard ntuple.Board = 0x1_0032_789a

func newWeights() ntuple.Weights {
	return ntuple.Weights{Stages: new([ntuple.Stages]float32), Heads: new([ntuple.Heads]float32), Tails: new([ntuple.Heads * ntuple.Tails]float32)}
}

// sampleWeights gives sampleBoard, at stage 5, the log-odds that it returns.
func sampleWeights() (w ntuple.Weights, logOdds float32) {
	w = newWeights()
	w.Stages[5] = 0.5
	var features [ntuple.FeatureCount]ntuple.Feature
	sampleBoard.Features(&features)
	for i, f := range features {
		w.Heads[f/ntuple.Tails], w.Tails[f] = -0.01, float32(i-12)/100
	}
	for _, f := range features {
		logOdds += w.Heads[f/ntuple.Tails] + w.Tails[f]
	}
	return w, logOdds + w.Stages[5]
}

func sampleV1(t testing.TB) []byte {
	t.Helper()
	zipped, err := os.ReadFile("testdata/v1.model.gz")
	if err != nil {
		t.Fatal(err)
	}
	in, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	file, err := io.ReadAll(in)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPackedAndVersion1ModelsKeepTheirWeights(t *testing.T) {
	weights, logOdds := sampleWeights()
	packed := ntuple.Pack(weights, 42, func(ntuple.Feature) float32 { return 1e9 })
	for _, file := range [][]byte{packed, sampleV1(t)} {
		network, err := ntuple.Load(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		got, turned := network.Value(sampleBoard, 5), network.Value(0xa987_2300_1000_0000, 5)
		if math.Abs(float64(got-ntuple.Chance(logOdds))) > 0.002 || turned != got || network.Trained != 42 {
			t.Errorf("the value is %v, and turned %v; want %v", got, turned, ntuple.Chance(logOdds))
		}
		again := newWeights()
		network.Unpack(again)
		if !bytes.Equal(ntuple.Pack(again, 42, func(ntuple.Feature) float32 { return 1e9 }), packed) {
			t.Error("unpacking and packing changed the model")
		}
	}
}

func TestBadModelIsRefused(t *testing.T) {
	file := sampleV1(t)
	changed := func(at int) []byte {
		result := slices.Clone(file)
		result[at] += 2
		return result
	}
	for want, bad := range map[error][]byte{ntuple.ErrDamaged: changed(len(file) / 2), core.ErrNewerVersion: changed(15)} {
		if _, err := ntuple.Load(bad, nil); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	for _, length := range []int{0, 15, 20, 30, len(file) - 1} {
		if _, err := ntuple.Load(file[:length], nil); err == nil {
			t.Errorf("%d bytes passed for a model", length)
		}
	}
}

// FuzzLoad patches a model and mends its checksum, which would stop all changes.
func FuzzLoad(f *testing.F) {
	file := sampleV1(f)
	f.Add(uint32(4000), []byte{0xff, 0x13, 0})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		body := slices.Clone(file[:len(file)-crc32.Size])
		copy(body[int(at)%len(body):], patch)
		if network, err := ntuple.Load(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), nil); err == nil {
			if value := network.Value(sampleBoard, 5); !(value >= 0 && value <= 1) {
				t.Errorf("the value is %v", value)
			}
		}
	})
}
