package web

import (
	"context"
	"encoding/binary"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
)

const (
	maxFramePixels = 3840 * 2160
	// stampBytes hold the milliseconds, big-endian, that come before each JPEG.
	stampBytes = 4
)

// watcher is what a camera's frames go to.
type watcher interface {
	// see answers a frame with an event, and perhaps a JPEG to show.
	see(ctx context.Context, frame *raster.Image, at time.Duration) (event any, shown []byte, err error)
	// skip answers a frame that could not be read.
	skip(reason string) (event any)
	close()
}

func (s *server) camera(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has replied
	}
	defer socket.CloseNow() //nolint:errcheck // the client may have closed it first
	socket.SetReadLimit(maxFrameBytes)

	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	newest := make(chan []byte, 1)
	go func() {
		defer cancel()
		keepNewest(ctx, socket, newest)
	}()
	// A browser cannot read a refused handshake, so refusals go down the socket.
	if err := s.watch(ctx, r, socket, newest); ctx.Err() == nil && wsjson.Write(ctx, socket, reply.Refuse(err)) == nil {
		_ = socket.Close(websocket.StatusPolicyViolation, "refused") // the reason has been sent
	}
}

// keepNewest reads until the client leaves. A frame that is still waiting when
// the next arrives is dropped.
func keepNewest(ctx context.Context, socket *websocket.Conn, newest chan []byte) {
	for {
		_, message, err := socket.Read(ctx)
		if err != nil {
			return
		}
		select {
		case <-newest:
		default:
		}
		newest <- message
	}
}

// watch answers frames until something goes wrong or the client leaves.
func (s *server) watch(ctx context.Context, r *http.Request, socket *websocket.Conn, newest <-chan []byte) error {
	if err := s.cameras.take(ctx); err != nil {
		return err
	}
	defer s.cameras.release()
	w, err := s.newWatcher(r.URL.Query())
	if err != nil {
		return err
	}
	defer w.close()

	var now time.Duration
	var frame raster.Image
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case message := <-newest:
			if len(message) < stampBytes {
				return fault.New("request", "a frame is four bytes of milliseconds and then a JPEG")
			}
			now = max(now, time.Duration(binary.BigEndian.Uint32(message))*time.Millisecond)
			if err := answerFrame(ctx, socket, w, message[stampBytes:], &frame, now); err != nil {
				return err
			}
		}
	}
}

// answerFrame decodes data into frame, whose memory it reuses, and answers it.
func answerFrame(ctx context.Context, socket *websocket.Conn, w watcher, data []byte, frame *raster.Image, at time.Duration) error {
	jpeg, err := mjpeg.Parse(data)
	if err == nil {
		err = camera.DecodeFrame(jpeg, maxFramePixels, frame)
	}
	if err != nil {
		return wsjson.Write(ctx, socket, w.skip(err.Error()))
	}
	event, shown, err := w.see(ctx, frame, at)
	if err == nil && shown != nil {
		err = socket.Write(ctx, websocket.MessageBinary, shown)
	}
	if err != nil {
		return err
	}
	return wsjson.Write(ctx, socket, event)
}
