package config

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/viper"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const (
	fileName     = "config.yaml"
	maxFileBytes = 1 << 20
)

// userFile returns the path of the user's config.yaml, or "" if there is none. One in
// the current folder is never looked for: many programs use that name.
func userFile() string {
	dir, err := store.ConfigDir()
	if err != nil {
		return ""
	}
	path := filepath.Join(dir, fileName)
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

// readFile checks a file of settings and returns them. With no path there are none.
func readFile(path string) (*viper.Viper, error) {
	var text string
	if path != "" {
		var err error
		if text, err = readText(path); err != nil {
			return nil, err
		}
	}
	file, err := parse(text, new(Config).settings())
	if err != nil {
		return nil, fault.New("config", "%s: %w", path, err)
	}
	return file, nil
}

// edits returns the settings of a file that differ from their defaults. So a copy
// of the sample, which lists every key, hides nothing but what was changed in it.
func edits(path string) (map[string]any, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	scratch, edited := Default(), map[string]any{}
	for _, s := range scratch.settings() {
		preset, text := s.value.String(), file.GetString(s.key)
		if file.IsSet(s.key) && s.set(text) == nil && s.value.String() != preset {
			edited[s.key] = text
		}
	}
	return edited, nil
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
