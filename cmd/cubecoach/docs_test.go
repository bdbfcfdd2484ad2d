package main

import (
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubecoach/cubecoach/internal/pipeline"
)

// source reads a file of the repository.
func source(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// listedUnder returns the first cell of each table row between a heading of docs/reference.md and the next.
func listedUnder(t *testing.T, heading string) string {
	t.Helper()
	_, section, _ := strings.Cut(source(t, "docs/reference.md"), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n#")
	return strings.Join(regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(section, -1), "")
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	reference := source(t, "docs/reference.md")
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(reference, cmd.CommandPath()) {
			t.Errorf("docs/reference.md lacks %s", cmd.CommandPath())
		}
		if standIn := cmd.FParseErrWhitelist.UnknownFlags; cmd.Example == "" && !cmd.HasSubCommands() && !standIn {
			t.Errorf("the help of %s has no example", cmd.CommandPath())
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(reference, "`--"+flag.Name) {
				t.Errorf("docs/reference.md lacks --%s of %s", flag.Name, cmd.CommandPath())
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(newRootCommand(newApp(io.Discard, io.Discard)))
}

func TestEveryFieldOfAnEventIsDocumented(t *testing.T) {
	documented := listedUnder(t, "`cubecoach coach`")
	for field := range reflect.TypeFor[pipeline.Event]().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && !strings.Contains(documented, "`"+name+"`") {
			t.Errorf("docs/reference.md lacks the coach's field %s", name)
		}
	}
}

func TestEveryAdviceCodeIsDocumented(t *testing.T) {
	documented := listedUnder(t, "Advice codes")
	codes := regexp.MustCompile(`Advice\{"(\w+)"`).FindAllStringSubmatch(source(t, "internal/words/advice.go"), -1)
	if len(codes) == 0 {
		t.Fatal("no advice was found")
	}
	for _, code := range codes {
		if !strings.Contains(documented, "`"+code[1]+"`") {
			t.Errorf("docs/reference.md lacks the advice code %s", code[1])
		}
	}
}
