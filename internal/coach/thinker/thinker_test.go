package thinker_test

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"twenty48/ai"
	"twenty48/ai/shipped"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/problem"
)

var errNoModel = problem.New("no model here")

// owner keeps what is posted until the test is ready for it.
type owner struct {
	mu     sync.Mutex
	posted []func()
}

func (o *owner) post(f func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.posted = append(o.posted, f)
}

// settle lets the background come to rest, and runs what it has posted.
func (o *owner) settle() (count int) {
	synctest.Wait()
	o.mu.Lock()
	posted := o.posted
	o.posted = nil
	o.mu.Unlock()
	for _, f := range posted {
		f()
	}
	return len(posted)
}

type maker func(thinker.PoolOptions) *thinker.Thinker

// bothWays runs a test with the pool at hand, and with it behind a worker's messages.
func bothWays(t *testing.T, test func(t *testing.T, o *owner, newThinker maker)) {
	for name, connect := range map[string]func(func(func()), thinker.PoolOptions) *thinker.Thinker{
		"local": thinker.NewLocal, "remote": newRemote,
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				o := new(owner)
				test(t, o, func(options thinker.PoolOptions) *thinker.Thinker { return connect(o.post, options) })
			})
		})
	}
}

func newRemote(post func(func()), options thinker.PoolOptions) *thinker.Thinker {
	return thinker.NewRemote(post, func(worker *thinker.Worker) func([]byte) {
		worker.Started()
		return thinker.Serve(options, worker.Receive)
	})
}

// request asks about the first boards of a game.
func request(side, boards, depth int) thinker.Request {
	game, _ := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: side, Cols: side}), Seed: 1})
	r := thinker.Request{Deal: core.Rules{FourChance: 0.3}.Deal(), Limit: ai.Limit{Depth: depth}}
	for d := 0; len(r.Boards) < boards; d++ {
		if game.Move(core.Directions()[d%4], nil).Moved {
			r.Boards = append(r.Boards, game.State().Board)
		}
	}
	return r
}

// collect gathers answers, and checks that they come in order.
func collect(t *testing.T, into *[]ai.Advice) func(int, []ai.Advice) {
	return func(first int, advice []ai.Advice) {
		if first != len(*into) {
			t.Errorf("a run starts at %d, want %d", first, len(*into))
		}
		*into = append(*into, advice...)
	}
}

func expected(t *testing.T, model *ai.Model, r thinker.Request) (advice []ai.Advice) {
	player := ai.NewPlayer(ai.Options{Model: model})
	for _, board := range r.Boards {
		advice = append(advice, player.AdviseUnder(t.Context(), board, r.Deal, r.Limit))
	}
	return advice
}

func TestOtherSizesAreRatedInOrderWithoutTheModel(t *testing.T) {
	bothWays(t, func(t *testing.T, o *owner, newThinker maker) {
		var got []ai.Advice
		r := request(5, 20, 2)
		newThinker(thinker.PoolOptions{Cores: 3}).Think(r, collect(t, &got)) // with no Load to call
		o.settle()
		if !slices.Equal(got, expected(t, nil, r)) {
			t.Errorf("got %v", got)
		}
	})
}

func TestOnlyItsOwnSizeWaitsForTheModel(t *testing.T) {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		t.Fatal(err)
	}
	bothWays(t, func(t *testing.T, o *owner, newThinker maker) {
		arrived, loads := make(chan struct{}), 0
		th := newThinker(thinker.PoolOptions{Load: func(_ core.Size, progress func(float64)) (*ai.Model, error) {
			loads++
			progress(0.5)
			<-arrived
			return model, nil
		}})
		var four, five []ai.Advice
		r := request(4, 3, 2)
		th.Think(r, collect(t, &four))
		th.Think(r, func(int, []ai.Advice) {})
		th.Think(request(5, 1, 1), collect(t, &five))
		posted := o.settle()
		if s := th.Status(); !s.Loading || s.Progress < 0.5 || s.Progress >= 1 || posted < 3 || len(four) != 0 || len(five) != 1 {
			t.Errorf("while loading: %+v, %d posted, %d and %d answers", s, posted, len(four), len(five))
		}
		close(arrived)
		o.settle()
		if th.Status() != (thinker.Status{}) || loads != 1 || !slices.Equal(four, expected(t, model, r)) {
			t.Errorf("after %d loads: %+v, %v", loads, th.Status(), four)
		}
	})
}

