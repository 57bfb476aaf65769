//go:build !js

package store_test

import (
	"testing"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/session"
)

// powerGame has the id 7, and has made one move.
func powerGame(t *testing.T) *core.Game {
	start, err := core.ParseBoard("256,256,0/8,16,0/0,0,0")
	must(t, err)
	record := session.SetUp(start, 1)
	record.ID, record.Rules.PowerUps, record.Moves = 7, true, []core.Direction{core.Left}
	return session.Replay(record)
}

func powerUps() []core.Use {
	return []core.Use{{Power: core.Swap, Cells: [2]core.Cell{{}, {Row: 1}}}, {Power: core.Remove, Tile: 4}, {Power: core.Undo}}
}

func TestJournalKeepsAPowerUpThroughAKill(t *testing.T) {
	for _, use := range powerUps() {
		dir, written, game := t.TempDir(), &journal{entries: map[string][]byte{}}, powerGame(t)
		disk := &flakyDisk{Disk: store.Folder(dir)}
		s := open(t, store.Options{Disk: disk, Journal: written, Instance: 1})
		s.SaveGame(game.Record())
		must(t, s.Flush())
		disk.full.Store(true)
		must(t, game.Use(use))
		s.SaveGame(game.Record())
		recovered, err := open(t, store.Options{Disk: store.Folder(dir), Journal: &journal{entries: written.All()}, Instance: 2}).Game(7)
		if must(t, err); recovered.State() != game.State() {
			t.Errorf("after a %v: got %+v, want %+v", use.Power, recovered.State(), game.State())
		}
	}
}

func TestAPowerUpIsProgressThatAnotherWindowLacks(t *testing.T) {
	for _, use := range powerUps() {
		ours, theirs := powerGame(t), powerGame(t)
		before := ours.Record()
		must(t, ours.Use(use))
		theirs.Move(core.Down, nil)
		if library.LeadsTo(ours.Record(), theirs.Record()) || library.LeadsTo(theirs.Record(), ours.Record()) || library.LeadsTo(ours.Record(), before) {
			t.Errorf("a game with a %v counts as part of one without", use.Power)
		}
		used := ours.Record()
		ours.Move(core.Down, nil)
		if !library.LeadsTo(used, ours.Record()) || use.Power != core.Undo && !library.LeadsTo(before, used) {
			t.Errorf("a game with a %v does not count as going on", use.Power)
		}
	}
}
