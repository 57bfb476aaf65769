package settings

import (
	"cmp"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/thememaker"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// themes offers each theme as a picture, and the ways to more of them.
func (s *screen) themes(chosen string) *ui.Node {
	w, named := s.Words, s.Looks.Named
	sample := func(t *theme.Theme) *ui.Node { return themeSample(t, 1, 4, 6, 9) }
	aboutClear := w.T("Clear is made for colour-blind players.")
	both := widget.Tight(widget.EvenRow(themeSample(named("light"), 1, 6), themeSample(named("dark"), 4, 9)))
	both.Gap = 2
	var choices []*ui.Node
	if t := named(looks.OfEdition); t != nil {
		choices = append(choices, s.themeChoice(looks.OfEdition, w.Title(), sample(t)))
	}
	choices = append(choices, s.themeChoice(library.Auto, w.T("Auto"), both))
	translated := map[string]string{"light": w.T("Light"), "dark": w.T("Dark"), "clear": w.T("Clear"), "ocean": w.T("Ocean"), "garden": w.T("Garden")}
	for _, name := range theme.Names() {
		if t := named(name); t != nil {
			choice := s.themeChoice(name, cmp.Or(translated[name], w.Legible(theme.Shortened(t.Name)), name), sample(t))
			if choices = append(choices, choice); name == "clear" {
				choice.Help = aboutClear
			}
		}
	}
	for i, own := range s.Looks.OwnThemes() {
		label := cmp.Or(w.Legible(theme.Shortened(own.Name)), w.T("Own {0}", w.Number(int64(i+1))))
		if own.Setting == chosen { // only this one has its pictures decoded
			own.Colors = s.Looks.Theme()
		}
		choices = append(choices, s.themeChoice(own.Setting, label, sample(own.Colors)))
	}
	slot, isOwn := library.SlotChosenBy(chosen)
	return widget.Section(w.T("Theme"),
		widget.FocusedFirst(widget.Cards(3, choices...)),
		widget.Note(aboutClear),
		widget.OnlyIf(s.Looks.Theme().Corrected, widget.Note(w.T("Some of its colours were changed, so that the menus can be read."))),
		widget.OnlyIf(isOwn, widget.Button("change-theme", w.T("Change this theme…"), func() { thememaker.Open(s.Env, s.host, slot) })),
		widget.EvenRow(widget.Button("make-theme", w.T("Make a theme…"), func() { thememaker.OpenNew(s.Env, s.host) }),
			widget.Button("load-theme", w.T("Load a theme…"), s.importer.LoadTheme)))
}

func (s *screen) themeChoice(setting, label string, picture *ui.Node) *ui.Node {
	name := widget.Aligned(ui.Middle, widget.Text(label, 14, theme.Text))
	name.Text.Bold = true
	choose := func() { s.Looks.Change(library.Settings{Theme: setting}) }
	card := widget.Chip(widget.Column(4, picture, name), ui.Pad(4, 4))
	return widget.Choice(setting == s.Looks.Settings().Theme, widget.Pressable("theme-"+setting, label, choose, card))
}

// themeSample is some tiles in two rows, on a theme's page.
func themeSample(t *theme.Theme, tiles ...core.Tile) *ui.Node {
	const side, gap = 30, 3
	rows := [2]*ui.Node{widget.Centred(widget.Row(gap)), widget.Centred(widget.Row(gap))}
	for i, tile := range tiles {
		row := rows[2*i/len(tiles)]
		row.Children = append(row.Children, widget.Tile(tile, side))
	}
	page := widget.Column(gap, rows[:]...)
	page.Theme, page.Fill, page.Radius, page.Pad = t, theme.Page, widget.Corner-3, ui.Pad(0, 7)
	return page
}
