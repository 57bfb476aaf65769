package ntuple_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

func layoutOf(t testing.TB, rows, cols int) *ntuple.Layout {
	t.Helper()
	layout, ok := ntuple.NewLayout(core.Size{Rows: rows, Cols: cols})
	if !ok {
		t.Fatalf("%dx%d has no layout", rows, cols)
	}
	return layout
}

func boardOf(size core.Size, tiles ntuple.Tiles) core.Board {
	board, _ := core.NewBoard(size)
	for cell := range board.All() {
		board = board.With(cell, tiles[cell.Row*4+cell.Col])
	}
	return board
}

func packBoard(b core.Board) (packed ntuple.Board) {
	for i, tile := range ntuple.TilesOf(b) {
		packed |= ntuple.Board(tile) << (4 * i)
	}
	return packed
}

// randomBoard has many like tiles and some empty cells.
func randomBoard(random *rand.Rand, size core.Size) core.Board {
	var tiles ntuple.Tiles
	lowest := random.IntN(12)
	for i := range tiles {
		tiles[i] = core.Tile(min(1, random.IntN(4)) * (lowest + random.IntN(4)))
	}
	return boardOf(size, tiles)
}

func TestFastBoardSlidesAsCoreDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range ntuple.Sizes() {
		layout := layoutOf(t, size.Rows, size.Cols)
		for range 20_000 {
			board := randomBoard(random, size)
			for d, got := range layout.Slides(packBoard(board)) {
				if want, _ := board.Slide(core.Direction(d), nil); got != packBoard(want) {
					t.Fatalf("%v %v: got %016x", board, core.Direction(d), got)
				}
			}
		}
	}
}

func TestMirroredBoardHasTheSameFeaturesAndCanonicalForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range ntuple.Sizes() {
		layout := layoutOf(t, size.Rows, size.Cols)
		features := func(b core.Board) []ntuple.Feature {
			return slices.Sorted(slices.Values(layout.Features(packBoard(b), new([ntuple.MaxFeatures]ntuple.Feature))))
		}
		for range 1000 {
			board := randomBoard(random, size)
			mirrored, flipped := board, board
			for cell, tile := range board.All() {
				mirrored = mirrored.With(core.Cell{Row: cell.Row, Col: size.Cols - 1 - cell.Col}, tile)
				flipped = flipped.With(core.Cell{Row: size.Rows - 1 - cell.Row, Col: cell.Col}, tile)
			}
			for _, other := range []core.Board{mirrored, flipped} {
				if !slices.Equal(features(other), features(board)) || layout.Canonical(packBoard(other)) != layout.Canonical(packBoard(board)) {
					t.Fatalf("%v and %v differ", board, other)
				}
			}
			corner := core.Cell{Row: size.Rows - 1, Col: size.Cols - 1}
			if changed := board.With(corner, board.At(corner)+1); slices.Equal(features(changed), features(board)) {
				t.Fatalf("%v and %v have the same features", board, changed)
			}
		}
	}
}

func TestChanceIsTheLogisticFunction(t *testing.T) {
	for logOdds := float32(-100); logOdds < 100; logOdds += 0.0173 {
		got, want := float64(ntuple.Chance(logOdds)), 1/(1+math.Exp(float64(-logOdds)))
		if math.Abs(got-want) > 3e-7*want+1e-34 {
			t.Fatalf("%v gives %v, want %v", logOdds, got, want)
		}
	}
}

func TestViewMovesAsTheRealBoardDoesAlsoPast32768(t *testing.T) {
	random, layout := rand.New(rand.NewPCG(1, 1)), layoutOf(t, 4, 4)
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

		view := layout.View(tiles)
		for d, slid := range layout.Slides(view.Board) {
			after := view
			after.Board = slid
			if want, _ := boardOf(layout.Size, tiles).Slide(core.Direction(d), nil); boardOf(layout.Size, after.Tiles()) != want {
				t.Fatalf("%v %v: the view gives %v", boardOf(layout.Size, tiles), core.Direction(d), boardOf(layout.Size, after.Tiles()))
			}
		}
	}
}

func TestViewClosesAllGapsButTheOneBeingFilled(t *testing.T) {
	layout := layoutOf(t, 4, 4)
	late, early := layout.View(ntuple.Tiles{14, 11, 8, 7, 3}), layout.View(ntuple.Tiles{11, 10, 8, 7, 3})
	if late.Board != early.Board || early.Board != 0x378ab {
		t.Errorf("got %x and %x", late.Board, early.Board)
	}
}

const sampleBoard ntuple.Board = 0x1_0032_789a

// smallSample is a board of every size.
const smallSample ntuple.Board = 0x0032_0567

