//go:build !js

package play_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
)

func summary(id uint64, rules *core.Rules, score int64, top core.Tile) play.Summary {
	notes := core.Notes{ID: id, StartedUnix: int64(id), PlayedMillis: 1500}
	return play.Summary{Notes: notes, Rules: *rules, Score: score, Top: top, Moves: 10, Won: top >= rules.Target}
}

func TestStatisticsCoverTheGamesThatCount(t *testing.T) {
	old, recent, practice := summary(1, classic(4), 100, 9), summary(2, classic(4), 301, 11), summary(3, classic(4), 900, 12)
	practice.Origin = core.Practice
	history := play.History{summary(4, classic(5), 900, 12), practice, recent, old}
	want := play.Statistics{
		Games: 2, Won: 1, Moves: 20, Played: 3 * time.Second, Mean: 201,
		Scores: []play.Summary{old, recent}, TopTiles: []play.TileCount{{9, 1}, {10, 0}, {11, 1}},
	}
	if got := history.Statistics(*classic(4)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := history.Statistics(*classic(3)); !reflect.DeepEqual(got, play.Statistics{}) {
		t.Errorf("with no games: %+v", got)
	}
}

func TestSurplusIsTheOldestButNoRecordOrCurrentGame(t *testing.T) {
	games := []play.Summary{summary(1, classic(3), 4, 2), summary(2, classic(4), 99_999, 11)}
	for id := uint64(3); id <= play.HistoryLimit+2; id++ {
		games = append(games, summary(id, classic(4), int64(id), 5))
	}
	profile := play.Profile{Standings: map[core.Rules]play.Standing{*classic(4): {Current: 4}}}
	if got := play.Surplus(games, profile); !slices.Equal(got, []uint64{3, 5}) {
		t.Errorf("got %v", got)
	}
	if got := play.Surplus(games[2:], profile); got != nil {
		t.Errorf("at the limit: %v", got)
	}
}
