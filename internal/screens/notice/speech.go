package notice

import "twenty48/internal/ui"

// Speech is the latest thing for a screen reader to say.
type Speech struct {
	count int
	words func() string
}

// Say replaces what there is to say.
func (s *Speech) Say(words string) { s.SayLater(func() string { return words }) }

// SayLater is Say for words that are made only if a screen reader asks for them.
func (s *Speech) SayLater(words func() string) { s.count, s.words = s.count+1, words }

// Latest returns what there is to say.
func (s *Speech) Latest() ui.Speech {
	if s.words == nil {
		return ui.Speech{}
	}
	return ui.Speech{Count: s.count, Words: s.words()}
}
