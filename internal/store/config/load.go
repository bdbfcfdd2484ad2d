package config

import (
	"cmp"
	"os"

	"github.com/spf13/pflag"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const (
	variablePrefix = "CUBECOACH_"
	// keyAnnotation marks the flags that stand for a setting, as other flags may share a name.
	keyAnnotation = "cubecoach_setting"
)

// AddFlags gives a command the flags of the settings with these keys, and
// returns the words that each flag with a fixed choice accepts.
func AddFlags(flags *pflag.FlagSet, keys ...string) map[string][]string {
	scratch := Default()
	settings := scratch.settings()
	choices := map[string][]string{}
	for _, key := range keys {
		s, known := find(settings, key)
		if !known {
			panic("config: no setting " + key)
		}
		flag := flags.VarPF(s.value, s.flag(), "", s.help)
		flag.Annotations = map[string][]string{keyAnnotation: {s.key}}
		switch value := s.value.(type) {
		case toggle:
			flag.NoOptDefVal = "true"
		case choice:
			flag.Usage += ": " + value.list()
			choices[flag.Name] = value.among
		}
	}
	return choices
}

// Load returns the settings in force. The file is the one named, or else the one
// that CUBECOACH_CONFIG names, or else the user's own. The edits in a file that
// CUBECOACH_OVERRIDES names go over it, which is how "make run" reads the sample.
func Load(file string, flags *pflag.FlagSet) (Config, error) {
	c := Config{File: cmp.Or(file, os.Getenv(variablePrefix+"CONFIG"), userFile()), Overrides: os.Getenv(variablePrefix + "OVERRIDES")}
	layers, err := readFile(c.File)
	if err != nil {
		return Config{}, err
	}
	edited, err := edits(c.Overrides)
	if err == nil {
		err = layers.MergeConfigMap(edited)
	}
	if err != nil {
		return Config{}, err
	}
	for _, s := range c.settings() {
		layers.SetDefault(s.key, s.preset)
		layers.MustBindEnv(s.key, s.variable())
		if flag := flags.Lookup(s.flag()); flag != nil && flag.Changed && flag.Annotations[keyAnnotation] != nil {
			layers.Set(s.key, flag.Value.String())
		}
		text := layers.GetString(s.key)
		if err := s.set(text); err != nil {
			// Flags and the file were checked as they were read.
			return Config{}, fault.New("config", "%s cannot be %q: %w", s.variable(), text, err)
		}
	}
	return c, nil
}
