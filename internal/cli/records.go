//go:build !js

package cli

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
)

// recordsReport is what `records -json` prints.
type recordsReport struct {
	Best  int64       `json:"best"`
	Games int         `json:"games"`
	Wins  int         `json:"wins"`
	Top   []recordRow `json:"top"`
	rules core.Rules
}

type recordRow struct {
	Score    int64  `json:"score"`
	Tile     int64  `json:"tile"`
	Moves    int    `json:"moves"`
	Assisted bool   `json:"assisted"`
	Replay   string `json:"replay"`
}

func (p *Program) records(flags *flag.FlagSet, operands func() ([]string, error)) error {
	data, chosen := newDataFlags(flags), newRuleFlags(flags)
	asJSON := flags.Bool("json", false, "print the records as JSON, each with its replay")
	if err := noOperands("records", operands); err != nil {
		return err
	}
	rules, err := chosen.rules()
	if err != nil {
		return err
	}
	folder, err := p.dataFolder(data)
	if err != nil {
		return err
	}
	saved := store.Open(store.Options{Disk: store.View(folder)})
	defer func() { _ = p.closeStore(saved) }() // nothing was saved
	// A mistyped name would pass for a player without records. The system's own place may not be there yet.
	if _, err := os.Stat(string(folder)); data.dir != "" && err != nil {
		return fmt.Errorf("there is no folder of saved data at %s", folder)
	}
	if _, err := saved.GameIDs(); err != nil { // so would games that are out of reach
		return fmt.Errorf("the saved games cannot be read: %w", err)
	}
	report, err := reportRecords(library.Open(p.world(saved)), rules)
	if err != nil {
		return err
	}
	return p.printReport(report, *asJSON)
}

func reportRecords(lib *library.Library, rules core.Rules) (recordsReport, error) {
	records := lib.Records(rules)
	report := recordsReport{Best: records.Best, Games: records.Games, Wins: records.Won, Top: []recordRow{}, rules: rules}
	for _, row := range records.Top {
		var game *core.Game
		var err error
		lib.Load(row.ID, func(loaded *core.Game, failure error) { game, err = loaded, failure })
		if err != nil {
			return report, err
		}
		game.Seek(game.Len())
		replay, err := game.Record().MarshalText()
		if err != nil {
			return report, err
		}
		report.Top = append(report.Top, recordRow{row.Score, row.Top.Value(), row.Moves, row.Assisted, string(replay)})
	}
	return report, nil
}

func (r recordsReport) String() string {
	var text strings.Builder
	name := []byte(r.rules.Size.String())
	if !r.rules.IsClassic() {
		name, _ = r.rules.MarshalText() // it never fails
	}
	fmt.Fprintf(&text, "%s: best %d, games %d, wins %d\n", name, r.Best, r.Games, r.Wins)
	for i, row := range r.Top {
		fmt.Fprintf(&text, "%2d. score %d, tile %d, moves %d", i+1, row.Score, row.Tile, row.Moves)
		if row.Assisted {
			text.WriteString(", assisted")
		}
		text.WriteString("\n")
	}
	return text.String()
}
