//go:build unix && !darwin

package desktop

import (
	"os"
	"os/exec"

	"twenty48/internal/problem"
)

var errNoClipboard = problem.New("the clipboard needs a program: install wl-clipboard, xclip or xsel")

func findClipboardTool() (clipboardTool, error) {
	switch {
	case os.Getenv("WAYLAND_DISPLAY") != "" && isInstalled("wl-copy") && isInstalled("wl-paste"):
		return clipboardTool{
			write: []string{"wl-copy", "--type", "text/plain;charset=utf-8"},
			read:  []string{"wl-paste", "--no-newline", "--type", "text"},
		}, nil
	case isInstalled("xclip"):
		return clipboardTool{
			write: []string{"xclip", "-selection", "clipboard", "-in"},
			read:  []string{"xclip", "-selection", "clipboard", "-out"},
		}, nil
	case isInstalled("xsel"):
		return clipboardTool{
			write: []string{"xsel", "--clipboard", "--input"},
			read:  []string{"xsel", "--clipboard", "--output"},
		}, nil
	}
	return clipboardTool{}, errNoClipboard
}

func isInstalled(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
