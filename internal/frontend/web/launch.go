package web

import (
	"os"
	"os/exec"

	"github.com/pkg/browser"
)

// OpenBrowser shows an address in $BROWSER, or else in the desktop's own browser.
// It returns when the opener does, which may be when the browser closes.
func OpenBrowser(address string) error {
	if chosen := os.Getenv("BROWSER"); chosen != "" {
		return exec.Command(chosen, address).Run()
	}
	browser.Stdout, browser.Stderr = nil, nil // its chatter would mix with the program's output
	return browser.OpenURL(address)
}
