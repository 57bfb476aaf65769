package looks

import (
	"cmp"

	"twenty48/internal/play"
	"twenty48/internal/ui/theme"
)

// FromFlag names the theme whose file a flag has given for this run. It is never stored.
const FromFlag = "file"

// Named is a theme on offer.
type Named struct {
	Setting string // the value of [play.Settings.Theme] that chooses it
	Name    string // as its file has it, or ""
}

// openTheme is an own theme with its pictures decoded. Only one is held at a time.
type openTheme struct {
	slot  play.ThemeSlot
	own   theme.Own
	theme *theme.Theme // nil if the slot is empty, or its file cannot be used
}

// Theme returns the theme in force.
func (l *Looks) Theme() *theme.Theme {
	name, system := l.Settings().Theme, "light"
	if l.System.Dark {
		system = "dark"
	}
	return cmp.Or(l.Preview, l.named(name), l.named(system))
}

// named returns the theme that a setting chooses, or nil.
func (l *Looks) named(setting string) *theme.Theme {
	if slot, isOwn := play.SlotChosenBy(setting); isOwn {
		return l.open(slot).theme
	}
	if setting == FromFlag {
		return l.fromFlag
	}
	if l.builtIn == nil {
		l.builtIn = map[string]*theme.Theme{}
	}
	if _, known := l.builtIn[setting]; !known {
		l.builtIn[setting] = theme.BuiltIn(setting)
	}
	return l.builtIn[setting]
}

func (l *Looks) open(slot play.ThemeSlot) *openTheme {
	if l.opened != nil && l.opened.slot == slot {
		return l.opened
	}
	l.opened = &openTheme{slot: slot}
	if file := l.Library.OwnTheme(slot); len(file) > 0 {
		own, err := theme.Parse(file, theme.Pictures{Decode: l.DecodePicture})
		if err != nil {
			l.Notices.Warn(l.Words.T("Your own theme cannot be used."), err)
			return l.opened
		}
		l.opened.own, l.opened.theme = own, own.Theme()
	}
	return l.opened
}

// OwnTheme returns the theme in a slot. It is blank if there is none that can be used.
func (l *Looks) OwnTheme(slot play.ThemeSlot) theme.Own { return l.open(slot).own }

// OwnThemes lists the player's themes, and the one from a flag.
func (l *Looks) OwnThemes() []Named {
	if l.listed != nil {
		return l.listed
	}
	l.listed = []Named{}
	for slot := range play.ThemeSlot(play.MaxThemes) {
		if file := l.Library.OwnTheme(slot); len(file) > 0 {
			l.listed = append(l.listed, Named{slot.Setting(), theme.NameIn(file)})
		}
	}
	if l.fromFlag != nil {
		l.listed = append(l.listed, Named{FromFlag, l.fromFlag.Name})
	}
	return l.listed
}

// AddTheme keeps a theme beside the player's others, unless it is among them, and goes over to it.
func (l *Looks) AddTheme(own theme.Own) error {
	file, err := own.File()
	if err != nil {
		return err
	}
	slot, err := l.Library.SlotForTheme(file)
	if err != nil {
		return err
	}
	return l.KeepTheme(slot, own)
}

// KeepTheme keeps a theme in place of the one in a slot, and goes over to it.
func (l *Looks) KeepTheme(slot play.ThemeSlot, own theme.Own) error {
	file, err := own.File()
	if err != nil {
		return err
	}
	l.Library.SetOwnTheme(slot, file)
	l.opened, l.listed = &openTheme{slot, own, own.Theme()}, nil
	l.Change(play.Settings{Theme: slot.Setting()})
	return nil
}

// RemoveTheme empties a slot, and goes over to the system's theme.
func (l *Looks) RemoveTheme(slot play.ThemeSlot) {
	l.Library.SetOwnTheme(slot, nil)
	l.Change(play.Settings{Theme: play.Auto})
	l.RereadThemes()
}

// RereadThemes forgets what it has read of the player's themes.
func (l *Looks) RereadThemes() { l.opened, l.listed = nil, nil }
