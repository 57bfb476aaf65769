package play

import "testing"

func TestAForgottenMarkMakesNoProgramsGameAPersons(t *testing.T) {
	library := OpenLibrary(World{Storage: NoStorage()})
	const first = 100 // each game's seed is also its start
	for game := int64(first); game < first+ProgramMarkLimit+5; game++ {
		library.MarkProgramGame(uint64(game), game)
	}
	if kept := len(library.profile.Programs); kept != ProgramMarkLimit {
		t.Errorf("%d marks are kept", kept)
	}
	if !library.IsProgramGame(first, first) || library.IsProgramGame(1, first+10) {
		t.Error("the oldest marked game is a person's, or a later unmarked one a program's")
	}
}
