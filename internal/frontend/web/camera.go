package web

import (
	"context"
	"encoding/binary"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
)

const (
	maxFrameBytes  = 4 << 20
	maxFramePixels = 3840 * 2160
	// stampBytes hold the milliseconds, big-endian, that come before each JPEG.
	stampBytes = 4
)

// camera carries an [api.Stream] over a WebSocket.
func (s *server) camera(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has replied
	}
	defer socket.CloseNow() //nolint:errcheck // the client may have closed it first
	socket.SetReadLimit(maxFrameBytes)

	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	waiting := inbox{frames: make(chan []byte, 1), commands: make(chan []byte)}
	go func() {
		defer cancel()
		waiting.fill(ctx, socket)
	}()
	// A browser cannot read a refused handshake, so refusals go down the socket.
	if err := s.watch(ctx, r, socket, waiting); ctx.Err() == nil && wsjson.Write(ctx, socket, reply.Refuse(err)) == nil {
		_ = socket.Close(websocket.StatusPolicyViolation, "refused") // the reason has been sent
	}
}

// inbox holds the messages that have yet to be answered.
type inbox struct{ frames, commands chan []byte }

// fill reads until the client leaves. A frame that is still waiting when the next
// arrives is dropped; a command never is.
func (in inbox) fill(ctx context.Context, socket *websocket.Conn) {
	for {
		kind, message, err := socket.Read(ctx)
		switch {
		case err != nil:
			return
		case kind == websocket.MessageText:
			select {
			case in.commands <- message:
			case <-ctx.Done():
			}
		default:
			select {
			case <-in.frames:
			default:
			}
			in.frames <- message
		}
	}
}

// watch answers messages until something goes wrong or the client leaves.
func (s *server) watch(ctx context.Context, r *http.Request, socket *websocket.Conn, waiting inbox) error {
	if err := s.cameras.take(ctx); err != nil {
		return err
	}
	defer s.cameras.release()
	stream, err := s.Watch(r.URL.Query())
	if err != nil {
		return err
	}
	defer stream.Close()

	var frame raster.Image
	for err == nil {
		var answer any
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case command := <-waiting.commands:
			answer, err = stream.Obey(ctx, command)
		case message := <-waiting.frames:
			answer, err = answerFrame(ctx, stream, message, &frame)
		}
		if err == nil {
			err = wsjson.Write(ctx, socket, answer)
		}
	}
	return err
}

// answerFrame decodes a message into frame, whose memory it reuses, and answers it.
func answerFrame(ctx context.Context, stream *api.Stream, message []byte, frame *raster.Image) (any, error) {
	if len(message) < stampBytes {
		return nil, fault.New("request", "a frame is four bytes of milliseconds and then a JPEG")
	}
	jpeg, err := mjpeg.Parse(message[stampBytes:])
	if err == nil {
		err = camera.DecodeFrame(jpeg, maxFramePixels, frame)
	}
	if err != nil {
		return stream.Skip(err.Error()), nil
	}
	return stream.See(ctx, frame, time.Duration(binary.BigEndian.Uint32(message))*time.Millisecond)
}
