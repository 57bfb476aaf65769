package bench

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"twenty48/e2e/harness"
)

const (
	// settling lets the first animation end and the browser finish compiling.
	settling = 8 * time.Second
	watching = 20 * time.Second
)

func BenchmarkIdleWindow(b *testing.B) {
	compare(b, "%core", func(b *testing.B, c contender) float64 {
		pid := c.window(b).PID()
		return idlePercent(func() time.Duration { return processCPUTime(b, pid) })
	})
}

func BenchmarkIdleBrowser(b *testing.B) {
	compare(b, "%core", func(b *testing.B, c contender) float64 {
		browser := harness.NewBrowser(b)
		c.openIn(b, browser.NewTab(harness.Laptop()))
		return idlePercent(browser.CPUTime)
	})
}

// idlePercent returns the share of one core that is used while nobody plays.
func idlePercent(cpuTime func() time.Duration) float64 {
	time.Sleep(settling)
	before, began := cpuTime(), time.Now()
	time.Sleep(watching)
	return 100 * (cpuTime() - before).Seconds() / time.Since(began).Seconds()
}

// processCPUTime returns the time that a process, and the children that it has
// waited for, have run. It needs Linux.
func processCPUTime(b *testing.B, pid int) time.Duration {
	const clockTick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	must(b, err)
	// After the name in parentheses come eleven fields, then the four times.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	var total time.Duration
	for _, field := range fields[11:15] {
		ticks, err := strconv.Atoi(field)
		must(b, err)
		total += time.Duration(ticks) * clockTick
	}
	return total
}
