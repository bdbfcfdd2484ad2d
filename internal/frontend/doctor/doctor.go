// Package doctor examines what the coach needs from a machine.
package doctor

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/frontend/voice"
	"github.com/cubecoach/cubecoach/internal/store"
	"github.com/cubecoach/cubecoach/internal/store/config"
)

// Status says how well a part works.
type Status string

// A part with a Warning works, but could work better.
const (
	OK      Status = "ok"
	Warning Status = "warning"
	Failed  Status = "failed"
)

// Finding is the state of one part, or of one camera among several.
type Finding struct {
	Part   string `json:"part"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Cure   string `json:"cure,omitempty"`
}

// Setup is what to examine.
type Setup struct {
	Config    config.Config
	ConfigErr error
	// Notify hears what is being waited for.
	Notify func(message string)
}

var checks = []struct {
	part string
	run  func(Setup, context.Context) []Finding
}{
	{"opencv", Setup.openCV}, {"camera", Setup.cameras}, {"display", Setup.display},
	{"voice", Setup.voice}, {"cache", Setup.cache}, {"config", Setup.settings},
}

// Parts lists what can be examined.
func Parts() []string {
	parts := make([]string, len(checks))
	for i, check := range checks {
		parts[i] = check.part
	}
	return parts
}

// Examine yields the findings for the parts named, or for all if none is.
func (p Setup) Examine(ctx context.Context, parts []string) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		for _, check := range checks {
			if len(parts) > 0 && !slices.Contains(parts, check.part) {
				continue
			}
			for _, finding := range check.run(p, ctx) {
				if finding.Part = check.part; ctx.Err() != nil || !yield(finding) {
					return
				}
			}
		}
	}
}

// Working reports whether each of parts works. Of several cameras, the first is the one in use.
func Working(findings []Finding, parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool {
		first := slices.IndexFunc(findings, func(f Finding) bool { return f.Part == part })
		return first < 0 || findings[first].Status == Failed
	})
}

func found(status Status, detail, cure string) []Finding {
	return []Finding{{Status: status, Detail: detail, Cure: cure}}
}

func (Setup) voice(ctx context.Context) []Finding {
	ctx, cancel := context.WithTimeout(ctx, giveUpAfter)
	defer cancel()
	switch program, err := voice.Try(ctx); {
	case program == "":
		return found(Failed, "there is no speech program, so instructions are only shown", "install espeak-ng to hear them")
	case err != nil:
		return found(Failed, fmt.Sprintf("%s cannot be heard: %v", program, err), "plug in speakers or headphones, or check the system's sound settings")
	case ctx.Err() != nil:
		return found(Warning, program+" did not finish speaking", "check the system's sound settings")
	default:
		return found(OK, "speaks through "+program, "")
	}
}

func (p Setup) settings(context.Context) []Finding {
	if p.ConfigErr != nil {
		return found(Failed, p.ConfigErr.Error(), "")
	}
	detail := p.Config.File
	if detail == "" {
		dir, _ := store.ConfigDir() // with no home there is no folder to name
		detail = "the defaults, since there is no " + filepath.Join(dir, "config.yaml")
	}
	if p.Config.Overrides != "" {
		detail += "; over that, what was changed in " + p.Config.Overrides
	}
	return found(OK, detail, "")
}

func (p Setup) cache(context.Context) []Finding {
	const cure = "solving works, but builds its tables every time; choose another folder with --cache or the cache setting"
	dir := p.Config.TablesDir()
	if dir == "" {
		return found(Failed, "there is no home folder to keep tables in", cure)
	}
	if err := tryWriting(dir); err != nil {
		return found(Failed, fault.Writing(dir, err).Error(), cure)
	}
	return found(OK, fmt.Sprintf("%s holds %.0f MB of tables", dir, float64(bytesIn(dir))/1e6), "")
}

func tryWriting(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".doctor")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString("a full disk still lets an empty file be made")
	return cmp.Or(err, file.Close())
}

func bytesIn(dir string) (total int64) {
	entries, _ := os.ReadDir(dir) // what cannot be listed is not counted
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(dir, entry.Name())); err == nil && info.Mode()&fs.ModeType == 0 {
			total += info.Size()
		}
	}
	return total
}
