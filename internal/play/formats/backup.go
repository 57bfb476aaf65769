package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"twenty48/core"
	"twenty48/internal/jsonfile"
	"twenty48/internal/play"
)

const (
	backupFormat  = "twenty48 backup"
	backupVersion = 1
)

// maxTokens is far more installs than one player has. Merging them takes time by
// the square of their number.
const maxTokens = 1000

// backupHeader is the part of a backup that every version has.
type backupHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type backupFile struct {
	backupHeader
	Profile play.Profile `json:"profile"`
	Games   []string     `json:"games"` // replays
	Theme   []byte       `json:"theme,omitempty"`
}

// WriteBackup returns a backup as a file. The same backup gives the same bytes.
// It fails rather than write a file too large to be read again.
func WriteBackup(backup play.Backup) ([]byte, error) {
	file := backupFile{backupHeader{backupFormat, backupVersion}, backup.Profile, make([]string, len(backup.Games)), backup.Theme}
	for i, record := range backup.Games {
		replay, err := record.MarshalText()
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", i+1, err)
		}
		file.Games[i] = string(replay)
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return nil, err
	}
	if len(data) >= MaxFile {
		return nil, fmt.Errorf("the backup would be larger than the limit, %d MB", MaxFile>>20)
	}
	return append(data, '\n'), nil
}

func readBackup(source io.Reader) (*play.Backup, error) {
	text, err := io.ReadAll(source)
	if err != nil {
		return nil, err
	}
	var header backupHeader
	switch err := jsonfile.Decode(text, &header); {
	case err != nil:
		return nil, err
	case header.Format != backupFormat:
		return nil, fmt.Errorf("the format %.40q is not this game's", header.Format)
	case header.Version > backupVersion:
		return nil, fmt.Errorf("the backup has version %d: %w", header.Version, core.ErrNewerVersion)
	case header.Version < 1:
		return nil, errors.New("the backup has no version")
	}
	var file backupFile
	if err := jsonfile.Decode(text, &file); err != nil {
		return nil, fmt.Errorf("the backup cannot be read: %w", err)
	}
	if err := checkProfile(file.Profile); err != nil {
		return nil, err
	}
	backup := &play.Backup{Profile: file.Profile, Theme: file.Theme}
	for i, replay := range file.Games {
		var record core.Record
		if err := record.UnmarshalText([]byte(replay)); err != nil {
			return nil, fmt.Errorf("game %d of the backup: %w", i+1, err)
		}
		backup.Games = append(backup.Games, record)
	}
	return backup, nil
}

func checkProfile(profile play.Profile) error {
	if len(profile.Tokens) > maxTokens || slices.Contains(profile.Tokens, "") {
		return fmt.Errorf("the backup has an empty token, or more than %d", maxTokens)
	}
	for rules, standing := range profile.Standings {
		if standing.Best < 0 || standing.Best > core.MaxScore {
			return fmt.Errorf("the backup's best on %v, %d, is not a score", rules.Size, standing.Best)
		}
	}
	return nil
}
