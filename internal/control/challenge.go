package control

import (
	"errors"
	"fmt"
	"slices"

	"twenty48/internal/formats"
	"twenty48/internal/library"
	"twenty48/internal/race"
	"twenty48/internal/session"
)

// maxChallengeLine is the most bytes that the command challenge may have. The longest game fits.
const maxChallengeLine = 512 << 10

// Challenge is the rival that a protocol's game is played against. Its zero value has none.
type Challenge struct {
	rival *race.Challenge
	game  uint64 // the id of the player's game; with any other the challenge has ended
}

// rivalScores is a rival as an answer gives it.
type rivalScores struct {
	Score int64 `json:"score"`
	Final int64 `json:"final"`
}

// challenge starts a practice game against a replay, which may stand in a link or a message.
func (p Protocol) challenge(replay string) (result answer, err error) {
	if replay == "" {
		return answer{}, errors.New("challenge takes a replay after it")
	}
	content, err := formats.Read([]byte(replay))
	if err != nil {
		return answer{}, err
	}
	if content.Game == nil {
		return answer{}, errors.New("that is not a game")
	}
	rival, err := race.NewChallenge(content.Game)
	if err != nil {
		return answer{}, err
	}
	p.Own(func() {
		if p.Current.Library().IsSecret(content.Game.Record()) {
			err = errors.New("a daily game cannot be raced until its day is over")
			return
		}
		p.Current.Load(session.Replay(race.Opening(content.Game.Record())))
		*p.Challenge = Challenge{rival, p.Current.Game().Notes.ID}
		result.State = p.state()
	})
	return result, err
}

func (c *Challenge) isOn(current *library.Current) bool {
	return c != nil && c.rival != nil && c.game == current.Game().Notes.ID
}

// addTo adds the rival and the result to the state of the current game.
func (c *Challenge) addTo(state *State, current *library.Current) {
	if c.isOn(current) {
		r := race.Race{Player: current.Session, Rival: c.rival}
		_, rival := r.Standings()
		state.Rival, state.Result = &rivalScores{rival.Score, c.rival.Final().Score}, r.Result()
	}
}

// checkFairPlay refuses the commands that a challenge does not allow.
func (p Protocol) checkFairPlay(word string) (err error) {
	if p.Challenge != nil && slices.Contains([]string{"undo", "redo", "hint", "coach"}, word) {
		p.Own(func() {
			if p.Challenge.isOn(p.Current) && !isPowerUp(word, p.Current.Game().Rules()) {
				err = fmt.Errorf("there is no %s in a challenge", word)
			}
		})
	}
	return err
}
