package timer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// csTimer's names for the WCA scrambles of each size.
var scrambleTypes = map[int]string{2: "222so", 3: "333", 4: "444wca"}

// csTimer's numbers for the penalties.
var penaltyCodes = map[Penalty]int64{NoPenalty: 0, PlusTwo: plusTwoMS, DNF: -1}

// sessionData describes one session in csTimer's properties.
type sessionData struct {
	Name any `json:"name"` // a number until the session is renamed
	Opt  struct {
		ScrambleType string `json:"scrType,omitempty"`
	} `json:"opt"`
	// OlderType is where csTimer once kept the scramble type.
	OlderType string `json:"scr,omitempty"`
	Rank      int    `json:"rank"`
}

// ExportJSON writes every session as csTimer's export does. The text begins
// with {"session1", which csTimer's additive import looks for.
func ExportJSON(solves []Solve) ([]byte, error) {
	sessions := Sessions(solves)
	if len(sessions) == 0 {
		sessions = []Session{{Size: 3}}
	}
	text := []byte("{")
	described := map[int]sessionData{}
	for i, session := range sessions {
		rows := [][]any{}
		for _, s := range session.Of(solves) {
			rows = append(rows, []any{[]int64{penaltyCodes[s.Penalty], s.MS}, s.Scramble, s.Comment, s.Date})
		}
		encoded, err := json.Marshal(rows)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, `"session%d":%s,`, i+1, encoded)
		data := sessionData{Name: session.Title(), Rank: i + 1}
		data.Opt.ScrambleType = scrambleTypes[session.Size]
		described[i+1] = data
	}
	description, err := json.Marshal(described)
	if err != nil {
		return nil, err
	}
	properties, err := json.Marshal(map[string]any{"sessionData": string(description), "sessionN": len(sessions)})
	return fmt.Appendf(text, `"properties":%s}`, properties), err
}

func importJSON(text []byte) (Imported, error) {
	var file map[string]json.RawMessage
	if err := json.Unmarshal(text, &file); err != nil {
		return Imported{}, refuse("the file is cut off or is not JSON (%v); export it from csTimer again", err)
	}
	var properties struct{ SessionData json.RawMessage }
	var described map[int]sessionData
	if err := cmp.Or(unwrap(file["properties"], &properties), unwrap(properties.SessionData, &described)); err != nil {
		return Imported{}, refuse("the file's list of sessions is damaged (%v); export it from csTimer again", err)
	}
	sessions := map[int]json.RawMessage{}
	for key, rows := range file {
		if number, err := strconv.Atoi(strings.TrimPrefix(key, "session")); err == nil {
			sessions[number] = rows
		}
	}
	if len(sessions) == 0 {
		return Imported{}, refuse("the file has no csTimer sessions; in csTimer choose Export, then Export to file")
	}
	var imported Imported
	for _, number := range slices.Sorted(maps.Keys(sessions)) {
		if err := imported.addSession(number, described[number], sessions[number]); err != nil {
			return Imported{}, err
		}
	}
	return imported, nil
}

func (i *Imported) addSession(number int, data sessionData, text json.RawMessage) error {
	session := Session{Size: sizeOfType(cmp.Or(data.Opt.ScrambleType, data.OlderType)), Name: strconv.Itoa(number)}
	if data.Name != nil {
		session.Name = fmt.Sprint(data.Name)
	}
	if session.Name == (Session{Size: session.Size}).Title() {
		session.Name = ""
	}
	var rows [][]json.RawMessage
	if err := unwrap(text, &rows); err != nil {
		return refuse("session %d is not a list of solves; export the file from csTimer again", number)
	}
	if session.Size == 0 {
		i.OtherPuzzles += len(rows)
		return nil
	}
	for k, row := range rows {
		solve, err := readSolve(session, row)
		if err != nil {
			return refuse("solve %d of session %d: %v", k+1, number, err)
		}
		i.Solves = append(i.Solves, solve)
	}
	return nil
}

// readSolve reads [[penalty, ms, splits...], scramble, comment, date, extras...].
func readSolve(session Session, row []json.RawMessage) (Solve, error) {
	solve := Solve{Session: session}
	var clock []float64
	var date float64
	fields := []any{&clock, &solve.Scramble, &solve.Comment, &date}
	for k := range min(len(row), len(fields)) {
		if json.Unmarshal(row[k], fields[k]) != nil {
			return solve, refuse("%.40s is not what csTimer writes there; export the file again", row[k])
		}
	}
	if len(clock) < 2 {
		return solve, refuse("it has no time; export the file again")
	}
	solve.MS, solve.Date = int64(clock[1]), int64(date)
	switch penalty := int64(clock[0]); {
	case penalty < 0:
		solve.Penalty = DNF
	case penalty > 0:
		// Penalties can add up, as in +4; what exceeds the first goes on the clock.
		solve.Penalty, solve.MS = PlusTwo, solve.MS+penalty-plusTwoMS
	}
	return solve, solve.check()
}

// unwrap decodes a value that csTimer may have stored as JSON inside a string.
func unwrap(text json.RawMessage, into any) error {
	var inner string
	if json.Unmarshal(text, &inner) == nil {
		text = []byte(inner)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	return json.Unmarshal(text, into)
}

// sizeOfType returns the cube that a csTimer scramble type is for, or 0.
func sizeOfType(name string) int {
	threes := []string{"", "input", "edges", "corners", "ll", "pll", "oll", "f2l", "lsll2", "zbll", "coll", "cmll", "lse", "2gen", "roux"}
	if slices.Contains(threes, name) {
		return 3
	}
	for size, usual := range scrambleTypes {
		if strings.HasPrefix(name, usual[:3]) {
			return size
		}
	}
	return 0
}
