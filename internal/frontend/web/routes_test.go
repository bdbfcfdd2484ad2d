package web

import (
	"net/http"
	"testing"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/timer"
)

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	s := newSite(t)
	turned := after(t, 3, "R").Spell(api.Scheme)
	for _, test := range [][3]string{
		{"check", `{`, "request"},
		{"check", `{"colors":"WWW"}`, "length"},
		{"check", `{"colors":"<b>"}`, "letter"},
		{"check", `{"size":3,"moves":"R Q"}`, "notation"},
		{"solve", `{"colors":"?` + turned[1:] + `"}`, "letter"},
		{"solve", `{"colors":"` + turned + `","method":"magic"}`, "usage"},
		{"solve", `{"colors":"` + turned + `","method":"beginner","first":"Q"}`, "usage"},
		{"scramble", `{"size":5}`, "request"},
		{"scramble", `{"step":"none"}`, "request"},
		{"cstimer", `shopping list`, "times"},
	} {
		s.request("POST", "/api/v1/"+test[0], test[1]).refuses(t, http.StatusBadRequest, test[2])
	}
}

func TestRoutesAnswerInJSON(t *testing.T) {
	s := newSite(t)
	checked := ask[api.CheckReply](s, "POST", "check", `{"size":3,"moves":"R U"}`)
	solved := ask[reply.Solution](s, "POST", "solve", `{"colors":"`+checked.Colors+`"}`)
	if !checked.Solvable || solved.Solution != "U' R'" {
		t.Errorf("got %+v and %+v", checked, solved)
	}
	if drawn := ask[api.ScrambleReply](s, "POST", "scramble", `{"size":2}`); after(t, 2, drawn.Scramble.Scramble).Spell(api.Scheme) != drawn.Colors {
		t.Errorf("got %+v", drawn)
	}
	if listed := ask[api.CatalogReply](s, "GET", "catalog", ""); len(listed.Courses[0].Steps) == 0 {
		t.Errorf("got %+v", listed)
	}
	for _, route := range []string{"times?size=five", "cstimer?size=5", "cstimer?format=xml"} {
		s.request("GET", "/api/v1/"+route, "").refuses(t, http.StatusBadRequest, "request")
	}
}

func TestTimesFollowTheRulesAndSurviveExport(t *testing.T) {
	s := newSite(t)
	for id, body := range map[string]string{
		"a": `{"size":3,"date":1,"ms":10009}`,
		"b": `{"size":3,"date":2,"ms":9000,"inspection_ms":15000}`,
		"c": `{"size":3,"date":3,"ms":5000,"inspection_ms":17000}`,
		"d": `{"size":3,"date":4,"ms":8000}`,
		"e": `{"size":3,"date":5,"ms":13000}`,
		"f": `{"size":2,"date":6,"ms":3000}`,
		"g": `{"size":3,"date":7,"ms":1000}`,
	} {
		ask[struct{}](s, "PUT", "times/"+id, body)
	}
	ask[struct{}](s, "PATCH", "times/e", `{"penalty":"+2"}`)
	ask[struct{}](s, "DELETE", "times/g", "")
	s.request("PATCH", "/api/v1/times/g", `{}`).refuses(t, http.StatusNotFound, "not_found")

	other := newSite(t)
	if got := ask[timer.Report](other, "POST", "cstimer", s.request("GET", "/api/v1/cstimer", "").body); got.Added != 6 {
		t.Errorf("importing the export gives %+v", got)
	}
	if got := ask[timer.Report](other, "POST", "cstimer", s.request("GET", "/api/v1/cstimer?format=csv", "").body); got.Known != 5 {
		t.Errorf("importing the same as CSV gives %+v", got)
	}
	if got, want := ask[api.TimesReply](other, "GET", "times?size=3", "").Best, (api.Standing{Single: "8.00", Mo3: "DNF", Ao5: "12.00"}); got != want {
		t.Errorf("the best are %+v, want %+v", got, want)
	}
}
