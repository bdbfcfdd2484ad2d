// Package voice speaks instructions and plays short sounds through the system's
// own programs, without ever making its caller wait.
package voice

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/cubecoach/cubecoach/internal/coach"
)

// Options say what may be heard.
type Options struct {
	Speech, Sounds bool
	// Warn is told, at most once for speech and once for sounds, why they cannot
	// be heard. It is called only from New and from the Voice's own methods.
	Warn func(message string)
}

// Voice has one outlet for words and one for sounds. It is not safe for concurrent use.
type Voice struct {
	warn           func(string)
	speech, sounds *outlet
	folder         string
}

// New finds the programs that the options need. Without them it warns, and stays silent.
func New(options Options) *Voice {
	v := &Voice{warn: options.Warn}
	if options.Speech {
		v.speech = v.open(speakers(runtime.GOOS), "no voice is installed, so instructions are not spoken; install espeak-ng to hear them")
	}
	if options.Sounds {
		v.sounds = v.open(players(runtime.GOOS), "no sound player is installed, so there are no sounds; install alsa-utils to hear them")
	}
	return v
}

func (v *Voice) open(choices []program, missing string) *outlet {
	if p := installed(choices); p != nil {
		return newOutlet(p)
	}
	v.warn(missing)
	return nil
}

// Say speaks some text, cutting off whatever was being said.
func (v *Voice) Say(text string) {
	if v.working(&v.speech) && text != "" {
		// Text goes by standard input, where it cannot be taken for a flag.
		v.speech.start(request{input: text})
	}
}

// Play sounds a cue.
func (v *Voice) Play(cue coach.Cue) {
	if tunes[cue] == nil || !v.working(&v.sounds) {
		return
	}
	if v.folder == "" {
		if err := v.writeTunes(); err != nil {
			v.silence(&v.sounds, err)
			return
		}
	}
	v.sounds.start(request{file: v.tunePath(cue)})
}

func (v *Voice) tunePath(cue coach.Cue) string { return filepath.Join(v.folder, string(cue)+".wav") }

func (v *Voice) writeTunes() (err error) {
	if v.folder, err = os.MkdirTemp("", "cubecoach-sounds-"); err != nil {
		return err
	}
	for cue, tune := range tunes {
		if err := os.WriteFile(v.tunePath(cue), wave(tune), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// working gives up on an outlet whose program has failed, as it does with no sound card.
func (v *Voice) working(o **outlet) bool {
	if *o != nil {
		select {
		case err := <-(*o).failed:
			v.silence(o, err)
		default:
		}
	}
	return *o != nil
}

func (v *Voice) silence(o **outlet, err error) {
	v.warn(fmt.Sprintf("going on without %s, which failed: %v", (*o).program[0], err))
	(*o).close()
	*o = nil
}

// Finish waits until the last words and sound are over, or ctx is.
func (v *Voice) Finish(ctx context.Context) {
	for _, o := range []*outlet{v.speech, v.sounds} {
		if o != nil {
			select {
			case <-o.done:
			case <-ctx.Done():
			}
		}
	}
	v.working(&v.speech)
	v.working(&v.sounds)
}

// Close stops everything at once.
func (v *Voice) Close() {
	for _, o := range []*outlet{v.speech, v.sounds} {
		if o != nil {
			o.close()
		}
	}
	if v.folder != "" {
		_ = os.RemoveAll(v.folder) // a few kilobytes in the temporary folder do no harm
	}
}
