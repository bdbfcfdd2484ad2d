package config

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// isolate gives the test an empty home and current folder, in which config.yaml is named as the file to read.
func isolate(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("CUBECOACH_CONFIG", fileName)
	t.Setenv("CUBECOACH_OVERRIDES", "")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for _, s := range new(Config).settings() {
		t.Setenv(s.variable(), "")
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func load(args ...string) (Config, error) {
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	AddFlags(flags, "method", "threads", "camera_width", "voice")
	flags.Int("size", 0, "not the setting, though it has its name")
	if err := flags.Parse(args); err != nil {
		return Config{}, err
	}
	return Load("", flags)
}

func TestEveryKeyIsDocumentedWithItsDefault(t *testing.T) {
	sample, err := os.ReadFile("../../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range new(Config).settings() {
		if !regexp.MustCompile(`(?m)^#.*\n(\w+: .*\n)?` + s.key + ": ").Match(sample) {
			t.Errorf("config.yaml does not explain %s", s.key)
		}
		if !strings.Contains(string(manual), "| `"+s.key+"` |") {
			t.Errorf("docs/configuration.md does not list %s", s.key)
		}
	}
	isolate(t)
	write(t, fileName, string(sample))
	want := Default()
	want.File = fileName
	if got, err := load(); err != nil || got != want {
		t.Errorf("config.yaml gives %+v, %v; the defaults are %+v", got, err, want)
	}
}

func TestFlagsOverEnvironmentOverFileOverDefaults(t *testing.T) {
	isolate(t)
	write(t, fileName, "method: blocks\nthreads: 3\ncamera_width: 800\nsize: 2\nmirrored: true\n")
	t.Setenv("CUBECOACH_THREADS", "5")
	t.Setenv("CUBECOACH_CAMERA_WIDTH", "900")
	got, err := load("--camera-width", "1000", "--voice=no", "--size", "9")
	want := Default()
	want.File, want.Method, want.Threads, want.CameraWidth, want.Size, want.Voice = fileName, "blocks", 5, 1000, 2, false
	want.Mirrored = "yes"
	if err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	isolate(t)
	for name, text := range map[string]string{
		"plain":        "style: one-hand\nsize: 4\nvoice: false\nsource: \"-\"\n",
		"Windows":      "\ufeffstyle: one-hand\r\n\r\nsize: 4\r\nvoice: false\r\nsource: '-'\r\n",
		"letter case":  "Style: One Hand\nSIZE: 4X4\nVoice: Off\nSource: '-'",
		"curly quotes": "style:\u00a0“one-hand”\nsize:\t‘4’\nvoice: no\nsource: “-”\n",
		"pasted":       "```yaml\nstyle: ｏｎｅ-ｈａｎｄ\nsize： ４\nvoice: false\nsource: '-'\n```\n",
		"bare dash":    "style: one-hand\nsize: 4\nvoice: false\nsource: -\npalette:\n",
		"no spaces":    "style:one-hand\nsize = 4\nvoice=false\nsource: -  # a pipe\n",
	} {
		write(t, fileName, text)
		if got, err := load(); err != nil || got.Style != "one-hand" || got.Size != 4 || got.Voice || got.Source != "-" {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestNamesStayAsTyped(t *testing.T) {
	isolate(t)
	for _, name := range []string{"2024-01-31", "007", "1e3", "True"} {
		write(t, fileName, "Camera Width: 0640\npalette: "+name)
		if got, err := load(); err != nil || got.Palette != name || got.CameraWidth != 640 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

// The fixture is the config.yaml that came with version 1.
func TestVersion1Opens(t *testing.T) {
	text, err := os.ReadFile("testdata/v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	isolate(t)
	write(t, fileName, string(text))
	want := Config{File: fileName, Source: "0", Mirrored: "auto", View: "facing", CameraWidth: 1280, CameraHeight: 720,
		Method: "two-phase", Style: "normal", Mirror: true, Voice: true, Sounds: true, Port: 8420}
	if got, err := load(); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	isolate(t)
	for text, want := range map[string]string{
		"size: 3\nmetod: fmc":            `config.yaml: line 2: there is no key "metod"; did you mean method?`,
		"size: 3\nflavour: mint":         `there is no key "flavour"; the keys are source, mirrored`,
		"flavour: mint":                  `there is no key "flavour"`,
		"metod:":                         `there is no key "metod"`,
		"just words":                     "line 1: this is not a setting",
		"method: fast":                   `line 1: method cannot be "fast": use two-phase, optimal, beginner, cfop, blocks or fmc`,
		"threads: -1":                    "use a whole number from 0 to 1024",
		"size: 5":                        "use 2, 3, 4 or auto",
		"voice: maybe":                   "use true or false",
		"size: 2\nSize: 3":               `config.yaml: line 2: mapping key "size" already defined at line 1`,
		"method:\n  - fmc":               "method takes a single value",
		"size: 3\nmethod: [":             `write one "key: value" on each line`,
		"size: 3\nfuture: 1\nversion: 2": `version is "2", but this cubecoach reads version 1`,
	} {
		write(t, fileName, text)
		if _, err := load(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	write(t, fileName, "")
	t.Setenv("CUBECOACH_PORT", "high")
	if _, err := load(); err == nil || !strings.HasPrefix(err.Error(), `CUBECOACH_PORT cannot be "high"`) {
		t.Errorf("got %v", err)
	}
}

func TestTheCurrentFolderIsNeverRead(t *testing.T) {
	isolate(t)
	t.Setenv("CUBECOACH_CONFIG", "")
	want := Default()
	want.File = filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "cubecoach", fileName)
	want.Method, want.Cache = "fmc", filepath.Join(os.Getenv("HOME"), "tables")
	write(t, want.File, "method: fmc\ncache: ~/tables")
	for _, text := range []string{"cache: true", "title: Holidays", "port: 80\nmethod: blocks", "[not: yaml"} {
		write(t, fileName, text)
		if got, err := load(); err != nil || got != want {
			t.Errorf("beside %q: got %+v, %v", text, got, err)
		}
	}
}

func TestOnlyTheEditsOfTheSampleGoOverTheUsersFile(t *testing.T) {
	sample, err := os.ReadFile("../../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	isolate(t)
	write(t, fileName, "method: fmc\nsize: 4\nthreads: 3\nsource: 1")
	write(t, "sample.yaml", strings.NewReplacer("size: auto", "size: 2", "voice: true", "voice: no", "threads: 0", "threads: 4").Replace(string(sample)))
	t.Setenv("CUBECOACH_OVERRIDES", "sample.yaml")
	t.Setenv("CUBECOACH_THREADS", "5")
	want := Default()
	want.File, want.Overrides, want.Method, want.Source, want.Size, want.Voice, want.Threads = fileName, "sample.yaml", "fmc", "1", 2, false, 5
	if got, err := load(); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("version: 1\nsize: 3x3\nmethod: &a fmc\nstyle: *a")
	f.Add("? [a]\n: b")
	f.Fuzz(func(t *testing.T, text string) {
		c := Default()
		if _, err := parse(text, c.settings()); err == nil && (c.Size == 1 || c.Size > 4 || c.Threads < 0) {
			t.Errorf("accepted %+v", c)
		}
	})
}
