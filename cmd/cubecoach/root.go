package main

import (
	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/config"
	"github.com/cubecoach/cubecoach/solve"
)

// commands holds a constructor for each command of this build.
var commands []func(*app) *cobra.Command

// register adds a command. Each command's file calls it from init, so that build
// constraints alone decide which commands there are.
func register(constructor func(*app) *cobra.Command) { commands = append(commands, constructor) }

func newRootCommand(a *app) *cobra.Command {
	var configFile string
	root := &cobra.Command{
		Use:   "cubecoach",
		Short: "Hold a scrambled cube up to a webcam and be coached to solved",
		Example: `  cubecoach coach                        scan a cube with the webcam and solve it
  cubecoach demo                         watch the coach at work, with no camera
  cubecoach solve --scramble "R U R' F2" solve a cube given as moves`,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			return a.prepare(cmd, configFile)
		},
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().BoolVar(&a.json, "json", false, "reply in JSON, for programs")
	root.PersistentFlags().StringVar(&configFile, "config", "", "read settings from this `file` instead of config.yaml")
	addSettings(root, "cache")
	root.PersistentFlags().AddFlag(root.Flags().Lookup("cache"))
	for _, constructor := range commands {
		root.AddCommand(constructor(a))
	}
	return root
}

// prepare finishes checking the command line and loads the settings.
func (a *app) prepare(cmd *cobra.Command, configFile string) (err error) {
	// Cobra would check these only after this hook.
	if err := cmd.ValidateRequiredFlags(); err != nil {
		return err
	}
	if err := cmd.ValidateFlagGroups(); err != nil {
		return err
	}
	a.running = true
	if a.config, err = config.Load(configFile, cmd.Flags()); err != nil {
		return err
	}
	solve.SetCacheDir(a.config.TablesDir())
	return nil
}

// addSettings gives cmd a flag for each of these configuration keys. Their
// values arrive in app.config.
func addSettings(cmd *cobra.Command, keys ...string) {
	for flag, words := range config.AddFlags(cmd.Flags(), keys...) {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
	}
}
