// Package coach judges a player's moves, says what was wrong with a bad one, and gives
// hints. It has no words of its own: a screen puts its findings into the player's
// language. Nor does it search: it asks for the AI's advice, and works from that.
package coach

import (
	"slices"
	"sort"

	"twenty48/ai"
	"twenty48/core"
)

// The boards in one question. They are few, so that results show as they come.
const (
	quickBatch = 50
	deepBatch  = 8
)

// Question asks the AI about some boards. The review goes on once Answer has been
// given the advice on all of them, in order.
type Question struct {
	Boards []core.Board
	Limit  ai.Limit
	Answer func([]ai.Advice)
}

// Review judges a game in three rounds: a quick look at every move, a deep look at
// those that seem bad, and a look at the tiles that could have come.
type Review struct {
	// Moves are the judgements so far, in order of play.
	Moves []Judgement

	game        *core.Game
	played      []core.Direction
	quick, deep ai.Limit
	confirmed   []bool // by move: it has had the deep look
	suspects    []int  // the moves that wait for it
	deepLooks   int    // the moves that have had it so far
	progress    float64
	seen        slipCount
	skill       skillSum
	luck        luckSum
	outplayed   bool
	luckAt      int // the first move whose luck is not known
}

// NewReview starts the review of a game's first moves. The game's moves must not change
// while the review is in use.
func NewReview(game *core.Game, moves int) *Review {
	return &Review{game: game, played: game.Record().Moves[:moves], quick: QuickLook(), deep: DeepLook()}
}

// LookOnce gives every move one look with a limit, in place of the usual two.
func (r *Review) LookOnce(limit ai.Limit) { r.quick, r.deep = limit, limit }

// Len returns the number of moves under review.
func (r *Review) Len() int { return len(r.played) }

// Board returns the board before a move, counted from 0.
func (r *Review) Board(move int) core.Board { return r.game.StateAt(move).Board }

// Next returns what the review needs to know next. It reports false when the review is whole.
func (r *Review) Next() (Question, bool) {
	q, more := r.nextQuestion()
	answer := q.Answer
	q.Answer = func(advice []ai.Advice) {
		answer(advice)
		r.noteProgress()
	}
	return q, more
}

func (r *Review) nextQuestion() (Question, bool) {
	switch {
	case len(r.Moves) < r.Len():
		return r.quickQuestion(), true
	case len(r.suspects) > 0:
		batch := r.suspects[:min(len(r.suspects), deepBatch)]
		r.suspects = r.suspects[len(batch):]
		return r.deepQuestion(batch), true
	}
	return r.luckQuestion()
}

func (r *Review) quickQuestion() Question {
	first := len(r.Moves)
	q := Question{Limit: r.quick}
	for move := first; move < min(first+quickBatch, r.Len()); move++ {
		q.Boards = append(q.Boards, r.Board(move))
	}
	q.Answer = func(advice []ai.Advice) {
		for i, a := range advice {
			j := Judge(q.Boards[i], r.deal(), a, r.played[first+i])
			if j.Graded {
				r.skill.add(a, j.Played)
			}
			confirmed := r.quick == r.deep
			r.seen.add(j)
			if !confirmed {
				j.Grade = min(j.Grade, ai.Inaccuracy)
			}
			r.Moves, r.confirmed = append(r.Moves, j), append(r.confirmed, confirmed)
		}
		if len(r.Moves) == r.Len() {
			r.noteOutplayed()
			r.suspects = r.findSuspects()
		}
	}
	return q
}

// Outplayed reports whether the game survived so much of what the AI took for mistakes
// that the AI must be wrong about this player. Only decisive moves are graded then.
func (r *Review) Outplayed() bool { return r.outplayed }

// isOutplayedBy reports whether a game that survives this sum of losses has outplayed the AI.
// It trusts the AI in the classic game, which that plays far better than people do.
func (r *Review) isOutplayedBy(loss float64) bool {
	// The losses of scripted players that are weaker than the AI add up to 10 at most.
	const maxSurvivedLoss = 15
	board := r.Board(0)
	return loss > maxSurvivedLoss && (!board.IsClassic() || !r.deal().IsPlain() || board.Size() != core.Size{Rows: 4, Cols: 4})
}

func (r *Review) noteOutplayed() {
	r.outplayed = r.isOutplayedBy(r.seen.loss)
	for move := range r.Moves {
		r.withhold(move)
	}
}

// withhold takes back the grade of a move that the AI has no business to judge.
func (r *Review) withhold(move int) {
	if j := &r.Moves[move]; r.outplayed && j.Loss < decisiveLoss {
		j.Graded, j.Grade, j.Better, j.Reason = false, min(j.Grade, ai.Good), j.Played, Reason{}
	}
}

// mistakeLoss is the loss from which [ai.Advice.Judge] finds a mistake.
const mistakeLoss = 0.05

// maxDeepLooks returns how many moves get the deep look, unless more seem mistakes.
func (r *Review) maxDeepLooks() int { return 25 + r.Len()/40 }

// findSuspects lists the moves that need the deep look, the worst first: all that seem
// mistakes, and as many of the inaccuracies as there is time for.
func (r *Review) findSuspects() (moves []int) {
	for move, j := range r.Moves {
		if j.Grade >= ai.Inaccuracy && !r.confirmed[move] {
			moves = append(moves, move)
		}
	}
	sort.SliceStable(moves, func(i, j int) bool { return r.Moves[moves[i]].Loss > r.Moves[moves[j]].Loss })
	count := min(len(moves), r.maxDeepLooks())
	for count < len(moves) && r.Moves[moves[count]].Loss >= mistakeLoss {
		count++
	}
	return append(moves[:count], r.unexplainedEnd()...)
}

// unexplainedEnd lists the last choices of a lost game in which no move seems decisive,
// though they seem good. On a full board the quick look can miss the one that lost it.
func (r *Review) unexplainedEnd() (moves []int) {
	const lastMoves = 8
	if !r.Board(r.Len()).Stuck() || slices.ContainsFunc(r.Moves, func(j Judgement) bool { return j.Loss >= decisiveLoss }) {
		return nil
	}
	for move := max(0, r.Len()-lastMoves); move < r.Len(); move++ {
		if j := r.Moves[move]; j.Grade < ai.Inaccuracy && !j.Forced && !r.confirmed[move] {
			moves = append(moves, move)
		}
	}
	return moves
}

func (r *Review) deepQuestion(moves []int) Question {
	q := Question{Limit: r.deep}
	for _, move := range moves {
		q.Boards = append(q.Boards, r.Board(move))
	}
	q.Answer = func(advice []ai.Advice) {
		for i, move := range moves {
			r.Moves[move], r.confirmed[move] = Judge(q.Boards[i], r.deal(), advice[i], r.played[move]), true
			r.withhold(move)
		}
		r.deepLooks += len(moves)
	}
	return q
}

func (r *Review) deal() core.Deal { return r.game.Rules().Deal() }

// Grades counts the moves of each grade.
func (r *Review) Grades() (counts [ai.Blunder + 1]int) {
	for _, j := range r.Moves {
		counts[j.Grade]++
	}
	return counts
}

// Mistakes lists the moves of a grade or worse, by the share of the outlook that they
// gave away, the worst first.
func (r *Review) Mistakes(minGrade ai.Grade) (mistakes []Mistake) {
	for move, j := range r.Moves {
		if j.Grade >= minGrade {
			mistakes = append(mistakes, Mistake{move, r.Board(move), j})
		}
	}
	sort.SliceStable(mistakes, func(i, j int) bool { return mistakes[i].Loss > mistakes[j].Loss })
	return mistakes
}
