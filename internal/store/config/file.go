package config

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/width"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const (
	fileName     = "config.yaml"
	fileVersion  = 1
	maxFileBytes = 1 << 20
)

// readFile returns the values in the file that was named, or else in config.yaml
// from the current folder or the user's, and notes in c which file that was.
func (c *Config) readFile(named string, settings []setting) (map[string]any, error) {
	paths := []string{named}
	if named == "" {
		paths = usualFiles()
	}
	for _, path := range paths {
		text, err := readText(path)
		if err != nil {
			return nil, err
		}
		if named == "" && path == fileName && isForeign(text, settings) {
			c.Ignored = path
			continue
		}
		values, err := parse(text, settings)
		if err != nil {
			return nil, fault.New("config", "%s: %w", path, err)
		}
		c.File = path
		return values, nil
	}
	return nil, nil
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

// entryStart matches a top-level line, also as people write it in other formats: "key=value", "key:value".
var entryStart = regexp.MustCompile(`(?m)^(\w[\w-]*) *[:=] *`)

// bareDash matches the value for standard input, which YAML would take for a list.
var bareDash = regexp.MustCompile(`(?m): -( *| +#.*)$`)

// isForeign tells another program's config.yaml from one with a mistake in it.
func isForeign(text string, settings []setting) bool {
	const fewestStrangers = 3
	known, strangers := 0, 0
	for _, match := range entryStart.FindAllStringSubmatch(plain.Replace(text), -1) {
		if nearest(match[1], settings) != "" {
			known++
		} else if bare(match[1]) != "version" {
			strangers++
		}
	}
	return strangers >= fewestStrangers && strangers > known
}

// plain undoes what word processors and web pages do to typed text.
var plain = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'",
	"```yaml", "", "```yml", "", "```", "",
	"\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "：", ": ", "\t", " ", "\r\n", "\n", "\r", "\n")

// parse reads YAML as nodes, which keep the line of each key and each value as typed.
func parse(text string, settings []setting) (map[string]any, error) {
	var document yaml.Node
	text = bareDash.ReplaceAllString(entryStart.ReplaceAllString(plain.Replace(text), "$1: "), `: "-"`)
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, fault.New("config", `%s; write one "key: value" on each line`, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, fault.New("config", `line %d: write one "key: value" on each line`, root.Line)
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
	text := strings.TrimSpace(value.Value)
	if _, isName := s.value.(path); !isName {
		text = width.Fold.String(text) // as East Asian keyboards type letters and digits
	}
	if err := s.value.Set(text); err != nil {
		return fault.New("config", "%s cannot be %q: %w", s.key, value.Value, err)
	}
	values[s.key] = text
	return nil
}
