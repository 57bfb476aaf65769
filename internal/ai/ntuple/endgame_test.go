package ntuple_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/internal/ai/ntuple"
)

func parseBoard(t *testing.T, text string) ntuple.Board {
	t.Helper()
	board, err := core.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return packBoard(board)
}

func TestABlockIsFoundInAnyCornerAndOrder(t *testing.T) {
	want := ntuple.Block{Board: ntuple.BlockCells | parseBoard(t, "0,0,0,2/0,0,0,4/8,0,0,0/0,0,256,0"), Goal: 9}
	for text, found := range map[string]bool{
		"16384,2048,1024,2/8192,4096,512,4/8,0,0,0/0,0,256,0": true,
		"0,0,4,2/256,0,512,4096/0,0,1024,8192/0,8,2048,16384": true,
		"0,0,256,0/8,0,0,0/2048,1024,512,4/16384,4096,8192,2": true,
		"0,0,256,0/8,0,0,0/1024,2048,512,4/16384,4096,8192,2": false,
		"16384,2048,1024,2/8192,512,4096,4/8,0,0,0/0,0,256,0": false,
		"16384,2048,2048,2/8192,4096,512,4/8,0,0,0/0,0,256,0": false,
		"16384,8192,4096,2048/2,4,512,1024/8,0,0,0/0,0,256,0": false,
	} {
		board := parseBoard(t, text)
		if got, ok := board.Block(); ok != found || ok && got != want {
			t.Errorf("%s: got %+v, %t", text, got, ok)
		}
	}
	ordered := parseBoard(t, "0,0,4,2/256,0,512,4096/0,0,1024,8192/0,8,2048,16384")
	if got := parseBoard(t, "0,0,4,2/256,0,512,1024/0,0,8192,2048/0,8,4096,16384").InChainOrder(); got != ordered {
		t.Errorf("in order it is %x, want %x", got, ordered)
	}
}

func TestLargeTilesAreTightWithNothingBetweenThemAndTheirCorner(t *testing.T) {
	for text, want := range map[string]bool{
		"8192,4096,1024,2/512,8,4,0/2,0,0,0/0,0,0,0":    true,
		"0,0,0,0/0,0,2,1024/0,4,512,4096/0,0,2048,8192": true,
		"8192,4096,1024,2/8,512,4,0/2,0,0,0/0,0,0,0":    false,
		"8192,0,1024,2/512,8,4,0/2,0,0,0/0,0,0,0":       false,
		"2,8192,4096,4/4,1024,4,0/2,0,0,0/0,0,0,0":      false,
	} {
		if parseBoard(t, text).IsTight() != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

// sampleBook has values for some blocks of each goal.
func sampleBook() map[ntuple.Block]float32 {
	random, values := rand.New(rand.NewPCG(1, 2)), map[ntuple.Block]float32{}
	for range 200 {
		block := ntuple.Block{Goal: ntuple.MinGoal + core.Tile(random.IntN(4))}
		for cell := range 16 {
			block.Board |= ntuple.Board(random.IntN(int(block.Goal))) << (4 * cell)
		}
		block.Board |= ntuple.BlockCells
		values[block] = random.Float32()
	}
	return values
}

// sampleDifference has weights that base has too, and others.
func sampleDifference(base *ntuple.Network) []byte {
	weights, _ := sampleWeights(base.Layout, smallSample)
	weights.Stages[5] = -15 // or the sum would be too near to 1 to tell
	return base.Pack(weights, 1, 1e9)
}

func endgameSample(t testing.TB) (base *ntuple.Network, file []byte) {
	t.Helper()
	base, err := ntuple.Load(sample(t, "v3-4x4"), nil)
	if err == nil {
		file, err = os.ReadFile("testdata/v1.endgame")
	}
	if err != nil {
		t.Fatal(err)
	}
	return base, file
}

func TestAPackedEndgameAndTheSampleAddToTheirModelAndKeepTheirBook(t *testing.T) {
	base, stored := endgameSample(t)
	values := sampleBook()
	packed := sampleDifference(base)
	difference, _ := ntuple.Load(packed, nil)
	logOdds := func(n *ntuple.Network, b ntuple.Board) float64 {
		return -math.Log(1/float64(n.Value(b, 5)) - 1)
	}
	for _, file := range [][]byte{stored, base.PackEndgame(ntuple.NewBook(maps.All(values)), packed)} {
		endgame, err := base.LoadEndgame(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range []ntuple.Board{sampleBoard, smallSample, 0x1111} {
			if got, want := logOdds(endgame.Network, b), logOdds(base, b)+logOdds(difference, b); math.Abs(got-want) > 0.01 {
				t.Errorf("%x has the log-odds %v, want %v", b, got, want)
			}
		}
		for block, want := range values {
			if got, ok := endgame.Book.Value(block); !ok || math.Abs(float64(got-want)) > 0.001 {
				t.Errorf("%+v has the value %v, %t, want %v", block, got, ok, want)
			}
		}
		if _, ok := endgame.Book.Value(ntuple.Block{Board: ntuple.BlockCells, Goal: 7}); ok {
			t.Error("the book has a block that it was not given")
		}
	}
}

func TestBadEndgameIsRefused(t *testing.T) {
	base, file := endgameSample(t)
	changed := func(at int) []byte {
		result := slices.Clone(file)
		result[at] += 3
		return result
	}
	for want, bad := range map[error][]byte{ntuple.ErrDamaged: changed(100), core.ErrNewerVersion: changed(17)} {
		if _, err := base.LoadEndgame(bad, nil); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	for _, length := range []int{0, 17, 20, 31, 500, len(file) - 1} {
		if _, err := base.LoadEndgame(file[:length], nil); err == nil {
			t.Errorf("%d bytes passed for an endgame", length)
		}
	}
	base.Trained++
	if _, err := base.LoadEndgame(file, nil); err == nil || !strings.Contains(err.Error(), "another model") {
		t.Errorf("for another model: %v", err)
	}
}

// FuzzUnpackEndgame patches an endgame and mends its checksum.
func FuzzUnpackEndgame(f *testing.F) {
	base, file := endgameSample(f)
	f.Add(uint32(40), []byte{0xff, 0x13, 0})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		body := slices.Clone(file[:len(file)-crc32.Size])
		copy(body[int(at)%len(body):], patch)
		book, _, _ := base.UnpackEndgame(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), nil)
		for block := range sampleBook() {
			if value, _ := book.Value(block); !(value >= 0 && value <= 1) {
				t.Errorf("the value is %v", value)
			}
		}
	})
}
