//go:build !windows && !js

package desktop

// JoinConsole does nothing: only on Windows can a program start without its terminal.
func JoinConsole() {}
