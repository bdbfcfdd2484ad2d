package timer

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// listed makes a session whose solves took these seconds, each on a day of its own.
func listed(name string, seconds ...int64) Session {
	session := Session{Heading: Heading{Name: name, Puzzle: "3x3"}}
	for _, s := range seconds {
		session.Solves = append(session.Solves, Solve{MS: 1000 * s, Date: 86400 * s})
	}
	return session
}

// merge imports sessions, and checks how many solves were added, changed and known.
func merge(t *testing.T, history History, want [3]int, sessions ...Session) Report {
	t.Helper()
	report, err := history.Merge(Imported{Sessions: sessions}, threes)
	must(t, err)
	if got := [3]int{report.Added, report.Changed, report.Known}; got != want {
		t.Errorf("added, changed and known are %v, want %v", got, want)
	}
	return report
}

func TestNamesakesStayApartAndAreKnownAgain(t *testing.T) {
	history := newHistory(t)
	merge(t, history, [3]int{4, 0, 0}, listed("a", 1, 1), listed("a"), listed("a", 2), listed("copy", 2))
	if report := merge(t, history, [3]int{0, 0, 4}, listed("a", 1, 1), listed("a"), listed("a", 2), listed("copy", 2)); report.ID != "" {
		t.Errorf("importing the same again changed something: %+v", report)
	}
	merge(t, history, [3]int{2, 0, 3}, listed("renamed", 2, 3), listed("a", 1, 1), listed("a", 4))
	expect(t, history, "a: 1.00 1.00 | a: 4.00 | renamed: 2.00 3.00 | copy: 2.00")
	merge(t, history, [3]int{1, 0, 0}, listed("a", 5))
	expect(t, history, "a: 1.00 1.00 | a: 4.00 | renamed: 2.00 3.00 | copy: 2.00 | a: 5.00")
}

func TestEditsOnEitherSideSurviveAnImport(t *testing.T) {
	history := newHistory(t)
	file := listed("a", 1, 2, 3)
	merge(t, history, [3]int{3, 0, 0}, file)
	here := stored(t, history)[0]
	must(t, errors.Join(
		history.Amend(here.Solves[0].ID, Amendment{Penalty: new(DNF)}), history.Amend(here.Solves[1].ID, Amendment{Comment: new("mine")}),
		history.Rename(here.ID, "b"), history.AddSession(Ref{"c", 3, "c"}), history.Gather("c", []string{here.Solves[2].ID}),
	))
	file.Solves[1].Penalty, file.Solves[2].Comment = PlusTwo, "theirs"
	if report := merge(t, history, [3]int{0, 2, 1}, file); report.Kept != 1 {
		t.Errorf("kept %d edits, want 1", report.Kept)
	}
	expect(t, history, "b: DNF 4.00(mine) | c: 3.00(theirs)")

	for _, penalty := range []Penalty{DNF, NoPenalty} { // the edit reaches the other timer, and is taken back there
		file.Solves[0].Penalty = penalty
		_, err := history.Merge(Imported{Sessions: []Session{file}}, threes)
		must(t, err)
	}
	expect(t, history, "b: 1.00 4.00(mine) | c: 3.00(theirs)")
}

func TestARicherFileFillsInWhatAPoorerOneDropped(t *testing.T) {
	history := newHistory(t)
	poor, rich := listed("a", 9), listed("a", 9)
	rich.Type, rich.Solves[0].MS, rich.Solves[0].Splits, rich.Solves[0].Moves = "333oh", 9007, []int64{2000}, "R@0"
	merge(t, history, [3]int{1, 0, 0}, poor)
	before := stored(t, history)
	report := merge(t, history, [3]int{0, 1, 0}, rich)
	_, err := history.Merge(Imported{Sessions: []Session{poor}, Pairing: Loose}, threes)
	must(t, err)
	if got := stored(t, history); len(got) != 1 || got[0].Type != "333oh" || got[0].Solves[0].MS != 9007 || got[0].Solves[0].Moves == "" {
		t.Errorf("got %+v", got)
	}
	must(t, history.Undo(report.ID))
	if got := stored(t, history); !reflect.DeepEqual(got, before) {
		t.Errorf("undone, the history is %+v, want %+v", got, before)
	}
}

