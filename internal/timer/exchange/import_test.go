package exchange

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/timer"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// read imports a file from which nothing may be left out.
func read(t *testing.T, text string) timer.Imported {
	t.Helper()
	imported, err := Import([]byte(text), time.UTC)
	must(t, err)
	same(t, imported.LeftOut, []timer.LeftOut(nil))
	return imported
}

const sampleJSON = `{"session1":[[[0,12345],"R U","<é>",1706724245],[[2000,9000,7000,4000],"F2","",1706724200,["R@1 U'@90","333",2]]],
"session2":"[[[-1,3000],\"U\",\"\"]]","session3":[[[0,5000],"R u","",1,["","pyr"],"more"]],"session4":[],"session10":[[[4000,50000],"Rw","",7]],
"properties":{"sessionData":"{\"1\":{\"name\":1,\"opt\":{\"phases\":3},\"rank\":2},\"2\":{\"name\":\"1\",\"opt\":{\"scrType\":\"222so\"},\"rank\":1},` +
	`\"3\":{\"name\":\"1\",\"opt\":{\"scrType\":\"pyrso\"},\"rank\":3},\"4\":{\"name\":4,\"opt\":{},\"rank\":4},` +
	`\"10\":{\"name\":\"big\",\"opt\":{\"scrType\":\"444wca\"},\"rank\":5}}"}}`

// plainSessions reads csTimer's JSON with none of this package's code: the name,
// options and rows of each session, in order of rank.
func plainSessions(t *testing.T, text []byte) (sessions [][]any) {
	t.Helper()
	decoded := func(value any) any {
		if inner, wrapped := value.(string); wrapped {
			must(t, json.Unmarshal([]byte(inner), &value))
		}
		return value
	}
	file := decoded(string(text)).(map[string]any)
	described := decoded(decoded(file["properties"]).(map[string]any)["sessionData"]).(map[string]any)
	sessions = make([][]any, len(described))
	for number, data := range described {
		data := data.(map[string]any)
		sessions[int(data["rank"].(float64))-1] = []any{data["name"], data["opt"], decoded(file["session"+number])}
	}
	return sessions
}

// roundTrip imports a file twice into a stored history, and compares the export with it.
func roundTrip(t *testing.T, file []byte) {
	history := timer.History{Storage: timer.File(filepath.Join(t.TempDir(), "times.json"))}
	for _, again := range []bool{false, true} {
		report, err := history.Merge(read(t, string(file)), timer.Ref{Size: 3})
		must(t, err)
		if again && report.ID != "" {
			t.Errorf("importing it again gives %+v", report)
		}
	}
	contents, err := history.Read()
	must(t, err)
	exported, err := ExportJSON(contents.Sessions)
	must(t, err)
	if !strings.HasPrefix(string(exported), `{"session1"`) {
		t.Errorf("csTimer's additive import would refuse %.40s", exported)
	}
	same(t, plainSessions(t, exported), plainSessions(t, file))
}

func TestCsTimerComesBackWhole(t *testing.T) { roundTrip(t, []byte(sampleJSON)) }

func TestCorpusComesBackWhole(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t), "corpus-b", "timer", "*"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, err := os.ReadFile(path)
			must(t, err)
			if imported := read(t, string(file)); imported.Source == "csTimer" {
				roundTrip(t, file)
			} else {
				same(t, len(imported.Sessions[0].Solves), 1)
			}
		})
	}
}

func TestSplitsAndMovesAreFields(t *testing.T) {
	solve := read(t, sampleJSON).Sessions[1].Solves[1]
	same(t, []any{solve.Splits, solve.Moves}, []any{[]int64{4000, 7000}, "R@1 U'@90"})
}

func TestOlderAndConvertedCsTimerFiles(t *testing.T) {
	got := read(t, `{"session1":[[["2000",17420.000000000004],"R",null,12.6]],"properties":"{\"sessionData\":{\"1\":{\"scr\":\"444wca\"}}}"}`)
	same(t, got.Sessions, []timer.Session{{
		Heading: timer.Heading{Name: "1", Numbered: true, Puzzle: "4x4", Type: "444wca"},
		Solves:  []timer.Solve{{MS: 17420, Penalty: timer.PlusTwo, Scramble: "R", Date: 13}},
	}})
}

func TestVersion1ExportsImport(t *testing.T) {
	want := []timer.Solve{
		{MS: 12345, Penalty: timer.PlusTwo, Scramble: "R U2 F'", Comment: "très <bien>; =1", Date: 1706724245},
		{MS: 62500, Penalty: timer.DNF, Scramble: "F2", Date: 1706724300},
	}
	for _, name := range []string{"v1-export.json", "v1-export.csv"} {
		file, err := os.ReadFile("testdata/" + name)
		must(t, err)
		sessions := read(t, string(file)).Sessions
		same(t, sessions[len(sessions)-1].Solves, want)
		want[0].MS = 12340 // a CSV keeps hundredths
	}
}

const (
	sampleTwisty = `Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment
"333";"OH";"14000";"20000";"R";"1";"say "hi"; ""ok"
"mega";"Normal";"90000";"30000";"R++
D--";"2";""
"333";"OH";"11000";"10000";"U";"0";"5""
"222";"Empty";"1";"0";"";"10";""
`
	sampleCubeDesk = `{"sessions":[{"id":"b","name":"later","order":1},{"id":"a","name":"daily","order":0}],"solves":[
{"raw_time":8.07,"time":10.07,"plus_two":true,"cube_type":"333","session_id":"a","scramble":"R","started_at":20000,"notes":"hm",
 "smart_turns":"[{\"turn\":\"U\",\"completedAt\":\"2024-01-01T10:00:00.500Z\"},{\"turn\":\"R'\",\"completedAt\":\"2024-01-01T10:00:08.570Z\"}]"},
{"raw_time":3,"time":-1,"dnf":true,"cube_type":"pyram","session_id":"a","started_at":"5000","notes":null,"smart_turns":null}]}`
	sampleCubeast = `id,date,dnf,time,one_turn_away_two_second_penalty,inspection_two_second_penalty,timer_time,solution,description,session_name,scramble,` +
		`step_0_name,step_0_cumulative_time,step_1_name,step_1_cumulative_time,step_2_name
b,1970-01-01 00:00:20 UTC,false,13000,true,true,9000,U'[0] R[9000],"a, b",daily,R' U,Cross,2000,F2L,9000,
a,1970-01-01 00:00:10 UTC,true,,false,false,,,,daily,F,,,,,
`
)

