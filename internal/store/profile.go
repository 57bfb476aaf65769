package store

import (
	"bytes"
	"encoding/json"

	"twenty48/internal/play"
)

const profileName = "profile"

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

func (v *vault) profile() (profile play.Profile, stored []byte, err error) {
	err = v.read(profileName, func(body []byte) error {
		var decoded play.Profile
		if err := json.Unmarshal(body, &decoded); err != nil {
			return err
		}
		profile, stored = decoded, body
		return nil
	})
	return profile, stored, unlessMissing(err)
}

func (v *vault) mergeProfile(changes play.Profile) error {
	profile, stored, err := v.profile()
	if err != nil {
		return err
	}
	profile.Merge(changes)
	body, err := json.Marshal(profile)
	if err != nil || bytes.Equal(body, stored) {
		return err
	}
	return v.write(profileName, body, true)
}
