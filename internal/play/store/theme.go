package store

const themeName = "theme"

// Theme implements [play.Storage].
func (s *Store) Theme() (file []byte) {
	s.mu.Lock()
	waiting := s.pending[key{instance: s.options.Instance, theme: true}]
	s.mu.Unlock()
	if waiting != nil {
		return *waiting.theme
	}
	_ = s.locked(func(saved *saves) error { // read reports a damaged file
		return saved.read(themeName, func(body []byte) error {
			file = body
			return nil
		})
	})
	return file
}

// SaveTheme implements [play.Storage]. A theme is too large for the journal.
func (s *Store) SaveTheme(file []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enqueue(&change{theme: &file})
}

func (saved *saves) changeTheme(file []byte) error {
	if len(file) == 0 {
		return saved.remove(themeName)
	}
	return saved.write(themeName, file, true)
}
