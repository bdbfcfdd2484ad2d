package voice

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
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

var (
	errNoDevice = errors.New("there is no sound device that it can use")
	// With no sound device espeak still exits with 0. ALSA's remarks alone mean nothing.
	espeakError = regexp.MustCompile(`(?m)^error: `)
)

// run returns why a request was not heard, unless that is because ctx ended.
func (p program) run(ctx context.Context, r request) error {
	var remarks bytes.Buffer
	command := p.command(ctx, r.file)
	command.Stdin, command.Stderr = strings.NewReader(r.input), &remarks
	command.WaitDelay = 100 * time.Millisecond // a sound server that it started may keep the pipe open
	err := command.Run()
	switch {
	case strings.HasPrefix(p[0], "espeak") && espeakError.Match(remarks.Bytes()):
		return errNoDevice
	case ctx.Err() != nil || errors.Is(err, exec.ErrWaitDelay):
		return nil
	}
	return err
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

// Try has the speech program say a word. It returns the program's name, which is ""
// if there is none, and why it could not be heard.
func Try(ctx context.Context) (name string, err error) {
	p := installed(speakers(runtime.GOOS))
	if p == nil {
		return "", nil
	}
	return p[0], p.run(ctx, request{input: "Ready."})
}

func installed(choices []program) program {
	for _, p := range choices {
		if _, err := exec.LookPath(p[0]); err == nil {
			return p
		}
	}
	return nil
}
