package store

import "twenty48/internal/play"

// Profile implements [play.Storage].
func (s *Store) Profile() (profile play.Profile) {
	// Pending changes are taken first: one that lands meanwhile is merely seen twice.
	pending := s.pendingChanges()
	_ = s.locked(func(v *vault) (err error) { // what cannot be read cannot be saved either, which is news
		profile, _, err = v.profile()
		return err
	})
	for _, c := range pending {
		if c.Profile != nil {
			profile.Merge(*c.Profile)
		}
	}
	return profile
}

// SaveProfile implements [play.Storage].
func (s *Store) SaveProfile(changes play.Profile) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var merged play.Profile
	if waiting := s.pending[slot{instance: s.options.Instance}]; waiting != nil {
		merged.Merge(*waiting.Profile)
	}
	merged.Merge(changes)
	s.journal(s.enqueue(&change{Profile: &merged}))
}
