package play

import (
	"slices"

	"twenty48/core"
)

// wellUnderWay is the number of moves from which a game is worth a question before help marks it.
const wellUnderWay = 50

// Cost is what an action would cost the player.
type Cost struct {
	Kind   CostKind
	Points int64 // for CostsMark: the score that stays as the unassisted one
}

// CostKind tells the kinds of [Cost] apart.
type CostKind int

// The kinds of cost, from the least to the greatest.
const (
	CostsLittle   CostKind = iota // nothing, or too little to ask about
	CostsMark                     // a game that is well under way is marked assisted
	CostsFirstTry                 // the one try that can rank no longer does
)

// canBeMarked reports whether help would mark a game. A finished one keeps its result.
func (g Summary) canBeMarked() bool { return g.mayCount() && !g.Assisted && !g.Over }

// costOfMarking returns the greatest cost of marking some games assisted.
func (l *Library) costOfMarking(games ...Summary) (cost Cost) {
	for _, g := range games {
		switch {
		case !g.canBeMarked():
		case g.Mode().OneTry && g.Seed == l.Today().Challenge().Seed:
			return Cost{Kind: CostsFirstTry}
		case g.Moves >= wellUnderWay:
			cost = Cost{CostsMark, g.Score}
		}
	}
	return cost
}

// CostOfHint returns what [Session.Assist] would cost.
func (s *Session) CostOfHint() Cost { return s.library.costOfMarking(Summarize(s.Game())) }

// CostOfMove returns what a move would cost. Another move after an undo is part of
// play, so only a first try's rank is worth a question.
func (s *Session) CostOfMove(d core.Direction) Cost {
	if s.WouldBranch(d) && s.CostOfHint().Kind == CostsFirstTry {
		return Cost{Kind: CostsFirstTry}
	}
	return Cost{}
}

// CostOfAnalysis returns what [Session.Analyse] would cost. It reads storage.
func (l *Library) CostOfAnalysis(game *core.Game) Cost {
	return l.costOfMarking(l.withSeed(game.Record().Seed)...)
}

// CostOfCopy returns what it would cost to play on in a copy of a game, as practice
// and autoplay do. It reads storage.
func (l *Library) CostOfCopy(game *core.Game) Cost {
	seed := game.Record().Seed
	related := l.withSeed(seed)
	if seed == l.Today().Challenge().Seed && !slices.ContainsFunc(related, func(g Summary) bool { return g.Moves > 0 }) {
		return Cost{Kind: CostsFirstTry} // the try that is still to come would begin assisted
	}
	return l.costOfMarking(related...)
}

// CostOfImport returns what [Session.ImportGame] would cost. It reads storage.
func (l *Library) CostOfImport(game *core.Game) Cost {
	if l.storedAs(game.Record()) != nil {
		return Cost{}
	}
	return l.CostOfCopy(game)
}

// Assist marks the current game assisted for good. A finished game keeps its result,
// also after an undo, since any other move from there marks the game anyway.
func (s *Session) Assist() {
	if !s.Game().Notes.Assisted && !Summarize(s.Game()).Over {
		s.Game().Assist()
		s.save()
	}
}

// Autoplay plays a move that the AI has chosen, in a practice copy of the game if it
// is the AI's first. No card announces its win. A move that is not legal changes nothing.
func (s *Session) Autoplay(d core.Direction) core.Outcome {
	s.CheckTime()
	if !s.canMove(d) {
		return core.Outcome{}
	}
	s.byAI = true
	defer func() { s.byAI = false }()
	if !s.Game().Notes.Autoplayed {
		_ = s.Practice(s.Game()) // it is the record of a game that is open
	}
	s.Game().Assist()
	s.Game().Notes.Autoplayed = true
	change := s.play(d)
	s.KeepGoing()
	s.notify(change)
	return change.Outcome
}

// NewGameForAI starts a practice game for the AI to play, under the current rules.
func (s *Session) NewGameForAI() {
	record := core.Record{Rules: s.Game().Rules(), Origin: core.Practice, Seed: s.library.world.Random(), Notes: core.Notes{Autoplayed: true}}
	if err := s.begin(record); err != nil {
		panic(err) // the rules of a game in play have been checked
	}
}

// Analyse notes that the AI has looked into a game: if the player is still playing
// it, also under another id, it is marked assisted.
func (s *Session) Analyse(game *core.Game) {
	s.library.markAssisted(s.library.withSeed(game.Record().Seed))
	s.followLibrary()
}

// withSeed lists the player's games that have this seed.
func (l *Library) withSeed(seed uint64) []Summary {
	return slices.DeleteFunc(l.summaries(), func(g Summary) bool { return g.Seed != seed })
}

// markAssisted marks those of the games that can be. It is for games whose coming
// tiles another game with their seed can show.
func (l *Library) markAssisted(games []Summary) {
	for _, g := range games {
		if !g.canBeMarked() {
			continue
		}
		if game, err := l.Stored(g.ID); err == nil { // storage tells the player of a damaged game
			game.Assist()
			l.save(game)
		}
	}
}
