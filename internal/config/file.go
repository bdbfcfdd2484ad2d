package config

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/textfile"
)

const (
	fileName     = "config.yaml"
	fileVersion  = 1
	maxFileBytes = 1 << 20
)

// readFile returns the values in the configuration file, and its path.
func readFile(named string, settings []setting) (map[string]any, string, error) {
	for _, path := range search(cmp.Or(named, os.Getenv(variablePrefix+"CONFIG"))) {
		text, err := readText(path.name)
		if path.optional && (err != nil && !exists(path.name) || path.shared && !isOurs(text, settings)) {
			continue
		}
		if err != nil {
			return nil, "", err
		}
		values, err := parse(text, settings)
		if err != nil {
			return nil, "", fault.New("config", "%s: %w", path.name, err)
		}
		return values, path.name, nil
	}
	return nil, "", nil
}

// place is where a configuration file may be.
type place struct {
	name     string
	optional bool
	shared   bool // another program's config.yaml may be there
}

// search lists the file that was named, or else config.yaml in the current
// folder and then in the user's.
func search(named string) []place {
	if named != "" {
		return []place{{name: named}}
	}
	places := []place{{name: fileName, optional: true, shared: true}}
	if dir, err := store.ConfigDir(); err == nil {
		places = append(places, place{name: filepath.Join(dir, fileName), optional: true})
	}
	return places
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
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

var topKey = regexp.MustCompile(`(?m)^([\w-]+)\s*[:=]`)

// isOurs tells a file with a mistake in it from another program's: at least
// half of its keys are settings, or slips for them.
func isOurs(text string, settings []setting) bool {
	known, unknown := 0, 0
	for _, match := range topKey.FindAllStringSubmatch(text, -1) {
		switch {
		case bare(match[1]) == "version":
		case nearest(match[1], settings) != "":
			known++
		default:
			unknown++
		}
	}
	return known > 0 && known >= unknown || known+unknown == 0 && strings.Contains(text, "version")
}

// plain undoes what word processors and web pages do to typed text.
var plain = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'",
	"\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "：", ": ", "\t", " ", "\r\n", "\n", "\r", "\n")

// parse reads YAML as nodes, which keep the line of each key and each value as typed.
func parse(text string, settings []setting) (map[string]any, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(plain.Replace(text)), &document); err != nil {
		return nil, fault.New("config", `%s; write one "key: value" on each line`, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, fault.New("config", `line %d: write one "key: value" on each line, with a space after the colon`, root.Line)
	}
	entries := slices.Collect(slices.Chunk(root.Content, 2))
	// A later version may have keys that would be reported as mistakes.
	for _, entry := range entries {
		if bare(entry[0].Value) == "version" && entry[1].Value != strconv.Itoa(fileVersion) {
			return nil, fault.New("config", "line %d: version is %q, but this cubecoach reads version %d; update cubecoach, or correct the line",
				entry[0].Line, entry[1].Value, fileVersion)
		}
	}
	values := map[string]any{}
	for _, entry := range entries {
		if err := addEntry(values, entry[0], entry[1], settings); err != nil {
			return nil, fault.New("config", "line %d: %w", entry[0].Line, err)
		}
	}
	return values, nil
}

func addEntry(values map[string]any, key, value *yaml.Node, settings []setting) error {
	if bare(key.Value) == "version" {
		return nil
	}
	at := slices.IndexFunc(settings, func(s setting) bool { return bare(s.key) == bare(key.Value) })
	if at < 0 {
		return unknownKey(key.Value, settings)
	}
	s := settings[at]
	switch _, seen := values[s.key]; {
	case seen:
		return fault.New("config", "%s is set twice; keep one", s.key)
	case value.Kind != yaml.ScalarNode:
		return fault.New("config", "%s takes a single value, on the same line", s.key)
	case value.Tag == "!!null":
		return nil
	}
	if err := s.value.Set(strings.TrimSpace(value.Value)); err != nil {
		return fault.New("config", "%s cannot be %q: %w", s.key, value.Value, err)
	}
	values[s.key] = value.Value
	return nil
}
