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

// CheckFree returns the error that [Add] would give for a name that is taken.
func CheckFree(name string) error {
	path, err := Path(name)
	if _, missing := os.Lstat(path); err == nil && missing == nil {
		return taken(name)
	}
	return err
}

func taken(name string) error {
	return fault.New(code, "there is already a palette %q; choose another name, or add --replace", name)
}

// Add stores a palette under a name that none has yet.
func Add(name string, palette calibrate.Palette) error { return save(name, palette, false) }

// Replace stores a palette in place of any of the same name. If it fails, the old one is intact.
func Replace(name string, palette calibrate.Palette) error { return save(name, palette, true) }

func save(name string, palette calibrate.Palette, replace bool) error {
	path, err := Path(name)
	if err != nil {
		return err
	}
	return store.Update(path, func(old []byte) ([]byte, error) {
		if old != nil && !replace {
			return nil, taken(name)
		}
		data, err := json.MarshalIndent(palette, "", "  ")
		return append(data, '\n'), err
	})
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
		return palette, fault.New(code, "%s: %w; make it again with 'cubecoach calibrate --replace'", path, err)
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
