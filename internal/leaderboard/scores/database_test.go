//go:build !js

package scores

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"twenty48/internal/leaderboard"
)

func open(t *testing.T, location string) *Store {
	t.Helper()
	s, err := Open(t.Context(), location)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestADatabaseOfVersion1IsReadAndWritten(t *testing.T) {
	dump, err := os.ReadFile("testdata/version1.sql")
	must(t, err)
	path := filepath.Join(t.TempDir(), "old.db")
	_, err = connect(t, path).Exec(string(dump))
	must(t, err)

	s := open(t, path)
	wantList(t, s, allTime(), "bob70000", "ann500", "cy500")
	wantList(t, s, ListOf(fourByFour(), leaderboard.ThisWeek, monday), "bob70000", "cy500", "ann100")
	wantList(t, s, ListOf(fourByFour(), leaderboard.Today, monday+1), "cy500")
	wantList(t, s, DailyList(monday), "ann300")
	if got, err := s.Game(t.Context(), "cy500"); err != nil || got != (Ranked{gameOf("cy", 500, monday+1), 3}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := s.Add(t.Context(), tryOf("ann", 400, monday)); !errors.Is(err, ErrSecondTry) {
		t.Errorf("a second try gives %v", err)
	}
	add(t, s, gameOf("dee", 500, monday))
	must(t, s.Remove(t.Context(), "ann500", ByPlayer))
	wantList(t, s, allTime(), "bob70000", "cy500", "dee500", "ann100")
}

func TestABackupOfADatabaseInUseHasItsGames(t *testing.T) {
	path, copied := filepath.Join(t.TempDir(), "scores.db"), filepath.Join(t.TempDir(), "it's a copy.db")
	if err := Backup(t.Context(), path, copied); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("copying no database gives %v", err)
	}
	s := open(t, path)
	add(t, s, gameOf("ann", 100, monday))
	must(t, Backup(t.Context(), path, copied))
	add(t, s, gameOf("bob", 200, monday))
	if Backup(t.Context(), path, copied) == nil {
		t.Error("a backup was written over")
	}
	wantList(t, open(t, copied), allTime(), "ann100")
}

func TestAFileThatIsNoDatabaseIsLeftAlone(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "essay.txt"), strings.Repeat("words ", 100)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	_, err := Open(t.Context(), path)
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "not a database") || string(after) != text {
		t.Errorf("got %v, and the file has %.20q", err, after)
	}
}

func TestNoErrorHoldsAPassword(t *testing.T) {
	noServer := "host=" + url.QueryEscape(t.TempDir())
	for _, location := range []string{
		"postgres://ann:SECRET@/scores?" + noServer,
		"postgres:///scores?password=SECRET&" + noServer,
		"postgres://ann:SECRET@/scores?sslmode=perhaps&" + noServer,
		"postgres://ann:x@SECRET@/scores?" + noServer,
		"postgres://ann:1/SECRET@/scores?" + noServer,
		"postgres://ann:SECRET%@/scores?" + noServer,
		"postgre://ann:SECRET@/scores?" + noServer,
		"user=ann password=SECRET " + noServer,
	} {
		if _, err := Open(t.Context(), strings.ReplaceAll(location, "SECRET", password)); err == nil || strings.Contains(err.Error(), password) {
			t.Errorf("%s gives %v", location, err)
		}
	}
}
