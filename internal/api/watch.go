package api

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// watcher is what a video's frames go to. Its answers are sent as JSON.
type watcher interface {
	see(ctx context.Context, frame *raster.Image, at time.Duration) (any, error)
	skip(reason string) any
	obey(context.Context, Command) (any, error)
	close()
}

// watchers holds each kind of watcher, by the name that a query gives as "watch".
var watchers = map[string]func(Service, url.Values) (watcher, error){
	"coach":    Service.newCoaching,
	"scramble": Service.newScrambleCheck,
	"finish":   Service.newFinishLine,
	"film":     Service.newFilming,
	"case":     Service.newCaseClock,
}

// Command is what the person does by hand while a video is watched.
type Command struct {
	// Key is a [coach.Key], or for a film "correct" or else "finish".
	Key string `json:"key"`
	// Sticker is the position in the net that a colour's key corrects.
	Sticker *int `json:"sticker"`
	// Solve and Move index the move of a film that is corrected, and Moves goes in its place.
	Solve int    `json:"solve"`
	Move  int    `json:"move"`
	Moves string `json:"moves"`
}

// Stream answers each frame and each command of one video. It is not safe for concurrent use.
type Stream struct {
	watcher watcher
	now     time.Duration
}

// Watch opens a stream to the watcher that a query names. It must be closed.
func (s Service) Watch(query url.Values) (*Stream, error) {
	open, known := watchers[cmp.Or(query.Get("watch"), "coach")]
	if !known {
		return nil, fault.New("request", "watch must be one of %s", strings.Join(slices.Sorted(maps.Keys(watchers)), ", "))
	}
	w, err := open(s, query)
	if err != nil {
		return nil, err
	}
	return &Stream{watcher: w}, nil
}

// See answers an unmirrored frame. After an error the stream can only be closed.
func (s *Stream) See(ctx context.Context, frame *raster.Image, at time.Duration) (any, error) {
	s.now = max(s.now, at)
	return s.watcher.see(ctx, frame, s.now)
}

// Skip answers a frame that could not be read.
func (s *Stream) Skip(reason string) any { return s.watcher.skip(reason) }

// Obey answers a [Command] in JSON.
func (s *Stream) Obey(ctx context.Context, text []byte) (any, error) {
	var command Command
	if err := json.Unmarshal(text, &command); err != nil {
		return nil, fault.New("request", "a text message must be a command in JSON (%w)", err)
	}
	return s.watcher.obey(ctx, command)
}

// Close ends any search.
func (s *Stream) Close() { s.watcher.close() }
