package palettes

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/store"
)

func emptyHome(t *testing.T) {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_DATA_HOME", t.TempDir())
}

func TestAPaletteIsFoundHoweverItsNameIsTyped(t *testing.T) {
	emptyHome(t)
	if err := Add("Caf\u00e9 lamp", calibrate.Default()); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(" CAFE\u0301 LAMP "); err != nil || got != calibrate.Default() {
		t.Errorf("got %v, %v", got, err)
	}
	if names, err := Names(); err != nil || !slices.Equal(names, []string{"caf\u00e9 lamp"}) {
		t.Errorf("got %q, %v", names, err)
	}
	if _, err := Load("desk"); err == nil || !strings.Contains(err.Error(), "those saved are caf\u00e9 lamp") {
		t.Errorf("a missing palette gives %v", err)
	}
	if err := Delete("caf\u00e9 lamp"); err != nil || Delete("caf\u00e9 lamp") == nil {
		t.Errorf("deleting gives %v, or works twice", err)
	}
}

func TestAPaletteIsReplacedOnlyOnRequest(t *testing.T) {
	emptyHome(t)
	other := calibrate.Default()
	other.Centres[calibrate.Red].L += 5
	if err := errors.Join(CheckFree("desk"), Add("desk", calibrate.Default())); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{CheckFree("Desk"), Add("DESK", other)} {
		if kept, _ := Load("desk"); err == nil || !strings.Contains(err.Error(), "--replace") || kept != calibrate.Default() {
			t.Errorf("got %v, leaving %v", err, kept)
		}
	}
	err := Replace("desk", other)
	if got, _ := Load("desk"); err != nil || got == calibrate.Default() {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestANameCannotLeaveTheFolder(t *testing.T) {
	emptyHome(t)
	for _, name := range []string{"", "../times", "a/b", ".", strings.Repeat("x", longestName+1)} {
		if err := Add(name, calibrate.Default()); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestADamagedPaletteIsNamedAndLeftAlone(t *testing.T) {
	emptyHome(t)
	path, _ := Path("desk")
	if err := Add("desk", calibrate.Default()); err != nil {
		t.Fatal(err)
	}
	const damaged = `{"version": 1, "col`
	if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Load("desk")
	if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(kept) != damaged {
		t.Errorf("got %v, leaving %q", err, kept)
	}
}

// The first release wrote the fixture. Saving it again shows that nothing was lost.
func TestVersion1OpensWhole(t *testing.T) {
	emptyHome(t)
	written, err := os.ReadFile("testdata/v1.json")
	path, _ := Path("desk")
	if err := errors.Join(err, store.Write(path, written)); err != nil {
		t.Fatal(err)
	}
	palette, err := Load("desk")
	if err := errors.Join(err, Replace("desk", palette)); err != nil {
		t.Fatal(err)
	}
	if saved, _ := os.ReadFile(path); !bytes.Equal(saved, written) {
		t.Errorf("it became %s", saved)
	}
}
