package learn

import (
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Lessons is the list of lessons.
type Lessons struct {
	Stack    *screens.Stack
	Words    *words.Words
	Notices  *notice.Notices
	Library  *play.Library
	Material *Material
	Board    Board
}

// OpenFirst goes straight to the first lesson.
func (l Lessons) OpenFirst() { l.Material.whenLoaded(func() { l.begin(0) }) }

func (l Lessons) open() { l.Material.whenLoaded(func() { l.Stack.Open(&l) }) }

func (l Lessons) begin(number int) {
	l.Library.Learn(play.Learning{Begun: true})
	screen := &lessonScreen{lessons: l, board: l.Board}
	l.Stack.Open(screen)
	screen.start(number)
}

func (l Lessons) passed(number int) bool {
	return l.Library.Learning().Lessons[string(l.Material.lessons[number].Rule)]
}

func (l Lessons) summary() string {
	var passed int64
	for number := range l.Material.lessons {
		if l.passed(number) {
			passed++
		}
	}
	w := l.Words
	if passed == 0 {
		return w.T("From the first swipe to 2048.")
	}
	return w.T("{0} of {1} passed", w.Number(passed), w.Number(int64(len(l.Material.lessons))))
}

// Build implements [screens.Screen]. The first lesson that is not passed stands out.
func (l *Lessons) Build(frame *widget.Frame) *ui.Node {
	w, hasNext := l.Words, false
	var rows []*ui.Node
	for number, lesson := range l.Material.lessons {
		row := widget.Entry("lesson-"+string(lesson.Rule), w.FromData(lesson.Title), ui.IconPlay, func() { l.begin(number) })
		switch {
		case l.passed(number):
			row = widget.Entry(row.ID, row.Label, ui.IconCheck, row.Action)
			row.Help = w.T("Passed")
		case !hasNext:
			hasNext = true
			widget.FocusedFirst(widget.Primary(row))
		}
		rows = append(rows, row)
	}
	return frame.Page(w.T("Lessons"), rows...)
}
