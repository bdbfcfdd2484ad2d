package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/store/config"
	"github.com/cubecoach/cubecoach/solve"
)

// survivesBadSettings annotates a command that runs on the defaults when the settings cannot be loaded.
const survivesBadSettings = "survives bad settings"

// commands holds a constructor for each command.
var commands []func(*app) *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(constructor func(*app) *cobra.Command) { commands = append(commands, constructor) }

func newRootCommand(a *app) *cobra.Command {
	var configFile string
	root := &cobra.Command{
		Use:   "cubecoach",
		Short: "Hold a scrambled cube up to a webcam and be coached to solved",
		Example: `  cubecoach coach                        scan a cube with the webcam and solve it
  cubecoach demo                         watch the coach at work, with no camera
  cubecoach solve --scramble "R U R' F2" solve a cube given as moves`,
		Version:       versionText(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			return a.prepare(cmd, configFile)
		},
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().BoolVar(&a.json, "json", false, "reply in JSON, for programs")
	root.PersistentFlags().StringVar(&configFile, "config", "", "read settings from this `file` instead of your own config.yaml")
	addSettings(root, "cache")
	root.PersistentFlags().AddFlag(root.Flags().Lookup("cache"))
	for _, constructor := range commands {
		root.AddCommand(constructor(a))
	}
	group(root)
	return root
}

// group sorts the help page by what a person has at hand.
func group(root *cobra.Command) {
	for id, names := range map[string][]string{
		"camera": {"coach", "demo", "serve", "scan", "analyze", "calibrate", "inspect"},
		"text":   {"solve", "check", "scramble", "practice", "algs", "fmc", "insert"},
	} {
		for _, cmd := range root.Commands() {
			if slices.Contains(names, cmd.Name()) {
				cmd.GroupID = id
			}
		}
	}
	root.AddGroup(&cobra.Group{ID: "camera", Title: "Cubes in pictures:"}, &cobra.Group{ID: "text", Title: "Cubes as text:"})
}

// prepare finishes checking the command line and loads the settings.
func (a *app) prepare(cmd *cobra.Command, configFile string) error {
	// Cobra would check these only after this hook.
	if err := cmd.ValidateRequiredFlags(); err != nil {
		return err
	}
	if err := cmd.ValidateFlagGroups(); err != nil {
		return err
	}
	a.running = true
	if a.config, a.configErr = config.Load(configFile, cmd.Flags()); a.configErr != nil {
		if _, survives := cmd.Annotations[survivesBadSettings]; !survives && cmd.Name() != "help" {
			return a.configErr
		}
		a.config = config.Default()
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