func TestEachSizeGetsItsOwnModelAndOneIsHeldAtATime(t *testing.T) {
	load := func(size core.Size) (*ai.Model, error) { return ai.LoadModel(shipped.FileFor(size), nil) }
	bothWays(t, func(t *testing.T, _ *owner, newThinker maker) {
		var loaded []string
		th := newThinker(thinker.PoolOptions{Cores: 2, Load: func(size core.Size, _ func(float64)) (*ai.Model, error) {
			loaded = append(loaded, size.String())
			return load(size)
		}})
		for _, text := range []string{"2,4,0,0/64,8,2,0", "2,4/8,0/16,2/32,0", "2,0/0,4", "2,4,0/64,8,2/0,0,0", "2,4,0,0/64,8,2,0"} {
			board, err := core.ParseBoard(text)
			if err != nil {
				t.Fatal(err)
			}
			model, _ := load(board.Size()) // 2x2 has none
			r := thinker.Request{Boards: []core.Board{board}, Deal: core.Rules{FourChance: 0.1}.Deal(), Limit: ai.Limit{Work: 500}}
			if got, err := th.Advise(board, r.Deal, r.Limit); err != nil || got != expected(t, model, r)[0] {
				t.Errorf("%s: got %v, %v", text, got, err)
			}
		}
		if want := []string{"2x4", "3x3", "2x4"}; !slices.Equal(loaded, want) {
			t.Errorf("it loaded %v, want %v", loaded, want)
		}
	})
}

func TestTheEndgameIsLoadedOnlyForItsBoardsAndTheModelAnswersWithoutIt(t *testing.T) {
	model, err := ai.LoadModel(shipped.File(), nil)
	if err != nil {
		t.Fatal(err)
	}
	whole, err := model.WithEndgame(shipped.Endgame(), nil)
	if err != nil {
		t.Fatal(err)
	}
	bothWays(t, func(t *testing.T, _ *owner, newThinker maker) {
		var seconds atomic.Int64
		loads := 0
		th := newThinker(thinker.PoolOptions{
			Load: func(core.Size, func(float64)) (*ai.Model, error) { return model, nil },
			LoadEndgame: func(*ai.Model, func(float64)) (*ai.Model, error) {
				if loads++; loads == 1 {
					return nil, errNoModel
				}
				return whole, nil
			},
			Now: func() time.Time { return time.Unix(seconds.Load(), 0) },
		})
		const early, block = "2048,1024,512,2/8,4,2,0/2,0,0,0/0,0,0,0", "16384,8192,4096,2/2048,1024,512,4/2,4,8,0/0,2,0,0"
		for _, step := range []struct {
			board string
			model *ai.Model
			loads int
		}{{early, model, 0}, {block, model, 1}, {block, whole, 2}, {early, model, 2}, {block, whole, 2}} {
			board, _ := core.ParseBoard(step.board)
			r := thinker.Request{Boards: []core.Board{board}, Deal: core.Classic(board.Size()).Deal(), Limit: ai.Limit{Work: 200}}
			if got, err := th.Advise(board, r.Deal, r.Limit); err != nil || got != expected(t, step.model, r)[0] || loads != step.loads {
				t.Errorf("%s: got %v, %v after %d loads", step.board, got, err, loads)
			}
			seconds.Add(60)
		}
	})
}

func TestMissingModelGivesTheWeakerPlayerAndRareRetries(t *testing.T) {
	bothWays(t, func(t *testing.T, _ *owner, newThinker maker) {
		var seconds atomic.Int64
		loads, r := 0, request(4, 1, 1)
		th := newThinker(thinker.PoolOptions{
			Load: func(core.Size, func(float64)) (*ai.Model, error) { loads++; return nil, errNoModel },
			Now:  func() time.Time { return time.Unix(seconds.Load(), 0) },
		})
		for _, step := range []struct{ second, loads int }{{0, 1}, {9, 1}, {10, 2}, {29, 2}, {30, 3}} {
			seconds.Store(int64(step.second))
			advice, err := th.Advise(r.Boards[0], r.Deal, r.Limit)
			s := th.Status()
			if err != nil || advice != expected(t, nil, r)[0] || loads != step.loads || s.Fault == nil || s.Broken || s.Loading {
				t.Errorf("at %d s: %v, %v, %d loads, %+v", step.second, advice, err, loads, s)
			}
		}
	})
}

func isTranslatable(value any) bool {
	_, ok := value.(problem.Translatable)
	return ok
}

