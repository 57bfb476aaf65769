//go:build e2e

package app

// underTest adds the command "screen" to the control protocol.
const underTest = true
