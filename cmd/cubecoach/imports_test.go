package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/cubecoach/cubecoach/"

// imported lists what a package imports: directly, or with Deps all the way down.
func imported(t *testing.T, pkg, field string) []string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{join .`+field+` " "}}`, module+pkg)
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list %s: %v", pkg, err)
	}
	return strings.Fields(strings.ReplaceAll(string(out), module, ""))
}

// The way through the program. A package may depend only on earlier ones.
var layers = []string{
	"cube", "calibrate", "solve", "internal/assemble", "internal/follow/belief", "internal/coach/plan", "internal/coach",
	"internal/render/overlay", "internal/pipeline", "internal/frontend/window", "internal/frontend/web",
}

func TestImportsRunOneWay(t *testing.T) {
	for i, pkg := range layers {
		for _, dependency := range imported(t, pkg, "Deps") {
			if slices.Contains(layers[i:], dependency) || dependency == "internal/sim" || strings.Contains(dependency, "spf13") {
				t.Errorf("%s depends on %s", pkg, dependency)
			}
		}
	}
}

func TestTheLibrariesNeedNoOpenCV(t *testing.T) {
	for _, pkg := range []string{"cube", "calibrate", "solve"} {
		if slices.Contains(imported(t, pkg, "Deps"), "gocv.io/x/gocv") {
			t.Errorf("%s depends on gocv", pkg)
		}
	}
}

func TestTheStateMachinesDoNoIO(t *testing.T) {
	for _, pkg := range []string{"internal/assemble", "internal/follow/belief", "internal/coach/plan", "internal/coach"} {
		for _, dependency := range imported(t, pkg, "Imports") {
			if slices.Contains([]string{"os", "net", "net/http", "log", "gocv.io/x/gocv"}, dependency) {
				t.Errorf("%s imports %s", pkg, dependency)
			}
		}
	}
}
