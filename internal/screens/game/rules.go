package game

import (
	"math"
	"slices"
	"strconv"

	"twenty48/core"
	"twenty48/internal/screens/words"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// rulesScreen sets up any size and the player's own rules.
type rulesScreen struct {
	Words *words.Words
	play  func(core.Rules)
	rules core.Rules
}

// Build implements [screens.Screen].
func (r *rulesScreen) Build(frame *widget.Frame) *ui.Node {
	w, rules := r.Words, r.rules
	return frame.Page(w.T("Own rules"), frame.TwoColumns(
		slices.Concat([]*ui.Node{sizePicture(rules, 148)}, r.boardSettings(), r.tileSettings()),
		slices.Concat(r.dealSettings(), r.endSettings())),
		widget.Primary(widget.Button("play", w.T("Play"), func() { r.play(rules) })))
}

func (r *rulesScreen) boardSettings() []*ui.Node {
	w, now := r.Words, r.rules
	return []*ui.Node{
		r.setting("rows", w.T("Rows"), w.Number(int64(now.Size.Rows)), adapting(func(rules *core.Rules, by int) {
			rules.Size.Rows += by
			rules.Walls = min(rules.Walls, rules.MaxWalls())
		})),
		r.setting("columns", w.T("Columns"), w.Number(int64(now.Size.Cols)), adapting(func(rules *core.Rules, by int) {
			rules.Size.Cols += by
			rules.Walls = min(rules.Walls, rules.MaxWalls())
		})),
		r.setting("walls", w.T("Walls"), w.Number(int64(now.Walls)), adapting(func(rules *core.Rules, by int) { rules.Walls += by })),
	}
}

func (r *rulesScreen) tileSettings() []*ui.Node {
	w, now := r.Words, r.rules
	return []*ui.Node{
		r.setting("merge", w.T("Tiles"), session.FirstTiles(now.Merge()), func(rules *core.Rules, by int) {
			*rules = rules.WithMerge(cycled(core.Merges(), rules.Merge(), by))
			rules.Target = session.UsualTarget(*rules)
		}),
		r.setting("start", w.T("Starting tiles"), w.Number(int64(now.StartTiles)), func(rules *core.Rules, by int) { rules.StartTiles += by }),
	}
}

// dealSettings has the dealer, and the chance of each new tile but the smallest, which takes
// what is left. Beyond the third, a tile is offered once the one before it is dealt.
func (r *rulesScreen) dealSettings() []*ui.Node {
	const steps = 20
	w, now := r.Words, r.rules.Deal()
	settings := []*ui.Node{r.setting("dealer", w.T("Dealer"), w.Dealer(now.Dealer), func(rules *core.Rules, by int) {
		rules.Dealer = cycled(core.Dealers(), rules.Dealer, by)
	})}
	for rank := 2; rank <= min(max(3, now.TopRank()+1), core.NewTileRanks); rank++ {
		label := w.T("Chance of {0}", r.rules.Merge().Tile(rank).String())
		settings = append(settings, r.setting("chance-"+strconv.Itoa(rank), label, w.Percent(now.Chances[rank-1]), adapting(func(rules *core.Rules, by int) {
			deal := now
			deal.Chances[rank-1] = (math.Round(deal.Chances[rank-1]*steps) + float64(by)) / steps
			*rules = rules.WithDeal(deal)
		})))
	}
	return settings
}

func (r *rulesScreen) endSettings() []*ui.Node {
	w, now := r.Words, r.rules
	orOff := func(isSet bool, value string) string {
		if isSet {
			return value
		}
		return w.T("Off")
	}
	return []*ui.Node{
		r.setting("target", w.T("Target"), now.Target.String(), func(rules *core.Rules, by int) {
			rules.Target = rules.Merge().Tile(rules.Target.Rank() + by)
		}),
		r.setting("race", w.T("Race to the target"), orOff(now.Race, w.T("On")), adapting(func(rules *core.Rules, _ int) { rules.Race = !rules.Race })),
		r.setting("power-ups", w.T("Power-ups"), orOff(now.PowerUps, w.T("On")), func(rules *core.Rules, _ int) { rules.PowerUps = !rules.PowerUps }),
		r.setting("move-limit", w.T("Limit on moves"), orOff(now.MoveLimit > 0, w.Number(int64(now.MoveLimit))), func(rules *core.Rules, by int) {
			rules.MoveLimit = neighbour([]int{0, 25, 50, 100, 200, 500, 1000}, rules.MoveLimit, by)
		}),
		r.setting("time-limit", w.T("Limit on time"), orOff(now.TimeLimitMillis > 0, w.Countdown(session.Millis(now.TimeLimitMillis))), func(rules *core.Rules, by int) {
			const minute = 60_000
			rules.TimeLimitMillis = neighbour([]int64{0, minute / 2, minute, 2 * minute, 3 * minute, 5 * minute, 10 * minute, 30 * minute}, rules.TimeLimitMillis, by)
		}),
	}
}

// cycled returns the value after now, or for a negative by the one before it, going round.
func cycled[T comparable](all []T, now T, by int) T {
	return all[(slices.Index(all, now)+len(all)+by)%len(all)]
}

// neighbour returns the next of some rising values above now, or for a negative by
// below it. If there is none it returns -1, which no rule allows.
func neighbour[T int | int64](values []T, now T, by int) T {
	at, found := slices.BinarySearch(values, now)
	if found || by < 0 {
		at += by
	}
	if at < 0 || at == len(values) {
		return -1
	}
	return values[at]
}

// stepRule changes one of the rules by a step of 1 or -1.
type stepRule func(rules *core.Rules, by int)

// setting lets one of the rules be stepped down and up, as far as they stay valid.
func (r *rulesScreen) setting(id, label, value string, change stepRule) *ui.Node {
	w := r.Words
	step := func(name string, shape ui.Shape, by int) *ui.Node {
		next := r.rules
		change(&next, by)
		return widget.EnabledIf(next.Check() == nil, widget.IconButton("", name, shape, func() { r.rules = next }))
	}
	control := widget.Stepper(id, value, step(w.T("{0}: less", label), ui.IconMinus, -1), step(w.T("{0}: more", label), ui.IconPlus, 1))
	return widget.Labelled(label, control)
}

// adapting makes a change keep the starting tiles and the target possible. A target
// that was the usual one stays so.
func adapting(change stepRule) stepRule {
	return func(rules *core.Rules, by int) {
		wasUsual := rules.Target == session.UsualTarget(*rules)
		change(rules, by)
		if wasUsual {
			rules.Target = session.UsualTarget(*rules)
		}
		rules.StartTiles, rules.Target = min(rules.StartTiles, rules.Size.Cells()-rules.Walls-1), min(rules.Target, rules.MaxTarget())
	}
}
