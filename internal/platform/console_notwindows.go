//go:build !windows && !js

package platform

// JoinConsole does nothing: only on Windows can a program start without its terminal.
func JoinConsole() {}
