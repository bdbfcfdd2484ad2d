package web

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/ingest"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

type scanReply struct {
	Colors    string `json:"colors"`
	Uncertain bool   `json:"uncertain"`
	Doubtful  []int  `json:"doubtful,omitempty"`
	Note      string `json:"note,omitempty"`
}

// scan reads uploaded photos one at a time, so that memory holds only one.
func (s *server) scan(r *http.Request) (any, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, fault.New("request", "send the photos as multipart/form-data (%w)", err)
	}
	if err := s.searches.take(r.Context()); err != nil {
		return nil, err
	}
	defer s.searches.release()

	frames, err := readPhotos(parts)
	if err != nil {
		return nil, err
	}
	result, err := assemble.Pictures(r.Context(), frames, s.Scan)
	if err != nil {
		return nil, err
	}
	return scanReply{result.Cube.String(), result.Uncertain(), result.Doubt.Stickers, result.Note()}, nil
}

func readPhotos(parts *multipart.Reader) (frames []detect.Frame, err error) {
	for {
		part, err := parts.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return frames, nil
		case err != nil:
			return nil, fault.New("request", "the photos did not arrive whole (%w); try again", err)
		case len(frames) == maxPhotos:
			return nil, fault.New("too_large", "there are more than %d photos; choose one of each side", maxPhotos)
		}
		frame, err := readPhoto(part, part.FileName())
		if err != nil {
			return nil, err
		}
		frames = append(frames, frame)
	}
}

func readPhoto(file io.Reader, name string) (detect.Frame, error) {
	data, err := readAll(file, maxPhotoBytes, name)
	if err != nil {
		return detect.Frame{}, err
	}
	photo, err := picture.Decode(data)
	if err != nil {
		return detect.Frame{}, fmt.Errorf("%s: %w", name, err)
	}
	return ingest.Photo(name, photo), nil
}