// sampleWeights gives a board, at stage 5, the value that it returns.
func sampleWeights(layout *ntuple.Layout, board ntuple.Board) (w *ntuple.Weights, value float32) {
	w = new(ntuple.Weights)
	w.Stages[5] = 0.5
	features := layout.Features(board, new([ntuple.MaxFeatures]ntuple.Feature))
	tails := map[ntuple.Feature]float32{}
	for i, f := range features {
		w.Heads[f/ntuple.Tails], tails[f] = -0.01, float32(i-12)/100
	}
	for _, f := range slices.Sorted(maps.Keys(tails)) {
		w.Tails = append(w.Tails, ntuple.Tail{Feature: f, Weight: tails[f], Use: 1})
	}
	logOdds := w.Stages[5]
	for _, f := range features {
		logOdds += w.Heads[f/ntuple.Tails] + tails[f]
	}
	if layout.Solved() {
		w.Ceilings = []float32{5: 0.25}
		return w, 0.25 * ntuple.Chance(logOdds)
	}
	return w, ntuple.Chance(logOdds)
}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	zipped, err := os.ReadFile("testdata/" + name + ".model.gz")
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

func TestPackedModelsAndTheSamplesKeepTheirWeights(t *testing.T) {
	for name, c := range map[string]struct {
		rows, cols    int
		board, turned ntuple.Board
	}{
		"v1":     {4, 4, sampleBoard, 0xa987_2300_1000_0000},
		"v2-4x4": {4, 4, sampleBoard, 0xa987_2300_1000_0000},
		"v3-4x4": {4, 4, sampleBoard, 0xa987_2300_1000_0000},
		"v2-2x4": {2, 4, smallSample, 0x7650_2300},
		"v2-3x3": {3, 3, smallSample, 0x0765_0230_0000},
		"v2-3x4": {3, 4, smallSample, 0x7650_2300_0000},
	} {
		layout := layoutOf(t, c.rows, c.cols)
		weights, want := sampleWeights(layout, c.board)
		packed := layout.Pack(weights, 42, 1e9)
		for _, file := range [][]byte{packed, sample(t, name)} {
			network, err := ntuple.Load(file, nil)
			if err != nil {
				t.Fatal(err)
			}
			got, turned := network.Value(c.board, 5), network.Value(c.turned, 5)
			if math.Abs(float64(got-want)) > 0.002 || turned != got || network.Trained != 42 || network.Size != layout.Size {
				t.Errorf("%s: the value is %v, and turned %v; want %v", name, got, turned, want)
			}
			if !bytes.Equal(layout.Pack(network.Unpack(), 42, 1e9), packed) {
				t.Errorf("%s: unpacking and packing changed the model", name)
			}
		}
	}
}

func TestOpenedModelGivesTheLoadedOnesValuesWhileItsRestIsRead(t *testing.T) {
	random, layout := rand.New(rand.NewPCG(1, 1)), layoutOf(t, 4, 4)
	weights := new(ntuple.Weights)
	for f := ntuple.Feature(0); f < ntuple.Heads*ntuple.Tails; f += ntuple.Feature(1 + random.IntN(2000)) {
		weights.Heads[f/ntuple.Tails] = random.Float32() - 0.5
		weights.Tails = append(weights.Tails, ntuple.Tail{Feature: f, Weight: random.Float32() - 0.5, Use: 1})
	}
	file := layout.Pack(weights, 42, 1e9)
	loaded, loadErr := ntuple.Load(file, nil)
	opened, openErr := ntuple.Open(file, nil)
	if err := errors.Join(loadErr, openErr); err != nil {
		t.Fatal(err)
	}
	compare := func() {
		for range 200 {
			board := ntuple.Board(random.Uint64())
			if got, want := opened.Value(board, 5), loaded.Value(board, 5); got != want {
				t.Errorf("%016x has the value %v, want %v", board, got, want)
			}
		}
	}
	compare()
	var comparing sync.WaitGroup
	comparing.Go(compare)
	if err := opened.ReadRest(nil); err != nil {
		t.Error(err)
	}
	comparing.Wait()
	clear(file)
	if !slices.Equal(opened.Unpack().Tails, loaded.Unpack().Tails) {
		t.Error("the rest was not read")
	}
}

func TestBadModelIsRefused(t *testing.T) {
	for _, file := range [][]byte{sample(t, "v1"), sample(t, "v2-3x3"), sample(t, "v3-4x4")} {
		changed := func(at int) []byte {
			result := slices.Clone(file)
			result[at] += 3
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
}

// FuzzLoad patches a model and mends its checksum, which would stop all changes.
func FuzzLoad(f *testing.F) {
	files := [][]byte{sample(f, "v1"), sample(f, "v2-3x3"), sample(f, "v2-3x4"), sample(f, "v3-4x4")}
	for which := range uint8(len(files)) {
		f.Add(which, uint32(4000), []byte{0xff, 0x13, 0})
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint32, patch []byte) {
		file := files[int(which)%len(files)]
		body := slices.Clone(file[:len(file)-crc32.Size])
		copy(body[int(at)%len(body):], patch)
		if network, err := ntuple.Open(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), nil); err == nil {
			if value := network.Value(sampleBoard, 5); !(value >= 0 && value <= 1) {
				t.Errorf("the value is %v", value)
			}
			_ = network.ReadRest(nil) // it may fail, but not panic
		}
	})
}
