//go:build unix

package desktop

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"twenty48/internal/platform"
	"twenty48/internal/problem"
)

// clipboardTimeout ends the wait for a clipboard whose owner has hung.
const clipboardTimeout = 5 * time.Second

// clipboardTool is the two commands that write and read the clipboard.
type clipboardTool struct {
	write, read []string
}

func writeClipboard(text string) error {
	tool, err := findClipboardTool()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), clipboardTimeout)
	defer cancel()
	// The tool leaves a process behind to serve the text, which would hold a pipe
	// from its output open. So it gets none.
	command := exec.CommandContext(ctx, tool.write[0], tool.write[1:]...)
	command.Stdin = strings.NewReader(text)
	if err := command.Run(); err != nil {
		return problem.New("{0} could not copy: {1}", tool.write[0], err)
	}
	return nil
}

func readClipboard(limit platform.SizeLimit) ([]byte, error) {
	tool, err := findClipboardTool()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), clipboardTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, tool.read[0], tool.read[1:]...)
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = output.Close() }) // a child of the tool may hold it open
	text, err := readAll(limit, "", output)
	if err != nil {
		cancel()
	}
	failed := command.Wait() != nil
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, problem.New("the clipboard does not answer")
	case err == nil && failed: // this is how the tools report an empty clipboard
		return nil, platform.ErrNoText
	}
	return text, err
}
