package web

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
)

// OpenBrowser shows an address in $BROWSER, or else in the desktop's own browser.
// It returns when the opener does, which may be when the browser closes.
func OpenBrowser(address string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	return exec.Command(cmp.Or(os.Getenv("BROWSER"), opener), address).Run()
}