func TestFaultOfTheModelCanStillBeTranslated(t *testing.T) {
	bothWays(t, func(t *testing.T, _ *owner, newThinker maker) {
		fault := problem.New("{0} of {1}: {2}", 3, "text", errNoModel)
		th := newThinker(thinker.PoolOptions{Load: func(core.Size, func(float64)) (*ai.Model, error) { return nil, fault }})
		_, err := th.Advise(request(4, 1, 1).Boards[0], core.Rules{FourChance: 0.1}.Deal(), ai.Limit{})
		got, ok := errors.AsType[problem.Translatable](th.Status().Fault)
		if err != nil || !ok || got.Error() != fault.Error() {
			t.Fatalf("got %v and the fault %v", err, th.Status().Fault)
		}
		if template, values := got.Template(); template != "{0} of {1}: {2}" || !slices.Equal(values[:2], []any{3, "text"}) || !isTranslatable(values[2]) {
			t.Errorf("got %q with %v", template, values)
		}
	})
}

func TestCancelDropsAnAnswerThatIsAlreadyPosted(t *testing.T) {
	bothWays(t, func(t *testing.T, o *owner, newThinker maker) {
		cancel := newThinker(thinker.PoolOptions{}).Think(request(5, 1, 1), func(int, []ai.Advice) { t.Error("it answered") })
		synctest.Wait()
		cancel()
		cancel()
		o.settle()
	})
}

func TestShortRequestPassesAnEndlessOneAndCancelEndsThat(t *testing.T) {
	bothWays(t, func(t *testing.T, o *owner, newThinker maker) {
		th := newThinker(thinker.PoolOptions{})
		cancel := th.Think(request(8, 2, ai.MaxDepth), func(int, []ai.Advice) { t.Error("it answered") })
		if advice, err := th.Advise(request(5, 1, 1).Boards[0], core.Rules{FourChance: 0.1}.Deal(), ai.Limit{Depth: 1}); err != nil || !advice.CanMove() {
			t.Errorf("got %v, %v", advice, err)
		}
		cancel()
		o.settle() // which would never return if the work went on
	})
}

func TestLongRequestIsAnsweredInRuns(t *testing.T) {
	var now time.Time
	var runs []int
	pool := thinker.NewPool(thinker.PoolOptions{
		Now:   func() time.Time { return now },
		Pause: func() { now = now.Add(10 * time.Millisecond) }, // once a board, at this depth
	})
	pool.Rate(t.Context(), request(5, 11, 1), func(_ int, advice []ai.Advice) { runs = append(runs, len(advice)) })
	if want := []int{1, 4, 4, 2}; !slices.Equal(runs, want) {
		t.Errorf("runs of %v, want %v", runs, want)
	}
}

func TestWorkerThatFailsEndsEveryRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var workers []*thinker.Worker
		o, board := new(owner), request(4, 1, 1).Boards[0]
		th := thinker.NewRemote(o.post, func(w *thinker.Worker) func([]byte) {
			workers = append(workers, w)
			return func([]byte) {}
		})
		if len(workers) != 0 {
			t.Error("the worker was started before it was wanted")
		}
		pending := make(chan error)
		go func() { _, err := th.Advise(board, core.Rules{FourChance: 0.1}.Deal(), ai.Limit{}); pending <- err }()
		o.settle()
		if !th.Status().Loading {
			t.Error("it is not loading")
		}
		cause := errors.New("HTTP 404")
		workers[0].Failed(cause)
		_, later := th.Advise(board, core.Rules{FourChance: 0.1}.Deal(), ai.Limit{})
		th.Think(request(4, 1, 1), func(int, []ai.Advice) { t.Error("it answered") })()
		if s := th.Status(); !errors.Is(<-pending, cause) || !errors.Is(later, cause) || !s.Broken || s.Loading || len(workers) != 1 {
			t.Errorf("got %v, %+v, %d workers", later, s, len(workers))
		}
	})
}

func TestAForkIsPlayedOutUnlessItIsCancelled(t *testing.T) {
	game, _ := core.NewGame(core.Record{Rules: core.Classic(core.Size{Rows: 2, Cols: 5}), Seed: 1})
	legal := scripted.Legal(game.State().Board)
	fork, _ := coach.NewFork(game, legal[0], legal[1])
	want := fork.PlayOut(t.Context(), ai.NewPlayer(ai.Options{}), func() {})
	bothWays(t, func(t *testing.T, o *owner, newThinker maker) {
		var got coach.PlayOuts
		th := newThinker(thinker.PoolOptions{Load: func(core.Size, func(float64)) (*ai.Model, error) { return nil, errNoModel }})
		th.PlayOut(fork, func(coach.PlayOuts) { t.Error("it answered") })()
		th.PlayOut(fork, func(outs coach.PlayOuts) { got = outs })
		o.settle()
		if got.Counts != want.Counts || got.Examples[1].Start != fork.Start.Start || !slices.Equal(got.Examples[1].Moves, want.Examples[1].Moves) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}
