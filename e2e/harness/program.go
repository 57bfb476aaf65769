package harness

import "testing"

// Program returns a function that builds some other program, once, and gives its
// path. The command is the go command's, run in the game's module, with OUT
// standing for that path.
func (r *Rig) Program(name string, env []string, command string) func(testing.TB) string {
	build := r.made(name, env, command)
	return func(tb testing.TB) string {
		tb.Helper()
		return built(tb, build)
	}
}

// Ask gives any program in a window one line, and returns the line that answers it.
func (w *Window) Ask(line string) string {
	w.tb.Helper()
	return w.Process.ask(line)
}