func TestOtherTimers(t *testing.T) {
	session := func(name, scrambles string, solves ...timer.Solve) timer.Session {
		return timer.Session{Heading: timer.Heading{Name: name, Puzzle: timer.PuzzleOf(scrambles), Type: scrambles}, Solves: solves}
	}
	for text, want := range map[string][]timer.Session{
		sampleTwisty: {
			session("333 OH", "333", timer.Solve{MS: 11000, Date: 10, Scramble: "U", Comment: `5"`},
				timer.Solve{MS: 12000, Penalty: timer.PlusTwo, Date: 20, Scramble: "R", Comment: `say "hi"; ""ok`}),
			session("mega Normal", "mgmp", timer.Solve{MS: 90000, Penalty: timer.DNF, Date: 30, Scramble: "R++\nD--"}),
			session("222 Empty", "222so"),
		},
		`"1:02.34";"R U";"1970-01-01T01:00:20.000+01:00";"DNF"` + "\n" + `"9.50";"F";"1970-01-01T00:00:10.000Z"`: {
			session("", "", timer.Solve{MS: 9500, Scramble: "F", Date: 10}, timer.Solve{MS: 62340, Penalty: timer.DNF, Scramble: "R U", Date: 20}),
		},
		sampleCubeDesk: {
			session("daily 333", "333", timer.Solve{MS: 8070, Penalty: timer.PlusTwo, Scramble: "R", Comment: "hm", Date: 20, Moves: "U@0 R'@8070", AfterMoves: onA3x3}),
			session("daily pyram", "pyrso", timer.Solve{MS: 3000, Penalty: timer.DNF, Date: 5}),
			session("later", "333"),
		},
		sampleCubeast: {session("daily", "333", timer.Solve{Penalty: timer.DNF, Scramble: "F", Date: 10}, timer.Solve{
			MS: 9000, Penalty: 2 * timer.PlusTwo, Scramble: "R' U", Comment: "a, b", Date: 20, Splits: []int64{2000}, Moves: "U'@0 R@9000", AfterMoves: onA3x3,
		})},
	} {
		same(t, read(t, text).Sessions, want)
	}
}

func TestImportNamesTheCause(t *testing.T) {
	for _, test := range [][2]string{
		{"", "empty"},
		{strings.Replace(sampleCSV, "è", "\xe8", 1), "save it as CSV UTF-8"},
		{"shopping list", "not an export of"},
		{sampleJSON[:40], "cut off"},
		{`{"solves":[]}`, "no csTimer sessions"},
		{`{"session1":[[[0,-5],"R"]]}`, `solve 1 of session "1": a time of -5 ms`},
		{strings.ReplaceAll(sampleCSV, "2024-01-31", "01/02/2024"), `line 2: the date "01/02/2024 18:04:05" is unclear`},
		{sampleCSV + strings.Repeat("x\n", 2*maxLeftOut), "over 10000 solves"},
	} {
		if _, err := Import([]byte(test[0]), time.UTC); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.30q: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestOneBadSolveIsLeftOutWithItsReason(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(sampleCSV, "1:04.50+", "fast", 1):                   `line 3: "fast" is not a time`,
		strings.Replace(sampleCSV, "1;12.34", "1;1.34", 1):                  "line 2: its time, 1.34, is not the sum",
		sampleCSV + "Total;21.34;;;;21.34":                                  `line 5: "Total" under no.`,
		sampleCubeast + "Total,,,13000,,,9000,,,,,,,,,":                     "line 4: it has no date",
		strings.Replace(sampleJSON, "[0,12345]", "[0]", 1):                  `solve 1 of session "1": [[0],`,
		strings.Replace(sampleTwisty, `"10000"`, `"1.7E+12"`, 1):            `line 5: "1.7E+12" under date(millis)`,
		strings.Replace(sampleTwisty, `"1";"say "hi"; ""ok"`, `"1";"sa`, 1): "line 2: it has 6 of 7 cells",
		strings.Replace(sampleCubeast, "UTC,true", "UTC,maybe", 1):          `line 3: "maybe" under dnf`,
		strings.Replace(sampleCubeDesk, `"raw_time":3`, `"raw_time":-3`, 1): "solve 2: a time of -3000 ms",
	} {
		got, err := Import([]byte(text), time.UTC)
		if err != nil || len(got.LeftOut) != 1 || !strings.HasPrefix(got.LeftOut[0].Where+": "+got.LeftOut[0].Why, want) {
			t.Errorf("left out %+v (%v), want %s", got.LeftOut, err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, sample := range []string{sampleJSON, sampleCSV, sampleTwisty, sampleCubeDesk, sampleCubeast} {
		f.Add([]byte(sample))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		imported, err := Import(file, time.UTC)
		if err != nil || len(imported.Sessions) == 0 {
			return
		}
		exported, err := ExportJSON(imported.Sessions)
		must(t, err)
		again, err := ExportJSON(read(t, string(exported)).Sessions)
		must(t, err)
		same(t, string(again), string(exported))
	})
}
