package looks

import (
	"cmp"
	"slices"

	"twenty48/internal/library"
	"twenty48/internal/problem"
	"twenty48/internal/ui/theme"
)

// FromFlag names the theme whose file a flag has given for this run. It is never stored.
const FromFlag = "file"

// OfEdition names the edition's own theme.
const OfEdition = "edition"

// Own is one of the player's themes, as a list shows it.
type Own struct {
	Setting string       // the value of [library.Settings.Theme] that chooses it
	Name    string       // as its file has it, or ""
	Colors  *theme.Theme // without its pictures; nil if its file cannot be used
}

// openTheme is an own theme with its pictures decoded. Only one is held at a time.
type openTheme struct {
	slot  library.ThemeSlot
	own   theme.Own
	theme *theme.Theme // nil if the slot is empty, or its file cannot be used
}

// Theme returns the theme in force.
func (l *Looks) Theme() *theme.Theme {
	return cmp.Or(l.Preview, l.Named(l.Settings().Theme), l.systemTheme())
}

func (l *Looks) systemTheme() *theme.Theme {
	if l.System.Dark {
		return l.Named("dark")
	}
	return l.Named("light")
}

// editionTheme returns the edition's theme, or else its default one, with its decor. It
// is nil if the edition has neither theme nor decor.
func (l *Looks) editionTheme() *theme.Theme {
	e := &l.words.Edition
	if !e.HasLook() {
		return nil
	}
	beneath := cmp.Or(e.Theme, l.builtInTheme(e.Defaults.Looks.Theme), l.systemTheme())
	if l.decorated[beneath] == nil {
		l.decorated[beneath] = beneath.With(&e.Decor)
	}
	return l.decorated[beneath]
}

// Named returns the theme that a setting chooses, or nil.
func (l *Looks) Named(setting string) *theme.Theme {
	if slot, isOwn := library.SlotChosenBy(setting); isOwn {
		return l.open(slot).theme
	}
	switch setting {
	case FromFlag:
		return l.fromFlag
	case OfEdition:
		return l.editionTheme()
	}
	return l.builtInTheme(setting)
}

// builtInTheme returns nil if there is none of that name, or its file has a fault.
func (l *Looks) builtInTheme(name string) *theme.Theme {
	t, known := l.builtIn[name]
	if !known && slices.Contains(theme.Names(), name) {
		var err error
		if t, err = theme.Load(name, l.host.DecodePicture); err != nil {
			l.notices.Warn(l.words.T("That cannot be used."), problem.New("{0}: {1}", name+".json", err))
		}
	}
	l.builtIn[name] = t
	return t
}

// stored returns the player's themes. If they have changed, it forgets what was made of them.
func (l *Looks) stored() *library.Themes {
	themes, version := l.Library.Themes()
	if version != l.version {
		l.opened, l.listed, l.version = nil, nil, version
	}
	return themes
}

// FreeSlot returns a slot for a new theme.
func (l *Looks) FreeSlot() (library.ThemeSlot, error) { return l.stored().SlotFor(nil, 0) }

func (l *Looks) open(slot library.ThemeSlot) *openTheme {
	themes := l.stored()
	if l.opened != nil && l.opened.slot == slot {
		return l.opened
	}
	l.opened = &openTheme{slot: slot}
	if file := themes[slot]; len(file) > 0 {
		own, err := theme.Parse(file, theme.Pictures{Decode: l.host.DecodePicture})
		if err != nil {
			l.notices.Warn(l.words.T("Your own theme cannot be used."), err)
			return l.opened
		}
		l.opened.own, l.opened.theme = own, own.Theme()
	}
	return l.opened
}

// OwnTheme returns the theme in a slot. It is blank if there is none that can be used.
func (l *Looks) OwnTheme(slot library.ThemeSlot) theme.Own { return l.open(slot).own }

// OwnThemes lists the player's themes, and the one from a flag.
func (l *Looks) OwnThemes() []Own {
	themes := l.stored()
	if l.listed != nil {
		return l.listed
	}
	l.listed = []Own{}
	for slot, file := range themes {
		if len(file) > 0 {
			l.listed = append(l.listed, Own{library.ThemeSlot(slot).Setting(), theme.NameIn(file), theme.ColorsIn(file)})
		}
	}
	if l.fromFlag != nil {
		l.listed = append(l.listed, Own{FromFlag, l.fromFlag.Name, l.fromFlag})
	}
	return l.listed
}

// AddTheme keeps a theme beside the player's others, unless it is among them, and goes over to it.
func (l *Looks) AddTheme(own theme.Own) error {
	file, err := own.File()
	if err != nil {
		return err
	}
	slot, err := l.stored().SlotFor(file, 0)
	if err != nil {
		return err
	}
	return l.KeepTheme(slot, own)
}

// KeepTheme keeps a theme in place of the one in a slot, and goes over to it.
func (l *Looks) KeepTheme(slot library.ThemeSlot, own theme.Own) error {
	file, err := own.File()
	if err != nil {
		return err
	}
	l.Library.SetTheme(slot, file)
	l.stored()
	l.opened = &openTheme{slot, own, own.Theme()} // which spares decoding it again
	l.Change(library.Settings{Theme: slot.Setting()})
	return nil
}

// RemoveTheme empties a slot, and goes over to the edition's theme or the system's.
func (l *Looks) RemoveTheme(slot library.ThemeSlot) {
	l.Library.SetTheme(slot, nil)
	setting := library.Auto
	if l.words.Edition.HasLook() {
		setting = OfEdition
	}
	l.Change(library.Settings{Theme: setting})
}