func TestUndoKeepsWhatWasDoneSince(t *testing.T) {
	history := newHistory(t)
	merge(t, history, [3]int{1, 0, 0}, listed("a", 1))
	edited := listed("renamed", 1, 2)
	edited.Solves[0].Penalty, edited.Solves[0].Comment = DNF, "theirs"
	report := merge(t, history, [3]int{3, 1, 0}, edited, listed("b", 3), listed("c", 4))
	expect(t, history, "renamed: DNF(theirs) 2.00 | b: 3.00 | c: 4.00")
	must(t, history.Add(report.Sessions[1], Solve{ID: "since", MS: 5000}, 0))
	must(t, history.Amend(stored(t, history)[0].Solves[0].ID, Amendment{Comment: new("mine")}))
	must(t, history.Undo(report.ID))
	expect(t, history, "a: 1.00(mine) | b: 5.00")
	if history.Undo(report.ID) == nil {
		t.Error("it was undone twice")
	}
}

const (
	clock      = "UR1+ DR3- DL0+ UL2- U5+ R1+ D4- L1+ ALL2+ y2 U1- R2+ D4+ L3- ALL1-"
	threeByAll = "D2 R F2 L' B U2 R' D B2 L U' F R2 D' B' L2 U F' R"
)

func TestTheScrambleTellsThePuzzle(t *testing.T) {
	for scramble, want := range map[string]Puzzle{
		clock: "Clock", threeByAll: "3x3", threeByAll + " Rw Uw'": "3x3", "R U2 F' R2 U' F R' U R2": "2x2",
		threeByAll + strings.Repeat(" Rw2 U Fw' L", 6): "4x4", strings.Repeat("Rw2 U Fw' L ", 15): "5x5",
		"R++ D-- R-- D++ U'": "Megaminx", "(1,0)/ (-3,3)/ (0,-1)": "Square-1",
		"U L' B R' U B' L R l' b": "Pyraminx", "U L' B R' U B' L R U'": pyraminxOrSkewb,
		"": "", "R U R' U'": "", "turn the top": "", strings.Repeat("R U2 ", 10): "",
	} {
		if got := puzzleByShape(scramble); got != want {
			t.Errorf("%s is taken for %q, want %q", scramble, got, want)
		}
	}
}

func TestEveryTrainerIsOfItsCube(t *testing.T) {
	for want, types := range map[Puzzle]string{
		"3x3": "333o 333noob edges corners nocache_333bldspec 333custom pll oll lsll2 ll zbll coll cll ell 2gll zzll zbls eols wvls vls " +
			"f2l eoline eocross easyc easyxc sbrx cmll lse lsemu mt3qb mteole mttdr mt6cp mtcdrll mtl5ep ttll 2gen 2genl roux 3gen_F " +
			"3gen_L RrU 333drud half lsll",
		"2x2": "222o 2223 222eg1", "4x4": "444 4edge RrUu 444ell", "Megaminx": "mlsll mgmpll", Other: "334 223 233 r3ni 15p ftoso lol",
	} {
		for name := range strings.FieldsSeq(types) {
			if got := PuzzleOf(name); got != want {
				t.Errorf("%s is of %s, want %s", name, got, want)
			}
		}
	}
}

func TestASessionIsOfItsCommonestPuzzle(t *testing.T) {
	history := newHistory(t)
	mixed, clocks := listed("mixed", 1, 2), listed("clocks", 3, 4, 5)
	mixed.Solves[0].Scramble, mixed.Solves[1].Scramble = clock, threeByAll
	clocks.Solves[0].Scramble, clocks.Solves[1].Scramble, clocks.Solves[2].Scramble = clock, clock, threeByAll
	report := merge(t, history, [3]int{5, 0, 0}, mixed, clocks)
	var got []Puzzle
	for _, session := range stored(t, history) {
		got = append(got, session.Puzzle)
		for _, solve := range session.Solves {
			got = append(got, solve.OtherPuzzle)
		}
	}
	if want := []Puzzle{"3x3", "Clock", "", "Clock", "", "", "3x3"}; !slices.Equal(got, want) || report.OtherPuzzles != 2 {
		t.Errorf("got %q and %d of other puzzles, want %q", got, report.OtherPuzzles, want)
	}
}
