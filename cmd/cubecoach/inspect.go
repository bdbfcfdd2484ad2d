package main

import (
	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/media/picture"
	"github.com/cubecoach/cubecoach/internal/render/debugview"
)

func init() { register(newInspectCommand) }

func newInspectCommand(a *app) *cobra.Command {
	var debugDir string
	cmd := &cobra.Command{
		Use:   "inspect PICTURE",
		Short: "Show the faces and colours found in one picture",
		Example: `  cubecoach inspect photo.jpg
  cubecoach inspect photo.jpg --debug stages   # see why a face is missed or misread`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.inspect(args[0], debugDir) },
	}
	cmd.Flags().StringVar(&debugDir, "debug", "", "write a picture of each stage, and a plot of the colours, into `DIR`")
	return cmd
}

func (a *app) inspect(path, debugDir string) error {
	photo, err := picture.Load(path)
	if err != nil {
		return err
	}
	frame := detect.Photo(photo)
	report := debugview.New(frame.Faces)
	if debugDir != "" {
		if err := report.SaveStages(debugDir, photo); err != nil {
			return err
		}
		a.note("Wrote a picture of each stage to %s", debugDir)
	}
	switch {
	case a.json:
		return a.printJSON(report)
	case len(report.Faces) > 0:
		a.printInspection(report)
	case frame.Dark:
		a.stdout.Printf("No cube found. The picture is very dark: add light and take it again.\n")
	default:
		a.stdout.Printf("No cube found. Show one whole face, in focus and at least a tenth as tall as the picture.\n")
	}
	return nil
}

func (a *app) printInspection(report debugview.Report) {
	anyWeak := false
	for i, face := range report.Faces {
		a.stdout.Printf("%s %d: %dx%d, confidence %.2f, corners %s\n\n%s\n", a.stdout.Bold("Face"), i+1,
			face.Size, face.Size, face.Confidence, face.Place(), a.stdout.Face(face.Colors, face.Size, face.Weak()))
		anyWeak = anyWeak || len(face.Weak()) > 0
	}
	if anyWeak {
		a.stdout.Printf("%s\n", a.stdout.Dim("Stickers in brackets are covered, glaring or hard to see."))
	}
}
