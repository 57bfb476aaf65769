package store

import (
	"cmp"
	"errors"
	"slices"

	"twenty48/core"
	"twenty48/internal/library"
)

// themeChange puts a file in a slot, or empties it.
type themeChange struct {
	slot library.ThemeSlot
	file []byte
}

// Themes implements [library.Storage].
func (s *Store) Themes() (themes library.Themes, err error) {
	pending := s.pendingChanges()
	err = s.locked(func(saved *saves) (err error) {
		themes, err = saved.themes()
		return err
	})
	for _, c := range pending {
		if c.theme != nil {
			themes[c.theme.slot] = c.theme.file
		}
	}
	return themes, err
}

// AddTheme implements [library.Storage]. It chooses the slot under the lock, so that no
// other instance takes the same.
func (s *Store) AddTheme(file []byte, wanted library.ThemeSlot) (slot library.ThemeSlot, err error) {
	if err := s.Flush(); err != nil {
		return 0, err
	}
	err = s.locked(func(saved *saves) error {
		themes, err := saved.themes()
		if err != nil {
			return err
		}
		slot, err = themes.SlotFor(file, wanted)
		if err != nil || themes[slot] != nil {
			return err
		}
		return saved.write(slot.Name(), file)
	})
	return slot, err
}

// themes reads every slot. That of a later release's theme holds an empty file, which is not nil.
func (saved *saves) themes() (themes library.Themes, failure error) {
	// In a browser every read waits for another process, so the empty slots are not tried.
	prefix := library.ThemeSlot(0).Name()
	names, namesErr := saved.files.Names(prefix)
	spares, sparesErr := saved.files.Names(spareFolder + prefix)
	for slot := range library.ThemeSlot(library.MaxThemes) {
		if cmp.Or(namesErr, sparesErr) == nil && !slices.Contains(names, slot.Name()) && !slices.Contains(spares, spareFolder+slot.Name()) {
			continue
		}
		err := saved.read(slot.Name(), func(body []byte) error {
			themes[slot] = body
			return nil
		})
		if errors.Is(err, core.ErrNewerVersion) {
			themes[slot] = []byte{}
		} else {
			failure = cmp.Or(failure, unlessMissing(err))
		}
	}
	return themes, failure
}

// SaveTheme implements [library.Storage]. A theme is too large for the journal.
func (s *Store) SaveTheme(slot library.ThemeSlot, file []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enqueue(&change{theme: &themeChange{slot, file}})
}

func (saved *saves) changeTheme(c themeChange) error {
	if len(c.file) == 0 {
		return saved.remove(c.slot.Name())
	}
	return saved.write(c.slot.Name(), c.file)
}
