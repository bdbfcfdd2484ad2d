//go:build unix

package voice

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
)

// standIn puts a script in place of the system's speaker and player. It appends
// to the file that is returned, as $LOG.
func standIn(t *testing.T, script string) (log string) {
	t.Helper()
	folder := t.TempDir()
	for _, p := range []program{speakers(runtime.GOOS)[0], players(runtime.GOOS)[0]} {
		if err := os.WriteFile(filepath.Join(folder, p[0]), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	log = filepath.Join(folder, "log")
	t.Setenv("LOG", log)
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	return log
}

func awaitLog(t *testing.T, log, want string) {
	t.Helper()
	var text []byte
	for range 2000 {
		if text, _ = os.ReadFile(log); string(text) == want {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatalf("the log holds %q, want %q", text, want)
}

func TestANewInstructionCutsOffTheOld(t *testing.T) {
	log := standIn(t, `cat >>"$LOG"; exec sleep 600`)
	v := New(Options{Speech: true, Warn: func(message string) { t.Error(message) }})
	defer v.Close()
	v.Say("--right side. ")
	awaitLog(t, log, "--right side. ")
	v.Say("Top layer.")
	awaitLog(t, log, "--right side. Top layer.")
}

func TestEachCueHasItsOwnSound(t *testing.T) {
	log := standIn(t, `cat "$1" >"$LOG"`)
	v := New(Options{Sounds: true, Warn: func(message string) { t.Error(message) }})
	heard := map[string]bool{}
	for _, cue := range []coach.Cue{coach.CueCaptured, coach.CueConfirmed, coach.CueWrong, coach.CueSolved} {
		v.Play(cue)
		v.Finish(t.Context())
		sound, err := os.ReadFile(log)
		if err != nil || len(sound) < 1000 || int(binary.LittleEndian.Uint32(sound[4:])) != len(sound)-8 || heard[string(sound)] {
			t.Errorf("%s: no WAV file of its own was played (%v)", cue, err)
		}
		heard[string(sound)] = true
	}
	v.Close()
	if _, err := os.Stat(v.folder); err == nil {
		t.Error("the sound files were left behind")
	}
}

func TestEspeakWithNoSoundDeviceIsReported(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS speaks through say")
	}
	for script, want := range map[string]error{
		`echo 'ALSA lib pcm.c: returned error: Unknown PCM' >&2`: nil,
		`echo 'error: No such file or directory' >&2`:            errNoDevice,
	} {
		standIn(t, script)
		if _, err := Try(t.Context()); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
	}
}

func TestTroubleIsToldOnce(t *testing.T) {
	for want, prepare := range map[string]func(){
		"no voice is installed": func() { t.Setenv("PATH", t.TempDir()) },
		"exit status 3":         func() { standIn(t, "exit 3") },
	} {
		prepare()
		var warnings []string
		v := New(Options{Speech: true, Warn: func(message string) { warnings = append(warnings, message) }})
		for range 4 {
			v.Say("Right side.")
			v.Finish(t.Context())
		}
		v.Close()
		if len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("warned %q, want one warning with %q", warnings, want)
		}
	}
}
