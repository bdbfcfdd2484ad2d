package timer

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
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

// solvesOf makes a solve for each result.
func solvesOf(results ...Result) (solves []Solve) {
	for _, result := range results {
		if result == Unfinished {
			solves = append(solves, Solve{Penalty: DNF})
		} else {
			solves = append(solves, Solve{MS: 10 * int64(result)})
		}
	}
	return solves
}

func latest(results ...Result) Standing {
	each, _ := Standings(solvesOf(results...))
	return each[len(each)-1]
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
		if got := latest(test.results...)[Ao5]; got != test.want {
			t.Errorf("%s: got %d, want %d", name, got, test.want)
		}
	}
	halfway := []Result{1, 9000, 1005, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000}
	if got := latest(halfway...)[Ao12]; got != 1001 {
		t.Errorf("a mean of 10.005 gives %v, want 10.01", got)
	}
}

func TestStandingsCutSinglesBeforeAveraging(t *testing.T) {
	each, best := Standings([]Solve{{MS: 10009}, {MS: 10009}, {MS: 10009}, {MS: 8000}, {MS: 20000}, {Penalty: DNF}, {Penalty: DNF}})
	if want := (Standing{800, 933, 1000, NoResult, NoResult, NoResult}); best != want {
		t.Errorf("best is %v, want %v", best, want)
	}
	if want := (Standing{Unfinished, Unfinished, Unfinished, NoResult, NoResult, NoResult}); each[6] != want {
		t.Errorf("the last is %v, want %v", each[6], want)
	}
}

func TestInspectionPenalty(t *testing.T) {
	for ms, want := range map[time.Duration]Penalty{0: NoPenalty, 14999: NoPenalty, 15000: PlusTwo, 16999: PlusTwo, 17000: DNF} {
		if got := InspectionPenalty(ms * time.Millisecond); got != want {
			t.Errorf("%d ms gives %d, want %d", ms, got, want)
		}
	}
}

func TestLongAveragesDropOneInTwentyAtEachEnd(t *testing.T) {
	for column, shape := range map[int]struct{ count, dropped int }{Ao50: {50, 3}, Ao100: {100, 5}} {
		results := slices.Repeat([]Result{1000}, shape.count)
		for k := range shape.dropped {
			results[2*k], results[2*k+1] = 1, Unfinished
		}
		if got := latest(results...)[column]; got != 1000 {
			t.Errorf("the average of %d with %d DNFs is %v, want 10.00", shape.count, shape.dropped, got)
		}
		results[shape.count-1] = Unfinished
		if got := latest(results...)[column]; got != Unfinished {
			t.Errorf("the average of %d with one DNF more is %v", shape.count, got)
		}
	}
}

func TestAStandingDependsOnlyOnItsOwnSolves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		results := rapid.SliceOfN(rapid.SampledFrom([]Result{500, 501, 777, 1200, 1300, 9000, Unfinished}), 12, 30).Draw(t, "results")
		if got, want := latest(results...), latest(results[len(results)-12:]...); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSummaryLeavesOutDNFsAndOtherPuzzles(t *testing.T) {
	solves := append(solvesOf(1000, Unfinished, 1200, 1700), Solve{MS: 3000, OtherPuzzle: "Clock"})
	if got, want := Summarise(solves), (Summary{Attempts: 4, Finished: 3, Mean: 1300, Spread: 361}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if each, best := Standings(solves); best[Single] != 1000 || each[4][Single] != 300 || each[4][Mo3] != NoResult {
		t.Errorf("the best is %v, and the clock's standing %v", best, each[4])
	}
}
