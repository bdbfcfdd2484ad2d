// Package learning stores which cases a learner knows.
package learning

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/store"
)

const version = 1

// File is the path of a record.
type File string

type document struct {
	Version int            `json:"version"`
	Cases   mastery.Record `json:"cases"`
}

// Usual returns the file in the user's data folder.
func Usual() (File, error) {
	folder, err := store.DataDir()
	return File(filepath.Join(folder, "learning.json")), err
}

// Load returns the cases, of which there are none before the first Save.
func (f File) Load() (mastery.Record, error) {
	data, err := os.ReadFile(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Reading(string(f), err)
	}
	d, err := f.parse(data)
	return d.Cases, err
}

// Save replaces some cases, and keeps the others.
func (f File) Save(cases mastery.Record) error {
	return store.Update(string(f), func(old []byte) ([]byte, error) {
		d, err := f.parse(old)
		if err != nil {
			return nil, err
		}
		maps.Copy(d.Cases, cases)
		return json.Marshal(d)
	})
}

func (f File) parse(data []byte) (d document, err error) {
	if data == nil {
		d.Version = version
	} else if err := json.Unmarshal(data, &d); err != nil || d.Version < version {
		return d, fault.New("file", "%s is damaged; move it away, and the record of what you know starts afresh", f)
	}
	if d.Version > version {
		return d, fault.New("file", "%s was written by a later cubecoach; upgrade, or move it away", f)
	}
	if d.Cases == nil {
		d.Cases = mastery.Record{}
	}
	return d, nil
}
