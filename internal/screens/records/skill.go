package records

import (
	"twenty48/internal/coach"
	"twenty48/internal/play"
	"twenty48/internal/screens/explain"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// skillPanel charts the skill in the latest of the games that have been reviewed.
func (s *Screen) skillPanel(games []play.Summary) *ui.Node {
	const mostPoints, recent = 80, 5
	w := s.Words
	var reviewed []play.Summary
	var values []float64
	for _, game := range games {
		if skill, known := s.Session.Library().Skill(game.ID); known {
			reviewed, values = append(reviewed, game), append(values, float64(skill)/play.MaxSkill)
		}
	}
	if len(values) == 0 {
		return widget.Panel(w.T("Skill"), "", widget.Note(w.T("Review a game to see your skill here.")))
	}
	first := max(0, len(values)-mostPoints)
	latest := values[max(0, len(values)-recent):]
	var sum float64
	for _, value := range latest {
		sum += value
	}
	skill, zone := coach.Skill(play.MaxSkill*sum/float64(len(latest))+0.5), s.Now().Location()
	line := &ui.Node{ID: "skill-chart", Chart: &ui.Chart{Values: values[first:]}}
	return widget.Panel(w.T("Skill"), play.Dotted(w.Number(int64(skill)), explain.Level(w, skill.Level())),
		s.axes(line, w.Number(play.MaxSkill), reviewed[first].Date(w, zone), reviewed[len(reviewed)-1].Date(w, zone)),
		widget.Note(w.N("The figure is from your {0} reviewed game.|The figure is the average of your last {0} reviewed games.", len(latest))))
}
