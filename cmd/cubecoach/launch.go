package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/frontend/web"
	"github.com/cubecoach/cubecoach/internal/store/config"
)

// defaultCommand is set by "make release", whose users start the program with a double click.
var defaultCommand string

// Cobra would turn away a double click on Windows.
func init() { cobra.MousetrapHelpText = "" }

// launch runs the default command for a person who cannot add a flag.
func (a *app) launch(ctx context.Context) int {
	args := strings.Fields(defaultCommand)
	if settings, err := config.Load("", new(cobra.Command).Flags()); err == nil {
		if listener, err := web.Listen(settings.Port); err != nil {
			args = append(args, "--port", "0")
		} else {
			listener.Close()
		}
	}
	status := a.run(ctx, args)
	if status != exitDone && mousetrap.StartedByExplorer() {
		a.stderr.Printf("Press Enter to close this window.\n") // or it would go, and the message with it
		_, _ = fmt.Fscanln(os.Stdin)
	}
	return status
}
