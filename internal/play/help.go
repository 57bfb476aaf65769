package play

import (
	"slices"

	"twenty48/core"
)

// wellUnderWay is the number of moves from which help costs a game enough to ask first.
const wellUnderWay = 50

// Cost is what a player stands to lose by taking help.
type Cost int

// The costs.
const (
	CostsLittle   Cost = iota // nothing, or too little to ask about
	CostsMark                 // a game that is well under way is marked assisted
	CostsRecords              // a game that is well under way leaves the records
	CostsFirstTry             // the one try that can rank no longer does
)

// CostOfAdvice returns what it costs to let the AI look into a game.
func (l *Library) CostOfAdvice(game *core.Game) Cost {
	switch end := Summarize(game); {
	case end.Assisted || Over(game) || !end.mayCount():
		return CostsLittle
	case end.Mode().OneTry && !end.Over && l.IsSecret(game.Record()):
		return CostsFirstTry
	case end.Moves >= wellUnderWay:
		return CostsMark
	}
	return CostsLittle
}

// CostOfAutoplay returns what it costs to let the AI play the current game.
func (s *Session) CostOfAutoplay() Cost {
	end := Summarize(s.Game())
	if end.mayCount() && end.Moves >= wellUnderWay || s.library.CostOfAdvice(s.Game()) == CostsFirstTry {
		return CostsRecords
	}
	return CostsLittle
}

// resultIsFinal reports whether the current game is a first try that has ended,
// wherever undo has left it.
func (s *Session) resultIsFinal() bool { return s.mode.OneTry && Summarize(s.Game()).Over }

// Assist marks the current game assisted for good, unless it is over.
func (s *Session) Assist() {
	if !s.Game().Notes.Assisted && !s.Over() && !s.resultIsFinal() {
		s.Game().Assist()
		s.save()
	}
}

// Autoplay plays a move that the AI has chosen. From then on the game counts for
// no record, and no card announces its win. A move that is not legal marks nothing.
func (s *Session) Autoplay(d core.Direction) core.Outcome {
	if !s.canMove(d) {
		return core.Outcome{}
	}
	if s.resultIsFinal() {
		_ = s.Practice(s.Game()) // it is the record of a game that is open
	}
	s.KeepGoing()
	s.Game().Assist()
	s.Game().Notes.Autoplayed = true
	change := s.play(d)
	change.ByAI = true
	s.KeepGoing()
	s.notify(change)
	return change.Outcome
}

// Analyse notes that the AI looks into a game: if the player is still playing it,
// also under another id, it is marked assisted.
func (s *Session) Analyse(game *core.Game) {
	s.library.markAssisted(s.library.withSeed(game.Record().Seed))
	s.followLibrary()
}

// withSeed lists the player's games that have this seed.
func (l *Library) withSeed(seed uint64) []Summary {
	return slices.DeleteFunc(l.summaries(), func(g Summary) bool { return g.Seed != seed })
}

// markAssisted marks those of the games that are unfinished and could set a
// record. It is for games whose coming tiles another game with their seed can show.
func (l *Library) markAssisted(games []Summary) {
	for _, g := range games {
		if g.Over || g.Assisted || !g.Mode().Counts {
			continue
		}
		if game, err := l.Stored(g.ID); err == nil { // storage tells the player of a damaged game
			game.Assist()
			l.save(game)
		}
	}
}
