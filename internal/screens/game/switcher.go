package game

import (
	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
)

// Switcher goes over to another game from any screen, and shows the board.
type Switcher struct {
	Stack   *screens.Stack
	Session *play.Session
	Words   *words.Words
	Notices *notice.Notices
}

// Resume goes on with a stored game.
func (s Switcher) Resume(id uint64) { s.showBoard(s.Session.Resume(id)) }

// Practise starts a practice game from another game's position.
func (s Switcher) Practise(from *core.Game) { s.showPractice(s.Session.Practice(from)) }

// PlayDaily goes to today's challenge, or to practice at it once the first try is over.
func (s Switcher) PlayDaily() {
	err := s.Session.PlayDaily()
	if s.Session.Mode().OneTry {
		s.showBoard(err)
	} else {
		s.showPractice(err)
	}
}

func (s Switcher) newGame() {
	s.Session.NewGame()
	s.Stack.CloseAll()
}

func (s Switcher) choose(rules core.Rules) { s.showBoard(s.Session.Choose(rules)) }

func (s Switcher) ownGame() { s.showBoard(s.Session.BackToOwnGame()) }

func (s Switcher) previousGame() {
	if id, ok := s.Session.Previous(); ok {
		s.Resume(id)
	}
}

// showBoard closes all other screens, unless the switch has failed.
func (s Switcher) showBoard(failure error) {
	if failure != nil {
		s.Notices.WarnOfGame(failure)
		return
	}
	s.Stack.CloseAll()
}

func (s Switcher) showPractice(failure error) {
	s.showBoard(failure)
	if failure == nil {
		s.Notices.Tell(s.Words.T("This is a practice game."))
	}
}
