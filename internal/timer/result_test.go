package timer

import (
	"testing"
	"time"
)

func TestResultsAreCutNotRounded(t *testing.T) {
	for want, solve := range map[string]Solve{
		"0.05":     {MS: 59},
		"12.67":    {MS: 12678},
		"1:01.99":  {MS: 59999, Penalty: PlusTwo},
		"10:00.00": {MS: 600009},
		"10:01.00": {MS: 601990},
		"DNF":      {MS: 9000, Penalty: DNF},
	} {
		if got := solve.Result().String(); got != want {
			t.Errorf("%+v gives %s, want %s", solve, got, want)
		}
	}
}

func TestAverage(t *testing.T) {
	const dnf = Unfinished
	for name, test := range map[string]struct {
		results []Result
		want    Result
	}{
		"too few":              {[]Result{1, 2, 3, 4}, NoResult},
		"drops best and worst": {[]Result{100, 1000, 1100, 1200, 9000}, 1100},
		"takes the last five":  {[]Result{dnf, dnf, 100, 1000, 1100, 1200, 9000}, 1100},
		"rounds down":          {[]Result{1, 1000, 1000, 1001, 9000}, 1000},
		"rounds up":            {[]Result{1, 1000, 1001, 1001, 9000}, 1001},
		"one DNF is the worst": {[]Result{dnf, 1000, 1100, 1200, 1300}, 1200},
		"two DNFs":             {[]Result{dnf, 1000, dnf, 1200, 1300}, dnf},
		"past ten minutes":     {[]Result{1, 60100, 60200, 60200, 90000}, 60200},
	} {
		if got := Average(test.results, 5); got != test.want {
			t.Errorf("%s: got %d, want %d", name, got, test.want)
		}
	}
	halfway := []Result{1, 9000, 1005, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000}
	if got := Average(halfway, 12); got != 1001 {
		t.Errorf("a mean of 10.005 gives %v, want 10.01", got)
	}
}

func TestStandingsCutSinglesBeforeAveraging(t *testing.T) {
	each, best := Standings([]Solve{{MS: 10009}, {MS: 10009}, {MS: 10009}, {MS: 8000}, {MS: 20000}, {Penalty: DNF}, {Penalty: DNF}})
	if want := (Standing{800, 1000, NoResult}); best != want {
		t.Errorf("best is %v, want %v", best, want)
	}
	if want := (Standing{Unfinished, Unfinished, NoResult}); each[6] != want {
		t.Errorf("the last is %v, want %v", each[6], want)
	}
}

func TestInspectionPenalty(t *testing.T) {
	for ms, want := range map[time.Duration]Penalty{0: NoPenalty, 14999: NoPenalty, 15000: PlusTwo, 16999: PlusTwo, 17000: DNF} {
		if got := InspectionPenalty(ms * time.Millisecond); got != want {
			t.Errorf("%d ms gives %q, want %q", ms, got, want)
		}
	}
}
