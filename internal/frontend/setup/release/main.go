// Release builds cubecoach without OpenCV for each system, and packs it with its licences.
//
//	go run ./internal/frontend/setup/release FOLDER VERSION [SYSTEM/ARCHITECTURE...]
package main

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const program = "./cmd/cubecoach"

var (
	allTargets = []string{"windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64"}
	//go:embed README.txt
	readme []byte
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: release FOLDER VERSION [SYSTEM/ARCHITECTURE...]")
	}
	targets := os.Args[3:]
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(os.Args[1], os.Args[2], targets); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(folder, version string, targets []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, name := range targets {
		system, architecture, _ := strings.Cut(name, "/")
		t := target{system, architecture}
		files, err := t.contents(version)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		name, archive, err := t.pack(version, files)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s  %.1f MB\n", filepath.Join(folder, name), float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

type target struct{ system, architecture string }

func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.architecture)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

func (t target) contents(version string) ([]file, error) {
	scratch, err := os.MkdirTemp("", "cubecoach-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "cubecoach")
	if t.system == "windows" {
		binary += ".exe"
	}
	settings := "-s -w -X main.version=" + version + " -X main.defaultCommand=serve"
	if _, err := t.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags", settings, "-o", binary, program); err != nil {
		return nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	files := []file{{"README.txt", 0o644, readme}, {"THIRD-PARTY.txt", 0o644, notices}}
	for _, path := range []string{binary, "LICENSE", "config.yaml"} {
		f := file{name: filepath.Base(path), mode: 0o644}
		if f.data, err = os.ReadFile(path); err != nil {
			return nil, err
		}
		if path == binary {
			f.mode = 0o755
		}
		files = append(files, f)
	}
	return files, nil
}

// notices gathers the licences of Go and of each module that is linked in, which ask to go with a binary.
func (t target) notices() ([]byte, error) {
	list, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var notices []byte
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq("Go "+root+"\n"+list, "\n"))) {
		name, folder, _ := strings.Cut(module, " ")
		entries, _ := os.ReadDir(folder) // some systems keep Go's own licence elsewhere
		for _, entry := range entries {
			if stem, _, _ := strings.Cut(strings.ToUpper(entry.Name()), "."); slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, stem) {
				text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
				if err != nil {
					return nil, err
				}
				notices = fmt.Appendf(notices, "==== %s: %s ====\n\n%s\n", name, entry.Name(), text)
			}
		}
	}
	return notices, nil
}
