package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/width"
)

// setting is one key. Its value reads text from a flag, a variable or the file alike.
type setting struct {
	key, preset, help string
	value             pflag.Value
}

func (s setting) flag() string     { return strings.ReplaceAll(s.key, "_", "-") }
func (s setting) variable() string { return variablePrefix + strings.ToUpper(s.key) }

// set takes text from a variable or the file.
func (s setting) set(text string) error {
	if _, isName := s.value.(path); !isName {
		text = width.Fold.String(text) // as East Asian keyboards type letters and digits
	}
	return s.value.Set(strings.TrimSpace(text))
}

// find returns the setting of a key, however its words are joined or capitalised.
func find(settings []setting, key string) (setting, bool) {
	at := slices.IndexFunc(settings, func(s setting) bool { return bare(s.key) == bare(key) })
	if at < 0 {
		return setting{}, false
	}
	return settings[at], true
}

// path is free text in which a leading ~ stands for the home folder.
type path struct{ to *string }

func (p path) Type() string   { return "string" }
func (p path) String() string { return *p.to }

func (p path) Set(text string) error {
	*p.to = text
	if rest, ok := strings.CutPrefix(text, "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return errors.New("there is no home folder for ~ to stand for")
		}
		*p.to = filepath.Join(home, rest)
	}
	return nil
}

type toggle struct{ to *bool }

func (t toggle) Type() string     { return "bool" }
func (t toggle) String() string   { return strconv.FormatBool(*t.to) }
func (t toggle) IsBoolFlag() bool { return true }

func (t toggle) Set(text string) error {
	answer := yesOrNo(text)
	if answer == "" {
		return errors.New("use true or false")
	}
	*t.to = answer == "yes"
	return nil
}

// yesOrNo returns "yes", "no", or "" if text means neither.
func yesOrNo(text string) string {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return "yes"
	case "false", "no", "off", "0":
		return "no"
	}
	return ""
}

type number struct {
	to       *int
	min, max int
}

func (n number) Type() string   { return "int" }
func (n number) String() string { return strconv.Itoa(*n.to) }

func (n number) Set(text string) error {
	value, err := strconv.Atoi(text)
	if err != nil || value < n.min || value > n.max {
		return fmt.Errorf("use a whole number from %d to %d", n.min, n.max)
	}
	*n.to = value
	return nil
}

// size also takes the names that people give to cubes, such as 3x3.
type size struct{ to *int }

func (s size) Type() string   { return "int" }
func (s size) String() string { return strconv.Itoa(*s.to) }

func (s size) Set(text string) error {
	text = strings.ReplaceAll(strings.ToLower(text), "×", "x")
	if text == "0" || text == "auto" {
		*s.to = 0
		return nil
	}
	for edge := 2; edge <= 4; edge++ {
		if n := strconv.Itoa(edge); text == n || text == n+"x"+n || text == n+"x"+n+"x"+n {
			*s.to = edge
			return nil
		}
	}
	return errors.New("use 2, 3, 4 or auto")
}

type choice struct {
	to    *string
	among []string
}

func (c choice) Type() string   { return "string" }
func (c choice) String() string { return *c.to }

func (c choice) Set(text string) error {
	at := slices.IndexFunc(c.among, func(word string) bool { return bare(word) == bare(text) || word == yesOrNo(text) })
	if at < 0 {
		return errors.New("use " + c.list())
	}
	*c.to = c.among[at]
	return nil
}

func (c choice) list() string {
	last := len(c.among) - 1
	return strings.Join(c.among[:last], ", ") + " or " + c.among[last]
}

var joiners = strings.NewReplacer("-", "", "_", "", " ", "", ".", "", "–", "")

// bare makes "Two Phase", "two_phase" and "two-phase" the same word.
func bare(word string) string { return joiners.Replace(strings.ToLower(word)) }
