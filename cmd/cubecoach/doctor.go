package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/frontend/doctor"
)

func init() { register(newDoctorCommand) }

func newDoctorCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor [PART...]",
		Short: "Check OpenCV, the cameras, the display, the voice and the cache",
		Long: "Check what the coach needs, and say how to mend what is missing.\n\nThe parts are " + strings.Join(doctor.Parts(), ", ") +
			".\nWhen parts are named, the exit status is 1 unless each of them works.",
		Example: `  cubecoach doctor
  cubecoach doctor camera --source 1`,
		Args:      cobra.OnlyValidArgs,
		ValidArgs: doctor.Parts(),
		// Bad settings are a finding here, not a reason to stop.
		Annotations: map[string]string{survivesBadSettings: ""},
		RunE: func(cmd *cobra.Command, parts []string) error {
			setup := doctor.Setup{Config: a.config, ConfigErr: a.configErr, Notify: a.stderr.Status}
			findings := []doctor.Finding{}
			for finding := range setup.Examine(cmd.Context(), parts) {
				finding.Detail = a.redact(finding.Detail)
				findings = append(findings, finding)
				if !a.json {
					a.printFinding(finding)
				}
			}
			err := cmd.Context().Err()
			if err == nil && a.json {
				err = a.printJSON(map[string]any{"version": versionText(), "findings": findings})
			}
			if err == nil && !doctor.Working(findings, parts) {
				return errReported
			}
			return err
		},
	}
	addSettings(cmd, "source", "camera_width", "camera_height")
	return cmd
}

func (a *app) printFinding(finding doctor.Finding) {
	mark := map[doctor.Status]string{
		doctor.OK: a.stdout.Good("ok  "), doctor.Warning: a.stdout.Warn("weak"), doctor.Failed: a.stdout.Bad("no  "),
	}[finding.Status]
	a.stderr.Status("")
	a.stdout.Printf("%s  %-8s  %s\n", mark, finding.Part, finding.Detail)
	if finding.Cure != "" {
		a.stdout.Printf("%16s%s\n", "", a.stdout.Dim(finding.Cure))
	}
}
