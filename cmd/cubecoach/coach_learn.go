package main

import (
	"maps"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/store/learning"
	"github.com/cubecoach/cubecoach/solve"
)

// chooseLesson gives --learn the beginner's method, unless another that it can teach was chosen.
func (a *app) chooseLesson(cmd *cobra.Command) error {
	switch method := solve.Method(a.config.Method); {
	case method == solve.Beginner || method == solve.CFOP:
	case cmd.Flags().Changed("method"):
		return usageError("--learn goes with --method beginner or cfop")
	default:
		a.config.Method = string(solve.Beginner)
	}
	return nil
}

// keepRecord gives the options what the learner knows, and returns what saves it as events bring news of it.
func keepRecord(options *coach.Options) (save func(pipeline.Event) error, err error) {
	file, err := learning.Usual()
	if err != nil {
		return nil, err
	}
	options.Known, err = file.Load()
	saved := options.Known
	return func(event pipeline.Event) error {
		if maps.Equal(event.Known, saved) {
			return nil
		}
		saved = event.Known
		return file.Save(saved)
	}, err
}
