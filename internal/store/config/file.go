package config

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const (
	fileName     = "config.yaml"
	maxFileBytes = 1 << 20
)

// readFile returns the text of the file that was named, or else of config.yaml
// from the current folder or the user's, and notes in c which file that was.
func (c *Config) readFile(named string, settings []setting) (string, error) {
	paths := []string{named}
	if named == "" {
		paths = usualFiles()
	}
	for _, path := range paths {
		text, err := readText(path)
		if err != nil {
			return "", err
		}
		if named == "" && path == fileName && isForeign(text, settings) {
			c.Ignored = path
			continue
		}
		c.File = path
		return text, nil
	}
	return "", nil
}

func usualFiles() []string {
	paths := []string{fileName}
	if dir, err := store.ConfigDir(); err == nil {
		paths = append(paths, filepath.Join(dir, fileName))
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fault.Reading(path, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), maxFileBytes+1))
	if err != nil {
		return "", fault.Reading(path, err)
	}
	if len(text) > maxFileBytes {
		return "", fault.New("config", "%s is over 1 MB, too large to be a list of settings", path)
	}
	return string(text), nil
}

// isForeign tells another program's config.yaml from one with a mistake in it.
func isForeign(text string, settings []setting) bool {
	const minUnknown = 3
	known, unknown := 0, 0
	for _, match := range entryStart.FindAllStringSubmatch(plain.Replace(text), -1) {
		if nearest(match[1], settings) != "" {
			known++
		} else if bare(match[1]) != "version" {
			unknown++
		}
	}
	return unknown >= minUnknown && unknown > known
}
