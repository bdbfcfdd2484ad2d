package timer

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const historyVersion = 1

// History is the solves in a [Storage]. Each change starts from what is stored
// then and touches only what it names, so that tabs do not undo each other.
type History struct {
	Storage Storage
}

type historyFile struct {
	Version int     `json:"version"`
	Solves  []Solve `json:"solves"`
}

// Solves returns every solve, oldest first.
func (h History) Solves() ([]Solve, error) {
	text, err := h.Storage.Read()
	if err != nil {
		return nil, err
	}
	return h.parse(text)
}

// Add stores a solve. Adding one again, as a retry does, changes nothing.
func (h History) Add(solve Solve) error {
	if solve.ID == "" {
		return refuse("a solve needs an id")
	}
	if err := solve.check(); err != nil {
		return err
	}
	return h.change(func(solves []Solve) ([]Solve, error) {
		if indexOf(solves, solve.ID) < 0 {
			solves = append(solves, solve)
		}
		return solves, nil
	})
}

// Amendment changes the parts of a solve that are not nil.
type Amendment struct {
	Penalty *Penalty `json:"penalty"`
	Comment *string  `json:"comment"`
}

// Amend changes a solve's penalty or comment.
func (h History) Amend(id string, amendment Amendment) error {
	return h.change(func(solves []Solve) ([]Solve, error) {
		at := indexOf(solves, id)
		if at < 0 {
			return nil, fault.New("not_found", "that solve is no longer in the history; it may have been deleted in another tab")
		}
		solve := &solves[at]
		solve.Penalty = *cmp.Or(amendment.Penalty, &solve.Penalty)
		solve.Comment = *cmp.Or(amendment.Comment, &solve.Comment)
		return solves, solve.check()
	})
}

// Delete removes a solve, if it is there.
func (h History) Delete(id string) error {
	return h.change(func(solves []Solve) ([]Solve, error) {
		return slices.DeleteFunc(solves, func(s Solve) bool { return s.ID == id }), nil
	})
}

// Merge adds the imported solves that the history lacks, and says how many.
func (h History) Merge(imported Imported) (added int, err error) {
	// A CSV keeps only hundredths, and a spreadsheet may drop a date's seconds.
	type identity struct {
		size               int
		hundredths, minute int64
		scramble           string
	}
	identify := func(s Solve) identity { return identity{s.Size, s.MS / 10, s.Date / 60, s.Scramble} }
	err = h.change(func(solves []Solve) ([]Solve, error) {
		added = 0
		known := map[identity]int{}
		for _, solve := range solves {
			known[identify(solve)]++
		}
		for _, solve := range imported.Solves {
			if known[identify(solve)]--; known[identify(solve)] < 0 {
				solve.ID = rand.Text()
				solves = append(solves, solve)
				added++
			}
		}
		return solves, nil
	})
	return added, err
}

func indexOf(solves []Solve, id string) int {
	return slices.IndexFunc(solves, func(s Solve) bool { return s.ID == id })
}

func (h History) change(edit func([]Solve) ([]Solve, error)) error {
	return h.Storage.Update(func(old []byte) ([]byte, error) {
		solves, err := h.parse(old)
		if err != nil {
			return nil, err
		}
		if solves, err = edit(solves); err != nil {
			return nil, err
		}
		slices.SortStableFunc(solves, func(a, b Solve) int { return cmp.Compare(a.Date, b.Date) })
		return json.MarshalIndent(historyFile{historyVersion, solves}, "", " ")
	})
}

// parse refuses a file that it does not fully understand, so that it is never
// written over.
func (h History) parse(text []byte) ([]Solve, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, nil
	}
	var file historyFile
	decoder := json.NewDecoder(textfile.NewReader(bytes.NewReader(text)))
	err := decoder.Decode(&file)
	switch {
	case file.Version > historyVersion:
		return nil, fault.New("file", "%s was written by a newer cubecoach (version %d); update cubecoach to use it",
			h.Storage, file.Version)
	case err == nil && file.Version != historyVersion:
		err = errors.New("it has no version")
	case err == nil && decoder.More():
		err = errors.New("text follows its end")
	}
	for _, solve := range file.Solves {
		err = cmp.Or(err, solve.check())
	}
	if err != nil {
		return nil, fault.New("file", "the history in %s is damaged (%v) and was left as it is; "+
			"repair it, or move it away to start afresh", h.Storage, err)
	}
	return file.Solves, nil
}
