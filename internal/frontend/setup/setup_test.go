package setup

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs the scripts with stand-ins for every program that they call,
// so that nothing is installed.
func TestScripts(t *testing.T) {
	here, err := filepath.Abs(".")
	if err != nil {
		t.Fatal(err)
	}
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("there is no shell")
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("SCRIPTS", here)
		env.Setenv("SH", shell)
		env.Setenv("PATH", filepath.Join(env.WorkDir, "bin"))
		return nil
	}})
}
