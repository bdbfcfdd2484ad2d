package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const fileVersion = "1"

var (
	// plain undoes what word processors and web pages do to typed text.
	plain = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'",
		"```yaml", "", "```yml", "", "```", "",
		"\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "：", ": ", "\t", " ", "\r\n", "\n", "\r", "\n")
	// entryStart matches a top-level key, also as in "key=value" and "key:value".
	entryStart = regexp.MustCompile(`(?m)^(\w[\w .-]*?) *[:=] *`)
	// bareDash matches the value for standard input, which YAML would take for a list.
	bareDash = regexp.MustCompile(`(?m): -( *| +#.*)$`)
)

// asYAML respells, line for line, what version 1 of the file allows and YAML does not.
func asYAML(text string, settings []setting) string {
	text = entryStart.ReplaceAllStringFunc(plain.Replace(text), func(start string) string {
		key := strings.TrimRight(start, " :=")
		if s, known := find(settings, key); known {
			key = s.key
		}
		return key + ": "
	})
	return bareDash.ReplaceAllString(text, `: "-"`)
}

// verbatim is viper's YAML decoder with each value left as it was typed: the usual
// one would make a date of the palette 2024-01-31, and 7 of 007.
type verbatim struct{}

func (v verbatim) Decoder(string) (viper.Decoder, error) { return v, nil }

func (verbatim) Decode(text []byte, values map[string]any) error {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil || document.IsZero() {
		return err
	}
	if root := document.Content[0]; root.Kind != yaml.MappingNode && root.Tag != "!!null" {
		return fmt.Errorf("line %d: this is not a setting", root.Line)
	}
	var nodes map[string]yaml.Node
	err := document.Decode(&nodes)
	for key, node := range nodes {
		switch {
		case node.Kind != yaml.ScalarNode:
			values[key] = node
		case node.Tag == "!!null":
			values[key] = nil
		default:
			values[key] = node.Value
		}
	}
	return err
}

var parserPrefixes = strings.NewReplacer("While parsing config: ", "", "yaml: ", "", "unmarshal errors:\n  ", "", "\n  ", "; ")

// parse has viper read a file's text, and checks every key and value in it.
func parse(text string, settings []setting) (*viper.Viper, error) {
	text = asYAML(text, settings)
	file := viper.NewWithOptions(viper.WithDecoderRegistry(verbatim{}))
	file.SetConfigType("yaml")
	if err := file.ReadConfig(strings.NewReader(text)); err != nil {
		return nil, fmt.Errorf(`%s; write one "key: value" on each line, and each key once`, parserPrefixes.Replace(err.Error()))
	}
	// The version comes first, as a later one may have keys that would be reported as mistakes.
	for _, key := range slices.Concat([]string{"version"}, slices.Sorted(slices.Values(file.AllKeys()))) {
		if err := checkEntry(key, file.Get(key), settings); err != nil {
			return nil, fmt.Errorf("line %d: %w", lineOf(key, text), err)
		}
	}
	return file, nil
}

func checkEntry(key string, value any, settings []setting) error {
	s, known := find(settings, key)
	text, isSingle := value.(string)
	switch {
	case key == "version" && (value == nil || text == fileVersion):
		return nil
	case key == "version":
		return fmt.Errorf("version is %q, but this cubecoach reads version %s; update cubecoach, or correct the line", text, fileVersion)
	case !known || key != s.key:
		return unknownKey(key, settings)
	case value == nil:
		return nil
	case !isSingle:
		return fmt.Errorf("%s takes a single value, on the same line", key)
	}
	if err := s.set(text); err != nil {
		return fmt.Errorf("%s cannot be %q: %w", key, fault.Redacted(text), err)
	}
	return nil
}

// lineOf returns the line that sets a key, which viper does not keep.
func lineOf(key, text string) int {
	return 1 + max(0, slices.IndexFunc(strings.Split(strings.ToLower(text), "\n"), func(line string) bool {
		name, _, _ := strings.Cut(line, ":")
		return strings.Trim(name, ` "'`) == key
	}))
}
