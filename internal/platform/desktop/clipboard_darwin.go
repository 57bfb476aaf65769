package desktop

// findClipboardTool sets the locale: a program started from the Finder has none,
// and then these tools do not speak UTF-8.
func findClipboardTool() (clipboardTool, error) {
	return clipboardTool{
		write: []string{"/usr/bin/env", "LC_ALL=en_US.UTF-8", "pbcopy"},
		read:  []string{"/usr/bin/env", "LC_ALL=en_US.UTF-8", "pbpaste"},
	}, nil
}
