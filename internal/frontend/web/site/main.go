// Command site writes the page as static files, with the Go core as WebAssembly.
//
//	go run ./internal/frontend/web/site FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/frontend/web"
)

// policy is the server's, with what WebAssembly, workers and installing need.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; manifest-src 'self'; style-src 'self'; " +
	"img-src 'self'; media-src blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types workers"

const (
	// coreName does not end in .gz, which some hosts would unpack on the way and others not.
	coreName          = "cubecoach.wasm.gzip"
	serviceWorkerName = "service-worker.js"
)

//go:embed files
var own embed.FS

// site holds each file by its path.
type site map[string][]byte

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: site FOLDER")
	}
	files := site{}
	if err := errors.Join(files.add(web.Static, ""), files.add(own, "files/"), files.addCore()); err != nil {
		log.Fatal(err)
	}
	files["index.html"] = web.Page(&web.Site{Policy: policy, Modules: files.under("static/js/")})
	files.fillServiceWorker()
	if err := files.write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The site is in %s: %d files, %.1f MB. Copy it to any host that has HTTPS.\n", os.Args[1], len(files), float64(files.size())/1e6)
}

func (s site) add(files fs.FS, prefix string) error {
	return fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[strings.TrimPrefix(path, prefix)], err = fs.ReadFile(files, path)
		}
		return err
	})
}

// addCore compiles the core, and adds the runtime of the Go that compiled it. The
// page unpacks the core itself, so that the download is small from any host.
func (s site) addCore() error {
	scratch, err := os.MkdirTemp("", "cubecoach-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	compiled := filepath.Join(scratch, "core")
	if _, err := goTool("build", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", compiled, "github.com/cubecoach/cubecoach/cmd/wasm"); err != nil {
		return err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	if s["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return err
	}
	core, err := os.ReadFile(compiled)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(core)
	err = errors.Join(err, packer.Close())
	s[coreName] = packed.Bytes()
	return err
}

func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (s site) under(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(path string) bool { return !strings.HasPrefix(path, prefix) })
}

// fillServiceWorker lists the files in it, with their hash: a browser fetches
// the site again only when the service worker's own bytes have changed.
func (s site) fillServiceWorker() {
	hash := sha256.New()
	for _, path := range s.under("") {
		fmt.Fprintf(hash, "%s %d %s", path, len(s[path]), s[path])
	}
	paths := slices.DeleteFunc(s.under(""), func(path string) bool { return path == serviceWorkerName })
	release, _ := json.Marshal(map[string]any{"hash": hex.EncodeToString(hash.Sum(nil)[:8]), "files": paths}) // only text
	s[serviceWorkerName] = fmt.Appendf(nil, "const RELEASE = %s;\n\n%s", release, s[serviceWorkerName])
}

func (s site) write(folder string) error {
	for path, data := range s {
		target := filepath.Join(folder, filepath.FromSlash(path))
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func (s site) size() (total int) {
	for _, data := range s {
		total += len(data)
	}
	return total
}
