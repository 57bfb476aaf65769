//go:build !js

package cli

import (
	"errors"
	"flag"
	"slices"
	"strconv"

	"twenty48/core"
	"twenty48/internal/launch"
	"twenty48/internal/session"
)

// ruleFlags are the flags for the rules, on a command that reads a board or prints records.
type ruleFlags struct {
	flags   *flag.FlagSet
	options launch.Options
}

func newRuleFlags(flags *flag.FlagSet) *ruleFlags {
	r := &ruleFlags{flags: flags}
	for _, parameter := range r.options.RuleParameters() {
		flags.Func(parameter.Name, parameter.Usage, parameter.Set)
	}
	return r
}

// rules returns the rules that the flags choose.
func (r *ruleFlags) rules() (core.Rules, error) {
	switch opening, err := r.options.Opening(); {
	case err != nil:
		return core.Rules{}, usageError{err}
	case opening.Rules != nil:
		return *opening.Rules, nil
	}
	return session.UsualRules(), nil
}

// applyTo puts a position under the rules that the flags choose. What they leave open, the
// board decides. With no such flag, it returns any game as it is, and nil for nil.
func (r *ruleFlags) applyTo(game *core.Game) (*core.Game, error) {
	if !slices.ContainsFunc(r.options.RuleParameters(), func(p launch.Parameter) bool { return isGiven(r.flags, p.Name) }) {
		return game, nil
	}
	if game == nil || game.Len() > 0 || game.Record().Start == (core.Board{}) {
		return nil, usageError{errors.New("flags for the rules need a board: a game has its own rules")}
	}
	record := game.Record()
	r.setUnlessGiven("size", record.Rules.Size.String())
	r.setUnlessGiven("walls", strconv.Itoa(record.Rules.Walls))
	if record.Rules.Merge() != core.Doubles {
		r.setUnlessGiven("merge", record.Rules.Merge().String())
	}
	var err error
	if record.Rules, err = r.rules(); err != nil {
		return nil, err
	}
	// A board of 2s and 8s is read as a classic one, but may be meant for another merge rule.
	if record.Start, err = record.Rules.Merge().ParseBoard(record.Start.String()); err != nil {
		return nil, err
	}
	return core.NewGame(record)
}

func (r *ruleFlags) setUnlessGiven(name, value string) {
	if !isGiven(r.flags, name) {
		_ = r.flags.Set(name, value) // it comes from valid rules
	}
}
