package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/frontend/web"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/timer"
)

func init() { register(newServeCommand) }

func newServeCommand(a *app) *cobra.Command {
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the page: coach, paint editor, 3D playback, lessons and timer",
		Long: `Serve cubecoach's page to this computer alone, and open it in the browser.
It runs until Ctrl-C, and needs no network.`,
		Example: `  cubecoach serve                      open the page in the browser
  cubecoach serve --port 0 --no-open   take any free port, and only print the address`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd, !noOpen) },
	}
	addSettings(cmd, "port", "palette")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address without opening a browser")
	return cmd
}

func (a *app) serve(cmd *cobra.Command, open bool) error {
	service, err := a.pageService()
	if err != nil {
		return err
	}
	listener, err := web.Listen(a.config.Port)
	if err != nil {
		return err
	}
	defer listener.Close()

	address := "http://" + listener.Addr().String() + "/"
	if !a.json {
		a.stdout.Printf("The page is at %s\nPress Ctrl-C to stop.\n", a.stdout.Bold(address))
	} else if err := a.printJSON(map[string]string{"url": address}); err != nil {
		return err
	}
	if open {
		go func() {
			if err := web.OpenBrowser(address); err != nil {
				a.note("no browser opened (%v); open the address yourself", err)
			}
		}()
	}
	return web.Serve(cmd.Context(), listener, service)
}

func (a *app) pageService() (api.Service, error) {
	data, err := store.DataDir()
	if err != nil {
		return api.Service{}, err
	}
	scanOptions, err := a.scanOptions()
	return api.Service{
		Scan:    scanOptions,
		History: timer.History{Storage: timer.File(filepath.Join(data, "times.json"))},
		Solve:   a.solveOptions(),
		Mirror:  a.config.Mirror,
	}, err
}
