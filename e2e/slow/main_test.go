// Package slow holds the end-to-end tests that take minutes or need large
// programs. `make slow` runs them; see docs/testing.md.
package slow

import (
	"testing"

	"twenty48/e2e/harness"
)

var rig = new(harness.Rig)

func TestMain(m *testing.M) { rig.Main(m) }

// seed deals a 4x4 game in which four rounds of the compass are all legal moves.
const seed = 3
