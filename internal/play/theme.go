package play

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"twenty48/internal/problem"
)

// The limits on a player's own themes, which let a backup hold them all.
const (
	MaxTheme  = 4 << 20 // bytes of one file
	MaxThemes = 12
)

// ThemeSlot is one of the places for an own theme, from 0 to [MaxThemes]-1. Slot 0 has
// the names that the first release gave its only theme.
type ThemeSlot int

// Themes has the file in each slot, or nil.
type Themes [MaxThemes][]byte

// Name returns the slot's name as a stored file and in a backup: "theme", "theme-2" and so on.
func (s ThemeSlot) Name() string { return "theme" + s.suffix() }

// Setting returns the value of [Settings.Theme] that chooses the slot: "own", "own-2" and so on.
func (s ThemeSlot) Setting() string { return "own" + s.suffix() }

func (s ThemeSlot) suffix() string {
	if s == 0 {
		return ""
	}
	return "-" + strconv.Itoa(int(s)+1)
}

// SlotChosenBy returns the slot that a value of [Settings.Theme] names, if it names one.
// It allocates nothing, since each frame asks.
func SlotChosenBy(setting string) (slot ThemeSlot, ok bool) {
	number, numbered := strings.CutPrefix(setting, "own-")
	if !numbered {
		return 0, setting == "own"
	}
	for slot := ThemeSlot(1); slot < MaxThemes; slot++ {
		if number == strconv.Itoa(int(slot)+1) {
			return slot, true
		}
	}
	return 0, false
}

// slotFor returns the slot that has a file already, or else the wanted one if it
// is free, or else the first free one.
func (t *Themes) slotFor(file []byte, wanted ThemeSlot) (ThemeSlot, error) {
	for _, content := range [][]byte{file, nil} {
		if bytes.Equal(t[wanted], content) {
			return wanted, nil
		}
		if at := slices.IndexFunc(t[:], func(held []byte) bool { return bytes.Equal(held, content) }); at >= 0 {
			return ThemeSlot(at), nil
		}
	}
	return 0, problem.New("there is room for {0} themes of your own: remove one in Settings first", MaxThemes)
}

// merge adds other themes to these, and returns the slot that each has here.
func (t *Themes) merge(others Themes) (slots [MaxThemes]ThemeSlot, err error) {
	for from, file := range others {
		if len(file) == 0 {
			continue
		}
		slots[from], err = t.slotFor(file, ThemeSlot(from))
		if err != nil {
			return slots, err
		}
		t[slots[from]] = file
	}
	return slots, nil
}

func storedThemes(storage Storage) (themes Themes) {
	for slot := range ThemeSlot(MaxThemes) {
		themes[slot] = storage.Theme(slot)
	}
	return themes
}

// OwnTheme returns the theme file in a slot, or nil. It reads storage. Do not write to the file.
func (l *Library) OwnTheme(slot ThemeSlot) []byte { return l.world.Storage.Theme(slot) }

// SlotForTheme returns the slot that has a theme file already, or else a free one; for nil
// it is always a free one. It reads storage, where another instance may have taken one.
func (l *Library) SlotForTheme(file []byte) (ThemeSlot, error) {
	themes := storedThemes(l.world.Storage)
	return themes.slotFor(file, 0)
}

// SetOwnTheme keeps a theme file in a slot; nil empties it. A file larger than
// [MaxTheme] is ignored, since no backup could hold it.
func (l *Library) SetOwnTheme(slot ThemeSlot, file []byte) {
	if len(file) <= MaxTheme {
		l.world.Storage.SaveTheme(slot, slices.Clone(file))
	}
}

// checkThemes refuses a backup whose themes cannot all be kept.
func (l *Library) checkThemes(theirs Themes) error {
	if slices.ContainsFunc(theirs[:], func(file []byte) bool { return len(file) > MaxTheme }) {
		return problem.New("the backup's theme is larger than the limit, {0} MB", MaxTheme>>20)
	}
	ours := storedThemes(l.world.Storage)
	_, err := ours.merge(theirs)
	return err
}

// mergeThemes keeps the backup's themes beside ours. It returns the backup's choice
// of theme as it is spelt here.
func (im *Import) mergeThemes() (setting string) {
	l, setting := im.library, im.backup.Profile.Settings.Theme
	before := storedThemes(l.world.Storage)
	after := before
	slots, _ := after.merge(im.backup.Themes) // checkThemes has found room
	for slot, file := range after {
		if len(file) > 0 && len(before[slot]) == 0 {
			l.SetOwnTheme(ThemeSlot(slot), file)
		}
	}
	if from, isOwn := SlotChosenBy(setting); isOwn && len(im.backup.Themes[from]) > 0 {
		return slots[from].Setting()
	}
	return setting
}
