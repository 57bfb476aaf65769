//go:build !js

package server

import (
	"context"
	"net/http"
	"time"

	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/scores"
	"twenty48/internal/player"
)

const reportPattern = leaderboard.RacesRoute + "/{code}/moves"

// report takes a player's new moves, and answers with the race.
func (s *Server) report(w http.ResponseWriter, r *http.Request, id player.ID, code string) error {
	report, err := readBody[leaderboard.RaceReport](r, `{"from":0,"moves":"udlr"}`)
	if err != nil {
		return err
	}
	arrived := s.config.Now() // only now, or a caller could send the header early and the moves late
	cached := s.races.of(code)
	race, err := s.raceOf(r.Context(), cached, id)
	if err != nil {
		return err
	}
	var played *string
	if report.Moves != "" || report.From != race.Racers[race.Seat(id)].Letters {
		if played, err = s.takeMoves(r.Context(), cached, race, id, report, arrived); err != nil {
			return err
		}
		if race, err = cached.get(r.Context()); err != nil {
			return err
		}
	}
	state := s.stateFor(race, id)
	state.Played = played
	return reply(w, http.StatusOK, state)
}

// raceOf returns a race that has the player in it, or why it has not.
func (s *Server) raceOf(ctx context.Context, cached *cachedRace, id player.ID) (*scores.Race, error) {
	race, err := cached.get(ctx)
	if err == nil && race.Seat(id) < 0 { // they may just have joined on another server
		cached.forget()
		race, err = cached.get(ctx)
	}
	if err != nil || race.Seat(id) >= 0 {
		return race, err
	}
	switch account, err := s.config.Store.Account(ctx, id); {
	case err != nil:
		return nil, err
	case account.Banned:
		return nil, scores.ErrBanned
	}
	return nil, scores.ErrNotRacing
}

// takeMoves checks and stores a report's moves. Unless they begin where the stored ones
// end, and all are taken, it returns the stored ones.
func (s *Server) takeMoves(ctx context.Context, cached *cachedRace, race *scores.Race, id player.ID, report leaderboard.RaceReport, arrived time.Time) (*string, error) {
	stored := func() (*string, error) {
		letters, err := s.config.Store.RaceMoves(ctx, race.Code, id)
		return &letters, err
	}
	racer, game := race.Racers[race.Seat(id)], cached.takeGame(race, id)
	if game.letters != report.From || racer.Letters != report.From {
		letters, err := stored()
		if err != nil {
			return nil, err
		}
		if err := game.play((*letters)[min(game.letters, len(*letters)):]); err != nil {
			return nil, err
		}
		if game.letters != report.From || report.Moves == "" {
			cached.putGame(race, id, game)
			return letters, nil
		}
	}
	switch {
	case !race.HasStarted(arrived):
		return nil, refuse(http.StatusConflict, "the race has not started")
	case !arrived.Before(race.Deadline()):
		return nil, leaderboard.ErrRaceOver
	case racer.Ended:
		return nil, refuse(http.StatusUnprocessableEntity, "your game in this race has ended")
	}
	letters, _ := leaderboard.CutLetters(report.Moves, leaderboard.MaxRaceMoves-game.letters)
	if err := game.play(letters); err != nil {
		return nil, err
	}
	state := game.State()
	racer.Letters = game.letters
	racer.Moves, racer.Score, racer.Tile, racer.Board = state.Moves, state.Score, state.Board.Top().Value(), state.Board.String()
	racer.Moved, racer.Ended, racer.Bot = arrived.UnixMilli(), game.Over() || game.letters >= leaderboard.MaxRaceMoves, racer.Bot || report.Program
	added, err := s.config.Store.AddMoves(ctx, race.Code, letters, racer)
	if err != nil {
		return nil, err
	}
	if added {
		cached.putGame(race, id, game)
		cached.update(racer)
	}
	if !added || letters != report.Moves {
		return stored()
	}
	return nil, nil
}

// play goes on with some letters, or returns a refusal that names the first illegal move.
func (g *racersGame) play(letters string) error {
	if err := leaderboard.Play(g.Game, letters); err != nil {
		return refuse(http.StatusUnprocessableEntity, "move %d is illegal: %v", g.Len()+1, err)
	}
	g.letters += len(letters)
	return nil
}
