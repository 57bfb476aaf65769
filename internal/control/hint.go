package control

import (
	"errors"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
)

// maxHintAttempts keeps a game that moves faster than the AI thinks, as under
// autoplay, from holding up the later commands for ever.
const maxHintAttempts = 20

// question is what a hint is about.
type question struct {
	board core.Board
	deal  core.Deal
	over  bool
}

func questionOf(game *core.Game) question {
	return question{game.State().Board, game.Rules().Deal(), !game.CanMove()}
}

// Hint returns the best direction as the protocol spells it: empty if there is none.
func Hint(advice ai.Advice) string {
	if !advice.CanMove() {
		return ""
	}
	return advice.Best.String()
}

// hinter works out the part of an answer that is a hint.
type hinter func(question) (answer, error)

// advise gives a hint for a board, or for the current game if board is empty.
func (p Protocol) advise(board string, hint hinter) (answer, error) {
	if board == "" {
		return p.hintGame(hint)
	}
	return p.hintBoard(board, hint)
}

// hintGame gives a hint for the current game. The game goes on while the AI thinks,
// so it asks again if the board has changed.
func (p Protocol) hintGame(hint hinter) (result answer, err error) {
	var asked, current question
	p.Own(func() {
		p.Current.Tick()
		current = questionOf(p.Current.Game())
	})
	for range maxHintAttempts {
		asked = current
		result, err = hint(asked)
		if err != nil {
			return answer{}, err
		}
		p.Own(func() {
			current = questionOf(p.Current.Game())
			if current == asked {
				p.Current.Assist()
				result.State = p.state()
			}
		})
		if current == asked {
			return result, nil
		}
	}
	return answer{}, errors.New("the board keeps changing before a hint is ready")
}

func (p Protocol) hintBoard(text string, hint hinter) (result answer, err error) {
	var rules core.Rules
	p.Own(func() { rules = p.Current.Game().Rules() })
	asked := question{deal: rules.Deal()}
	asked.board, err = rules.Merge().ParseBoard(text)
	if err != nil {
		return answer{}, err
	}
	asked.over = asked.board.Stuck()
	result, err = hint(asked)
	if err != nil {
		return answer{}, err
	}
	p.Own(func() {
		p.Current.NoteBotHint()
		result.State = p.state()
	})
	return result, nil
}

func (p Protocol) strongestMove(q question) (answer, error) {
	if q.over {
		return answer{Hint: new("")}, nil
	}
	advice, err := p.Adviser.Advise(q.board, q.deal, p.Limit)
	return answer{Hint: new(Hint(advice))}, err
}

// coachsMove gives the move and the reason that the Hint button does.
func (p Protocol) coachsMove(q question) (answer, error) {
	if q.over {
		return answer{Hint: new(""), Reason: new(coach.Other)}, nil
	}
	advice, err := p.Adviser.Advise(q.board, q.deal, coach.HintLook(p.Limit.Time))
	if err != nil {
		return answer{}, err
	}
	hint := coach.Suggest(q.board, q.deal, advice)
	return answer{Hint: new(hint.Move.String()), Reason: &hint.Reason.Code}, nil
}
