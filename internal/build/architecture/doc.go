// Package architecture holds no code, only the tests that say which package
// may depend on which. The rules are in rules_test.go. They also type-check
// the builds for phones, which no compiler at hand can make, and check that
// what the README and the docs name exists and that a player's errors can be
// translated.
//
// The tests ask the go command for the imports, which the test cache cannot
// see: run them with -count=1, as `make imports` does.
package architecture
