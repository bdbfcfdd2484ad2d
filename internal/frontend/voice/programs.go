package voice

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"slices"
)

// program is a command line, in which soundFile stands for the file to play.
type program []string

const soundFile = "FILE"

func (p program) command(ctx context.Context, file string) *exec.Cmd {
	args := slices.Clone(p[1:])
	if i := slices.Index(args, soundFile); i >= 0 {
		args[i] = file
	}
	command := exec.CommandContext(ctx, p[0], args...)
	// PowerShell reads the path from here, where it needs no quoting.
	command.Env = append(os.Environ(), "CUBECOACH_SOUND_FILE="+file)
	return command
}

// speakers lists the programs that speak their standard input, best first.
func speakers(system string) []program {
	switch system {
	case "darwin":
		return []program{{"say"}}
	case "windows":
		return []program{powerShell("[void](New-Object -ComObject SAPI.SpVoice).Speak([Console]::In.ReadToEnd())")}
	}
	return []program{{"espeak-ng", "--stdin"}, {"espeak", "--stdin"}}
}

// players lists the programs that play a WAV file, best first.
func players(system string) []program {
	switch system {
	case "darwin":
		return []program{{"afplay", soundFile}}
	case "windows":
		return []program{powerShell("(New-Object Media.SoundPlayer $env:CUBECOACH_SOUND_FILE).PlaySync()")}
	}
	return []program{
		{"paplay", soundFile},
		{"pw-play", soundFile},
		{"aplay", "-q", soundFile},
		{"ffplay", "-nodisp", "-autoexit", "-loglevel", "quiet", soundFile},
	}
}

func powerShell(script string) program {
	return program{"powershell", "-NoProfile", "-NonInteractive", "-Command", script}
}

// Speaker returns the name of the program that would speak, or "" if there is none.
func Speaker() string {
	if p := installed(speakers(runtime.GOOS)); p != nil {
		return p[0]
	}
	return ""
}

func installed(choices []program) program {
	for _, p := range choices {
		if _, err := exec.LookPath(p[0]); err == nil {
			return p
		}
	}
	return nil
}
