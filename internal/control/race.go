package control

import (
	"errors"
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
)

var errNotInRace = errors.New("you are in no race: use race new NAME, or race join CODE NAME")

// RaceState is what the commands of a live race add to an answer.
type RaceState struct {
	Code  string            `json:"code"`
	Link  string            `json:"link,omitempty"`
	Phase leaderboard.Phase `json:"phase"`
	// Countdown is the milliseconds until the start, once that is set.
	Countdown *int64                 `json:"countdown,omitempty"`
	Standings []leaderboard.Standing `json:"standings"`
}

// executeWithRace carries out a command. From the start of a live race, its game is the
// current one, until a command begins another.
func (p Protocol) executeWithRace(line string) (result answer, err error) {
	word, argument := splitCommand(line)
	if p.Leaderboard == nil || len(line) > maxLine && word != "challenge" {
		return p.execute(line)
	}
	if word == "race" {
		return p.raceCommand(argument)
	}
	race := p.startedRace()
	if race == nil {
		return p.execute(line)
	}
	var rules core.Rules
	p.Own(func() { rules = race.Rules })
	switch direction, notDirection := core.ParseDirection(word); {
	case isPowerUp(word, rules):
		p.Own(func() { err = usePowerUpInRace(race, word, argument) })
	case slices.Contains([]string{"undo", "redo", "submit"}, word):
		return answer{}, fmt.Errorf("there is no %s in a race", word)
	case argument == "" && notDirection == nil:
		p.Own(func() { result = moveAnswer(moveInRace(race, direction)) })
	case argument == "" && word == "replay":
		p.Own(func() {
			text, _ := race.Session().Game().Record().MarshalText() // a game's own record is sound
			result.Replay = string(text)
		})
	case argument == "" && word == "hint":
		result, err = p.hintInRace(race, p.strongestMove)
	case argument == "" && word == "coach":
		result, err = p.hintInRace(race, p.coachsMove)
	case argument == "" && word == "state":
	default:
		result, err = p.execute(line)
		if err == nil && word != "hint" && word != "coach" {
			p.Own(p.Leaderboard.LeaveRace)
			return result, nil
		}
	}
	p.Own(func() { result.State = stateInRace(race) })
	return result, err
}

// startedRace returns the race whose game is the current one, or nil. After a restart
// it waits for the server's first answer.
func (p Protocol) startedRace() (race *online.Race) {
	p.Own(func() { race = p.Leaderboard.Race() })
	if race == nil {
		return nil
	}
	_ = p.await(func(done func(error)) { // a race that cannot be reached has no game yet
		if race.Loaded() || race.Fault() != nil {
			done(nil)
		} else {
			race.Refresh(done)
		}
	})
	p.Own(func() {
		if race.Session() == nil {
			race = nil
		}
	})
	return race
}

// await starts a call as the game's owner, and waits for its end without owning the game.
func (p Protocol) await(call func(done func(error))) error {
	ended := make(chan error, 1)
	p.Own(func() { call(func(err error) { ended <- err }) })
	return <-ended
}

func stateInRace(race *online.Race) State {
	race.Tick()
	game := race.Session().Game()
	state := StateOf(game, game.State().Score)
	state.Over = race.Finished()
	return state
}

func moveInRace(race *online.Race, direction core.Direction) core.Outcome {
	race.Tick()
	if race.Finished() {
		return core.Outcome{}
	}
	race.MarkBot()
	return race.Session().Move(direction)
}

func usePowerUpInRace(race *online.Race, word, argument string) error {
	race.Tick()
	if race.Finished() {
		return errors.New("your game in this race has ended")
	}
	race.MarkBot()
	return usePowerUp(race.Session(), word, argument)
}

func (p Protocol) hintInRace(race *online.Race, hint hinter) (answer, error) {
	var asked question
	p.Own(func() {
		race.MarkBot()
		asked = questionOf(race.Session().Game())
	})
	return hint(asked)
}

func (p Protocol) raceCommand(argument string) (result answer, err error) {
	call, err := p.raceCall(splitCommand(argument))
	if err != nil {
		return answer{}, err
	}
	err = p.await(call)
	if argument == "" && errors.Is(err, leaderboard.ErrRaceOver) { // the last moves came too late
		err = p.await(call)
	}
	if leaderboard.CauseOf(err) == leaderboard.WrongCode {
		err = fmt.Errorf("%w (twenty48 takes the code as -join-code CODE)", err)
	}
	p.Own(func() {
		result.State = p.state()
		race := p.Leaderboard.Race()
		if race == nil {
			return
		}
		if race.Session() != nil {
			result.State = stateInRace(race)
		}
		result.RaceState = &RaceState{Code: race.Code, Link: race.Link(""), Phase: race.Phase, Standings: race.Standings}
		if left, counting := race.Countdown(); counting {
			result.Countdown = new(left.Milliseconds())
		}
	})
	return result, err
}

// raceCall returns what the words after "race" ask for, to be given to [Protocol.await].
func (p Protocol) raceCall(word, rest string) (func(done func(error)), error) {
	client := p.Leaderboard
	inRace := func(call func(*online.Race, func(error))) func(func(error)) {
		return func(done func(error)) {
			if client.Race() == nil {
				done(errNotInRace)
			} else {
				call(client.Race(), done)
			}
		}
	}
	switch code, name := splitCommand(rest); {
	case word == "":
		return inRace((*online.Race).Refresh), nil
	case word == "new" && rest != "":
		return func(done func(error)) { client.OpenRace(p.currentRules(), online.Entrant{Name: rest, Bot: true}, done) }, nil
	case word == "join" && name != "":
		return func(done func(error)) { client.JoinRace(code, online.Entrant{Name: name, Bot: true}, done) }, nil
	case word == "start" && rest == "":
		return inRace((*online.Race).Start), nil
	case word == "leave" && rest == "":
		return inRace(func(_ *online.Race, done func(error)) {
			client.LeaveRace()
			done(nil)
		}), nil
	}
	return nil, errors.New("write race, race new NAME, race join CODE NAME, race start or race leave")
}

// currentRules returns those of the current game, which may be a race's.
func (p Protocol) currentRules() core.Rules {
	if race := p.Leaderboard.Race(); race != nil && race.Session() != nil {
		return race.Rules
	}
	return p.Current.Game().Rules()
}
