package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// ScanReply is the cube in some photos.
type ScanReply struct {
	Colors    string `json:"colors"`
	Uncertain bool   `json:"uncertain"`
	Doubtful  []int  `json:"doubtful,omitempty"`
	Note      string `json:"note,omitempty"`
	// Question is set if the photos may be mirror images.
	Question *Question `json:"question,omitempty"`
}

// Question is for the person to answer from the real cube. It holds the cube for each answer.
type Question struct {
	Text string    `json:"text"`
	Yes  ScanReply `json:"yes"`
	No   ScanReply `json:"no"`
}

func newScanReply(result assemble.Result) ScanReply {
	scan := ScanReply{Colors: result.Cube.String(), Uncertain: result.Uncertain(), Doubtful: result.Doubt.Stickers, Note: result.Note()}
	if result.Question != nil {
		scan.Question = &Question{result.Question.String(), newScanReply(result.Answered(true)), newScanReply(result.Answered(false))}
	}
	return scan
}

func (s Service) scan(ctx context.Context, request Request) (any, error) {
	_, parameters, err := mime.ParseMediaType(request.ContentType)
	if err != nil || parameters["boundary"] == "" {
		return nil, fault.New("request", "send the photos as multipart/form-data")
	}
	frames, err := readPhotos(multipart.NewReader(request.Body, parameters["boundary"]))
	if err != nil {
		return nil, err
	}
	result, err := assemble.Pictures(ctx, frames, s.Scan)
	if err != nil {
		return nil, err
	}
	return newScanReply(result), nil
}

// readPhotos reads one at a time, so that memory holds only one.
func readPhotos(parts *multipart.Reader) (frames []detect.Frame, err error) {
	for {
		part, err := parts.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return frames, nil
		case err != nil:
			return nil, fault.New("request", "the photos did not arrive whole (%w); try again", err)
		case len(frames) == MaxPhotos:
			return nil, fault.New("too_large", "there are more than %d photos; choose one of each side", MaxPhotos)
		}
		frame, err := readPhoto(part, part.FileName())
		if err != nil {
			return nil, err
		}
		frames = append(frames, frame)
	}
}

func readPhoto(file io.Reader, name string) (detect.Frame, error) {
	data, err := readAll(file, MaxPhotoBytes, name)
	if err != nil {
		return detect.Frame{}, err
	}
	photo, err := picture.Decode(data)
	if err != nil {
		return detect.Frame{}, fmt.Errorf("%s: %w", name, err)
	}
	frame := detect.Photo(photo)
	frame.Name = name
	return frame, nil
}
