//go:build !e2e

package app

// underTest is false in every build but that of the end-to-end tests.
const underTest = false
