package bench

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"twenty48/e2e/harness"
)

// openHint is a question that takes the AI all the time that it is given.
const openHint = "hint 2,4,8,16/0,2,32,64/0,0,4,128/0,0,2,256"

// BenchmarkWorkerGap reports the longest time for which the worker kept from its
// event loop, in each stage of its life. The rule is 50 ms.
func BenchmarkWorkerGap(b *testing.B) {
	site := rig.Site(b)
	site.Intercept(".js", func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		name := path.Base(r.URL.Path)
		if !strings.HasPrefix(name, "worker") {
			files.ServeHTTP(w, r)
			return
		}
		script, err := os.ReadFile(filepath.Join(site.Dir, "parts", name))
		if err != nil {
			b.Error(err)
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, timeTurns+string(script)) // a failure shows in the page
	})
	tab := harness.NewBrowser(b).NewTab(harness.Laptop())
	tab.Open(site.URL + "?think=200ms")
	tab.Exec(askTurns)
	time.Sleep(settling)

	tab.Send(openHint)
	gaps := harness.Eval[[]float64](tab, `endStage()`)
	for range 10 {
		tab.Send(openHint)
	}
	gaps = append(gaps, harness.Eval[[]float64](tab, `endStage()`)...)
	for i, stage := range []string{"starting", "loading", "searching"} {
		b.ReportMetric(gaps[i], "ms-"+stage)
	}
	b.ReportMetric(0, "ns/op")
}

// timeTurns goes before the worker's script. The first stage ends by itself, at
// the first turn after the program has started.
const timeTurns = `{
  const gaps = [0], channel = new BroadcastChannel("turns");
  let last = performance.now(), started = false;
  const turn = () => {
    const now = performance.now();
    gaps.push(Math.max(gaps.pop(), now - last));
    last = now;
    if (started) gaps.push(0);
    started = false;
  };
  setInterval(turn, 1);
  const post = postMessage;
  self.postMessage = (message) => { started ||= message.started; post(message); };
  channel.onmessage = () => { turn(); channel.postMessage(gaps.splice(0, gaps.length, 0)); };
}`

const askTurns = `window.endStage = () => new Promise((resolve) => {
  const channel = new BroadcastChannel("turns");
  channel.onmessage = ({ data }) => { channel.close(); resolve(data); };
  channel.postMessage(null);
})`

// BenchmarkPageGap reports the page's longest frame and longest task during the same
// play: with no AI, while the AI starts, and while it thinks without a break. The
// browser tells only of tasks over 50 ms.
func BenchmarkPageGap(b *testing.B) {
	model := harness.NewModel(b, 8, 1)
	tab := harness.NewBrowser(b).NewTab(harness.Laptop())
	tab.Open(rig.Site(b).URL + model.Query() + "&think=200ms")
	play := func() {
		tab.PressEvery(150*time.Millisecond, harness.Arrows(model.Wander(20))...)
		tab.Await(model.State())
	}
	play() // the browser compiles code when it first runs
	time.Sleep(settling)

	var alone float64
	for _, stage := range []string{"alone", "starting", "thinking"} {
		tab.Exec(timeFrames)
		if stage != "alone" {
			tab.Exec(fmt.Sprintf(`window.asking = (async () => { while (timing) await twenty48.send(%q); })(); null`, openHint))
		}
		play()
		longest := harness.Eval[struct{ Frame, Task float64 }](tab, `stopTiming()`)
		b.ReportMetric(longest.Frame, "ms-frame-"+stage)
		b.ReportMetric(longest.Task, "ms-task-"+stage)
		if stage == "alone" {
			alone = longest.Frame
		} else {
			b.ReportMetric(longest.Frame/alone, stage+"/alone")
		}
	}
	b.ReportMetric(0, "ns/op")
}

const timeFrames = `{
  const longest = { Frame: 0, Task: 0 };
  const tasks = new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest.Task = Math.max(longest.Task, task.duration);
  });
  tasks.observe({ type: "longtask" });
  let last;
  const frame = (now) => {
    longest.Frame = Math.max(longest.Frame, now - (last ?? now));
    last = now;
    if (timing) requestAnimationFrame(frame);
  };
  window.timing = true;
  requestAnimationFrame(frame);
  window.stopTiming = async () => { timing = false; await window.asking; tasks.disconnect(); return longest; };
}`
