// Package architecture holds no code, only the tests that say which package
// may depend on which. The rules are in rules_test.go.
//
// The tests ask the go command for the imports, which the test cache cannot
// see: run them with -count=1, as `make imports` does.
package architecture
