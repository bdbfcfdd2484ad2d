package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store/palettes"
)

func init() { register(newCalibrateCommand) }

func newCalibrateCommand(a *app) *cobra.Command {
	var list, remove, replace bool
	var readings string
	cmd := &cobra.Command{
		Use:   "calibrate NAME [PICTURE... | FOLDER | VIDEO]",
		Short: "Save the colours of an unusual cube or room (never required)",
		Long: `Scan a cube, solved or not, and save its six colours as a named palette, for
--palette to use later. With no pictures, the camera is used and each step is
printed. Every scan finds the colours by itself, so try without one first.`,
		Example: `  cubecoach calibrate pastel photos/
  cubecoach calibrate desk-lamp
  cubecoach coach --palette desk-lamp
  cubecoach calibrate --list
  cubecoach calibrate --delete pastel`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case list && len(args) == 0:
				return a.listPalettes()
			case remove && len(args) == 1:
				return a.deletePalette(args[0])
			case list || remove:
				return usageError("--list takes no name, and --delete takes one")
			case len(args) == 0:
				return usageError("give the palette a name, as in: cubecoach calibrate desk-lamp")
			case len(args) > 1 && readings != "":
				return usageError("give either pictures or --readings, not both")
			}
			return a.calibrate(cmd.Context(), args[0], args[1:], readings, replace)
		},
	}
	cmd.Flags().BoolVar(&list, "list", false, "name the saved palettes")
	cmd.Flags().BoolVar(&remove, "delete", false, "delete the named palette")
	cmd.Flags().StringVar(&readings, "readings", "", "take the colours from a sensor's JSON `file`, as scan does")
	cmd.Flags().BoolVar(&replace, "replace", false, "replace a saved palette of the same name")
	cmd.MarkFlagsMutuallyExclusive("list", "delete", "replace")
	cmd.MarkFlagsMutuallyExclusive("list", "delete", "readings")
	addSettings(cmd, "source", "size", "mirrored", "camera_width", "camera_height")
	return cmd
}

func (a *app) calibrate(ctx context.Context, name string, paths []string, readings string, replace bool) error {
	path, err := palettes.Path(name)
	save := palettes.Replace
	if !replace {
		save, err = palettes.Add, palettes.CheckFree(name) // before the person has scanned their cube
	}
	if err != nil {
		return err
	}
	opts := a.bareScanOptions()
	var result assemble.Result
	if len(paths) == 0 && readings == "" {
		result, err = a.scanCamera(ctx, opts)
	} else {
		result, err = a.scanInput(ctx, paths, readings, opts)
	}
	if err != nil {
		return err
	}
	if kind := result.Doubt.Kind; result.Uncertain() && kind != assemble.DoubtJoining && kind != assemble.DoubtMirror {
		return fault.New("palette", "nothing was saved, because some colours are hard to tell apart; try again in even light, without glare")
	}
	if err := save(name, result.Palette); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(map[string]any{"name": name, "path": path, "palette": result.Palette})
	}
	a.stdout.Printf("%s\n", a.stdout.Dim("               L      a      b"))
	for color := calibrate.White; color <= calibrate.Blue; color++ {
		lab := result.Palette.Centres[color]
		a.stdout.Printf("  %-7s %6.1f %6.1f %6.1f\n", color, lab.L, lab.A, lab.B)
	}
	a.stdout.Printf("\n%s %s\nUse it with --palette %q, or set palette in config.yaml.\n", a.stdout.Good("Saved"), path, name)
	return nil
}

func (a *app) listPalettes() error {
	names, err := palettes.Names()
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(map[string]any{"palettes": names})
	}
	if len(names) == 0 {
		a.note("no palettes are saved")
	}
	for _, name := range names {
		a.stdout.Printf("%s\n", name)
	}
	return nil
}

func (a *app) deletePalette(name string) error {
	if err := palettes.Delete(name); err != nil {
		return err
	}
	if a.json {
		return a.printJSON(map[string]any{"deleted": name})
	}
	a.stdout.Printf("Deleted the palette %q.\n", name)
	return nil
}
