package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/internal/timer"
)

const typeOption = "scrType"

// sessionData describes one session in csTimer's properties.
type sessionData struct {
	Name    json.RawMessage            `json:"name"` // a number until the session is renamed
	Options map[string]json.RawMessage `json:"opt"`
	Rank    float64                    `json:"rank"`
	// Where csTimer once kept two of the options.
	OlderType   json.RawMessage `json:"scr,omitempty"`
	OlderPhases json.RawMessage `json:"phases,omitempty"`
}

// ExportJSON writes sessions as csTimer's export does. The text begins with
// {"session1", which csTimer's additive import looks for.
func ExportJSON(sessions []timer.Session) ([]byte, error) {
	if len(sessions) == 0 {
		sessions = []timer.Session{{Heading: timer.Heading{Name: "1", Numbered: true}}}
	}
	text := []byte("{")
	described := map[int]sessionData{}
	for i, session := range sessions {
		rows := make([][]any, len(session.Solves))
		for k, solve := range session.Solves {
			rows[k] = rowOf(solve)
		}
		encoded, err := json.Marshal(rows)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, `"session%d":%s,`, i+1, encoded)
		described[i+1] = describe(session.Heading, i+1)
	}
	description, err := json.Marshal(described)
	if err != nil {
		return nil, err
	}
	properties, err := json.Marshal(map[string]any{"sessionData": string(description), "sessionN": len(sessions)})
	return fmt.Appendf(text, `"properties":%s}`, properties), err
}

func describe(heading timer.Heading, rank int) sessionData {
	data := sessionData{Name: []byte(heading.Name), Options: map[string]json.RawMessage{}, Rank: float64(rank)}
	if !heading.Numbered {
		data.Name, _ = json.Marshal(heading.Name) // a string always encodes
	}
	maps.Copy(data.Options, heading.Options)
	if heading.Type != "" {
		data.Options[typeOption], _ = json.Marshal(heading.Type)
	}
	return data
}

// rowOf writes [[penalty, ms, splits, latest first...], scramble, comment, date, [moves, ...]].
func rowOf(solve timer.Solve) []any {
	clock := append([]int64{int64(solve.Penalty), solve.MS}, solve.Splits...)
	slices.Reverse(clock[2:])
	row := []any{clock, solve.Scramble, solve.Comment}
	if solve.Date != 0 || solve.Moves != "" || solve.Extra != nil {
		row = append(row, solve.Date)
	}
	if solve.Moves != "" {
		moves := []any{solve.Moves}
		for _, field := range solve.AfterMoves {
			moves = append(moves, field)
		}
		row = append(row, moves)
	}
	for _, field := range solve.Extra {
		row = append(row, field)
	}
	return row
}

func (c *collector) readCsTimer(file map[string]json.RawMessage) error {
	c.Source, c.Pairing = "csTimer", timer.BySolves
	var properties struct{ SessionData json.RawMessage }
	var described map[int]sessionData
	if err := cmp.Or(unwrap(file["properties"], &properties), unwrap(properties.SessionData, &described)); err != nil {
		return timer.Refuse("the file's list of sessions is damaged (%v); export it from csTimer again", err)
	}
	lists := map[int]json.RawMessage{}
	for key, rows := range file {
		digits, isSession := strings.CutPrefix(key, "session")
		if number, err := strconv.Atoi(digits); isSession && err == nil {
			lists[number] = rows
		}
	}
	if len(lists) == 0 {
		return timer.Refuse("the file has no csTimer sessions, nor CubeDesk's; in csTimer choose Export, then Export to file")
	}
	for number := range described { // a session that was never opened has no list
		if _, listed := lists[number]; !listed {
			lists[number] = nil
		}
	}
	rank := func(number int) float64 { return cmp.Or(described[number].Rank, float64(number)) }
	for _, number := range slices.SortedFunc(maps.Keys(lists), func(a, b int) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), a-b) }) {
		heading := described[number].heading(number)
		var rows []json.RawMessage
		if unwrap(lists[number], &rows) != nil {
			return timer.Refuse("session %.40q is not a list of solves; export the file from csTimer again", heading.Name)
		}
		session := c.session(strconv.Itoa(number), heading)
		for k, row := range rows {
			solve, err := readRow(row)
			if err == nil {
				err = c.add(session, solve)
			}
			if err != nil {
				c.leaveOut(fmt.Sprintf("solve %d of session %.40q", k+1, heading.Name), err)
			}
		}
	}
	return nil
}

func (d sessionData) heading(number int) timer.Heading {
	heading := timer.Heading{Name: strconv.Itoa(number), Numbered: true}
	var name any
	_ = json.Unmarshal(d.Name, &name) // with no name, the number stands
	switch name := name.(type) {
	case string:
		heading.Name, heading.Numbered = name, false
	case float64:
		heading.Name = string(d.Name)
	}
	options := map[string]json.RawMessage{}
	for key, value := range map[string]json.RawMessage{typeOption: d.OlderType, "phases": d.OlderPhases} {
		if value != nil {
			options[key] = value
		}
	}
	maps.Copy(options, d.Options)
	if json.Unmarshal(options[typeOption], &heading.Type) == nil {
		delete(options, typeOption)
	}
	for key, value := range options {
		if heading.Options == nil {
			heading.Options = map[string]json.RawMessage{}
		}
		heading.Options[key], _ = json.Marshal(value) // spelt as the history will store it
	}
	return heading
}

// readRow reads what rowOf writes.
func readRow(text json.RawMessage) (timer.Solve, error) {
	var solve timer.Solve
	var row []json.RawMessage
	var clock []json.Number
	var date json.Number
	err := json.Unmarshal(text, &row)
	fields := []any{&clock, &solve.Scramble, &solve.Comment, &date}
	for k := range min(len(row), len(fields)) {
		err = cmp.Or(err, json.Unmarshal(row[k], fields[k]))
	}
	if err != nil || len(clock) < 2 || clock[1] == "" {
		return solve, timer.Refuse("%.60s is not a solve as csTimer writes one", text)
	}
	solve.Penalty, solve.MS, solve.Date = max(timer.Penalty(whole(clock[0])), timer.DNF), whole(clock[1]), whole(date)
	for _, split := range slices.Backward(clock[2:]) {
		solve.Splits = append(solve.Splits, whole(split))
	}
	rest := row[min(len(row), len(fields)):]
	var moves []json.RawMessage
	if len(rest) > 0 && json.Unmarshal(rest[0], &moves) == nil && len(moves) > 0 &&
		json.Unmarshal(moves[0], &solve.Moves) == nil && solve.Moves != "" {
		solve.AfterMoves, rest = append(solve.AfterMoves, moves[1:]...), rest[1:]
	}
	solve.Extra = append(solve.Extra, rest...)
	return solve, nil
}

// whole rounds a number: csTimer's own converters leave fractions. None is zero.
func whole(number json.Number) int64 {
	const beyondAnyLimit = 1 << 53
	value, _ := number.Float64()
	return int64(math.Round(min(max(value, -beyondAnyLimit), beyondAnyLimit)))
}

// unwrap decodes a value that may have been stored as JSON inside a string.
func unwrap(text json.RawMessage, into any) error {
	var inner string
	if bytes.HasPrefix(text, []byte(`"`)) && json.Unmarshal(text, &inner) == nil {
		text = []byte(inner)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	return json.Unmarshal(text, into)
}
