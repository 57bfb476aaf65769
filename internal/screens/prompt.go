package screens

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// textAsker is a [Host] with a text field of its own, and so with the system's
// keyboards and input methods.
type textAsker interface {
	AskText(title, value string, done func(text string, ok bool))
}

// askText lets the player edit a line. Take refuses it by returning an error.
func (s *Stack) askText(title, value string, take func(text string) error) {
	if s.device == ui.Gamepad { // it could neither fill in a field of the system's nor close it
		s.tell(s.T("To type, choose this with a keyboard, a mouse or a finger."))
		return
	}
	accepted := func(text string) bool {
		err := take(strings.TrimSpace(text))
		if err != nil {
			s.warn(s.T("That cannot be used."), err)
		}
		return err == nil
	}
	host, hasField := s.Host.(textAsker)
	if !hasField {
		s.open(&promptScreen{Stack: s, title: title, value: value, selected: true, accepted: accepted})
		return
	}
	host.AskText(title, value, func(text string, ok bool) {
		if ok {
			accepted(text)
		}
	})
}

// field shows a value that the player can edit.
func (s *Stack) field(id, name, value string, edit func()) *ui.Node {
	shown := grow(text(s.legible(value), bodySize, theme.Text))
	return pressable(id, name+": "+value, edit, chip(row(gap, shown, icon(ui.IconPencil, theme.SoftText)), ui.Pad(14, 8)))
}

// Typing reports whether keys should give letters instead of moves.
func (s *Stack) Typing() bool {
	_, typing := s.top().screen.(*promptScreen)
	return typing
}

// promptScreen is the text field of a window.
type promptScreen struct {
	*Stack
	title, value string
	selected     bool // the first letter typed replaces the value
	accepted     func(text string) bool
}

func (p *promptScreen) handle(intent ui.Intent) bool {
	switch intent.Kind {
	case ui.Type:
		p.add(string(rune(intent.Number)))
	case ui.Erase:
		p.add("")
		_, last := utf8.DecodeLastRuneInString(p.value)
		p.value = p.value[:len(p.value)-last]
	case ui.Go:
		p.selected = false
		return false
	case ui.Paste:
		p.Host.Paste(func(file ui.File, err error) {
			if err != nil {
				p.warn(p.T("That cannot be used."), err)
				return
			}
			p.add(string(file.Data))
		})
	default:
		return false
	}
	return true
}

func (p *promptScreen) add(text string) {
	const longest = 200
	if p.selected {
		p.value, p.selected = "", false
	}
	room := longest - utf8.RuneCountInString(p.value)
	for _, char := range text {
		if room > 0 && !unicode.IsControl(char) {
			p.value, room = p.value+string(char), room-1
		}
	}
}

func (p *promptScreen) build() *ui.Node {
	words := text(p.legible(p.value), 17, theme.Text)
	caret := &ui.Node{Fill: theme.Accent, Box: ui.Box{Width: 2, MinHeight: 22}}
	if p.selected {
		words.Fill, words.Opacity, words.Radius = theme.Accent, 0.25, 3
	}
	line := chip(row(1, words, caret), ui.Pad(14, 11))
	p.focusAtFirst("accept")
	return p.page(p.title, line,
		evenRow(button("cancel", p.T("Cancel"), p.close), primary(button("accept", p.T("OK"), func() {
			if p.accepted(p.value) {
				p.close()
			}
		}))))
}
