//go:build !js

package train_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"

	"twenty48/internal/coach/train"
)

func checkpointOf(t *testing.T, trainer *train.Trainer) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := trainer.WriteCheckpoint(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func resume(t *testing.T, file []byte) *train.Trainer {
	t.Helper()
	trainer, err := train.Resume(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return trainer
}

func TestTrainingLearnsAndGoesOnFromACheckpointOrAModel(t *testing.T) {
	const games = 40
	trainer := train.New()
	untrained := trainer.MeanScore(games, 1)
	trainer.Train(t.Context(), train.Run{Until: 300_000, Rate: 1, Workers: 1})
	trained := trainer.MeanScore(games, 1)
	if trained < 3*untrained {
		t.Fatalf("the mean score went from %d to %d", untrained, trained)
	}

	checkpoint := checkpointOf(t, trainer)
	if resumed := resume(t, checkpoint); resumed.Moves() != trainer.Moves() || !bytes.Equal(checkpointOf(t, resumed), checkpoint) {
		t.Error("the checkpoint lost something")
	}

	const limit = 1_400_000
	model := trainer.Pack(limit)
	resumed := resume(t, model)
	resumed.Train(t.Context(), train.Run{Until: 310_000, Rate: 1, Workers: 1})
	if score := resumed.MeanScore(games, 1); len(model) > limit || len(model) < limit*9/10 || score < trained*2/3 {
		t.Errorf("a model of %d bytes goes on with a score of %d, after %d", len(model), score, trained)
	}
}

func TestVersion1CheckpointOpensAndADamagedOneDoesNot(t *testing.T) {
	zipped, err := os.ReadFile("testdata/v1.checkpoint.gz")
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
	if trainer := resume(t, file); trainer.Moves() == 0 || !bytes.Equal(checkpointOf(t, trainer), file) {
		t.Errorf("it opened with %d moves, or changed", trainer.Moves())
	}
	garbled := bytes.Clone(file)
	garbled[len(file)-30] ^= 1
	for want, bad := range map[string][]byte{"cut off": file[:len(file)-9], "damaged": garbled, "neither": []byte("hello")} {
		if _, err := train.Resume(bytes.NewReader(bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
