package mirror

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/ui"
)

func text(role ui.Role, value string) *ui.Node {
	return &ui.Node{Role: role, Text: &ui.Text{Value: value}}
}

func node(role ui.Role, id string, children ...*ui.Node) *ui.Node {
	return &ui.Node{Role: role, ID: id, Children: children}
}

func describe(focused string, children ...*ui.Node) Page {
	scene := ui.Scene{Root: node(ui.RoleNone, "", children...), Viewport: ui.Viewport{Scale: 2}, Focused: focused}
	return Describe(&scene, ui.Speech{}, func(tile core.Tile) string {
		if tile == 0 {
			return "empty"
		}
		return tile.String()
	})
}

func wantElements(t *testing.T, parent *Element, want ...string) {
	t.Helper()
	var got []string
	for _, e := range parent.Children {
		got = append(got, fmt.Sprint(e.Kind, " ", e.Label))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAReaderGetsWordsAndControlsButNoDecoration(t *testing.T) {
	icon := node(ui.RoleButton, "back", text(ui.RoleNone, "←"))
	icon.Label = "Back"
	group := node(ui.RoleGroup, "", node(ui.RoleRadio, "dark", text(ui.RoleNone, "Dark")))
	group.Label = "Theme"
	page := describe("", node(ui.RoleNone, "", icon, text(ui.RoleHeading, "Settings")), text(ui.RoleHeading, "Looks"), group,
		node(ui.RoleButton, "size", text(ui.RoleText, "Size"), text(ui.RoleText, "4×4")),
		text(ui.RoleNone, "decoration"), node(ui.RoleImage, ""), node(ui.RoleStatus, ""))
	wantElements(t, page.Root, "button Back", "title Settings", "heading Looks", "group Theme", "button Size 4×4", "status ")
	wantElements(t, page.Root.Children[3], "choice Dark")
	if page.Root.Label != "Settings" {
		t.Errorf("the screen is called %q", page.Root.Label)
	}
}

func board(t *testing.T) *ui.Node {
	tiles, err := core.ParseBoard("2,0,0/0,0,128")
	if err != nil {
		t.Fatal(err)
	}
	return &ui.Node{ID: "board", Role: ui.RoleBoard, Label: "Board", Board: &ui.BoardView{Board: tiles}}
}

func TestABoardIsAGridOfWords(t *testing.T) {
	got := describe("", board(t)).Root.Children[0].Cells
	if want := [][]string{{"2", "empty", "empty"}, {"empty", "empty", "128"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheFocusAlwaysHasAPlace(t *testing.T) {
	title, undo := text(ui.RoleHeading, "2048"), node(ui.RoleButton, "undo", text(ui.RoleNone, "Undo"))
	title.ID = "title"
	for want, page := range map[string]Page{
		"undo":  describe("undo", title, undo, board(t)),
		"board": describe("gone", title, undo, board(t)),
		"title": describe("", undo, title),
	} {
		if page.Focus != want {
			t.Errorf("the focus is on %q, want %q", page.Focus, want)
		}
	}
	if page := describe("", undo); page.Focus != page.Root.Key {
		t.Errorf("with no board and no title, the focus is on %q", page.Focus)
	}
}

func TestADialogIsAllThereIs(t *testing.T) {
	dialog := node(ui.RoleDialog, "", text(ui.RoleHeading, "Game over"), text(ui.RoleText, "Score 12"), text(ui.RoleText, "New best"))
	page := describe("undo", node(ui.RoleButton, "undo", text(ui.RoleNone, "Undo")), dialog)
	wantElements(t, page.Root, "title Game over", "text Score 12", "text New best")
	if page.Root.Kind != dialogKind || page.Root.Help != "Score 12. New best" || page.Focus != page.Root.Children[0].Key {
		t.Errorf("got %+v with the focus on %q", *page.Root, page.Focus)
	}
}

func TestAnElementLiesOverItsPictureInPixels(t *testing.T) {
	inside, after := text(ui.RoleText, "inside"), text(ui.RoleText, "after")
	inside.Rect, after.Rect = ui.Rect{X: 1, Y: 100, W: 30, H: 10}, ui.Rect{Y: 200, W: 5, H: 5}
	all := describe("", &ui.Node{Offset: 40, Children: []*ui.Node{inside}}, after).Root.Children
	if all[0].Box != [4]int{2, 120, 60, 20} || all[1].Box != [4]int{0, 400, 10, 10} {
		t.Errorf("the boxes are %v and %v", all[0].Box, all[1].Box)
	}
}

func TestAnElementKeepsItsKeyWhenItsWordsChange(t *testing.T) {
	before := describe("", text(ui.RoleText, "Score 0"), text(ui.RoleText, "Best 0")).Root.Children
	after := describe("", text(ui.RoleText, "Score 4"), text(ui.RoleText, "Best 4")).Root.Children
	if before[0].Key != after[0].Key || before[0].Key == before[1].Key {
		t.Errorf("the keys were %q and %q, and the first is now %q", before[0].Key, before[1].Key, after[0].Key)
	}
}
