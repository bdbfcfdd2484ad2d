// Package palettes keeps named palettes in the user's data folder, one JSON file each.
package palettes

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const (
	code         = "palette"
	extension    = ".json"
	longestName  = 60
	maxFileBytes = 1 << 16
)

// Path returns the file of a palette, whether or not it exists. Letter case
// does not count, as on some file systems it could not.
func Path(name string) (string, error) {
	name = norm.NFC.String(strings.ToLower(strings.TrimSpace(name)))
	unfit := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("-_ ", r)
	}
	if name == "" || len([]rune(name)) > longestName || strings.ContainsFunc(name, unfit) {
		return "", fault.New(code, "%.70q cannot name a palette; use up to %d letters, digits, spaces, - and _, as in desk-lamp", name, longestName)
	}
	dir, err := folder()
	return filepath.Join(dir, name+extension), err
}

func folder() (string, error) {
	dir, err := store.DataDir()
	return filepath.Join(dir, "palettes"), err
}

// Save stores a palette, in place of any of the same name. If it fails, the old one is intact.
func Save(name string, palette calibrate.Palette) error {
	path, err := Path(name)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(palette, "", "  ")
	if err != nil {
		return err
	}
	return store.Write(path, append(data, '\n'))
}

// Load reads a saved palette.
func Load(name string) (palette calibrate.Palette, err error) {
	path, err := Path(name)
	if err != nil {
		return palette, err
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return palette, missing(name)
	} else if err != nil {
		return palette, fault.Reading(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), maxFileBytes))
	if err != nil {
		return palette, fault.Reading(path, err)
	}
	if err := palette.UnmarshalJSON(data); err != nil {
		return palette, fault.New(code, "%s: %w; make it again with 'cubecoach calibrate'", path, err)
	}
	return palette, nil
}

// Delete removes a saved palette.
func Delete(name string) error {
	path, err := Path(name)
	if err != nil {
		return err
	}
	if err := os.Remove(path); errors.Is(err, fs.ErrNotExist) {
		return missing(name)
	} else if err != nil {
		return fault.Writing(path, err)
	}
	return nil
}

// Names lists the saved palettes in order.
func Names() ([]string, error) {
	dir, err := folder()
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Reading(dir, err)
	}
	names := []string{}
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), extension); ok && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	return names, nil
}

func missing(name string) error {
	if names, _ := Names(); len(names) > 0 {
		return fault.New(code, "there is no palette %q; those saved are %s", name, strings.Join(names, ", "))
	}
	return fault.New(code, "there is no palette %q; make one with 'cubecoach calibrate', or go without", name)
}
