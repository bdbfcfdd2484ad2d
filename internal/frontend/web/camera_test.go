package web

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func encode(t *testing.T, picture image.Image) []byte { return testenv.JPEG(t, picture, 85) }

// feed plays the page's part on the camera's socket.
type feed struct {
	t      *testing.T
	socket *websocket.Conn
}

func (s site) newFeed(query string) feed {
	socket, _, err := websocket.Dial(s.t.Context(), s.url+"/api/v1/camera?"+query, nil) //nolint:bodyclose // the socket owns the body
	must(s.t, err)
	socket.SetReadLimit(maxFrameBytes)
	f := feed{s.t, socket}
	s.t.Cleanup(f.close)
	return f
}

func (f feed) close() { _ = f.socket.CloseNow() }

func (f feed) send(at time.Duration, frame []byte) error {
	return f.socket.Write(f.t.Context(), websocket.MessageBinary, append(binary.BigEndian.AppendUint32(nil, uint32(at.Milliseconds())), frame...))
}

type heard struct {
	pipeline.Event
	reply.Refusal
	Overlay *struct {
		Width, Height int
		Flipped       bool
		Shapes        []struct{ Kind string }
	}
}

func (f feed) hear() (answer heard) {
	f.t.Helper()
	must(f.t, wsjson.Read(f.t.Context(), f.socket, &answer))
	return answer
}

func (f feed) command(text string) heard {
	f.t.Helper()
	must(f.t, f.socket.Write(f.t.Context(), websocket.MessageText, []byte(text)))
	return f.hear()
}

func (f feed) show(at time.Duration, frame []byte) heard {
	f.t.Helper()
	must(f.t, f.send(at, frame))
	return f.hear()
}

func TestBadFramesAreSkippedAndSizesMayChange(t *testing.T) {
	f := newSite(t).newFeed("")
	small := encode(t, image.NewRGBA(image.Rect(0, 0, 64, 48)))
	for _, frame := range [][]byte{nil, small[:len(small)/2], encode(t, image.NewGray(image.Rect(0, 0, 4000, 2200)))} {
		if answer := f.show(0, frame); answer.Skipped == "" || answer.Overlay != nil {
			t.Errorf("a bad frame of %d bytes gives %+v", len(frame), answer.Event)
		}
	}
	for _, frame := range [][]byte{small, encode(t, image.NewRGBA(image.Rect(0, 0, 90, 160)))} {
		size, err := jpeg.DecodeConfig(bytes.NewReader(frame))
		must(t, err)
		answer := f.show(time.Second, frame)
		if drawn := answer.Overlay; drawn == nil || drawn.Width > drawn.Height != (size.Width > size.Height) || answer.Phase != "scan" {
			t.Errorf("a good frame gives %+v, %+v", answer.Event, drawn)
		}
	}
	_ = f.send(0, make([]byte, maxFrameBytes+1)) // the server may hang up before the end
	if _, message, err := f.socket.Read(t.Context()); err == nil {
		t.Errorf("an oversized frame is answered with %.100q", message)
	}
}

func TestCommandsAreAnsweredAndARearCameraIsNotFlipped(t *testing.T) {
	s, blank := newSite(t), encode(t, image.NewRGBA(image.Rect(0, 0, 64, 48)))
	for view, flipped := range map[string]bool{"facing": true, "shared": false} {
		f := s.newFeed("view=" + view + "&colors=" + after(t, 3, "R").Spell(api.Scheme))
		if answer := f.show(0, blank); answer.Overlay.Flipped != flipped {
			t.Errorf("with view=%s, flipped is %v", view, !flipped)
		}
		if answer := f.command(`{"key": "B", "sticker": 0}`); answer.Net[0] != 'B' || answer.Colors[0] != 'W' {
			t.Errorf("a correction that makes no cube gives %+v", answer.Event)
		}
		if answer := f.command(`{"key": "rescan"}`); answer.Phase != "scan" {
			t.Errorf("rescan gives %+v", answer.Event)
		}
		if answer := f.command("rescan"); answer.Error.Code != "request" {
			t.Errorf("a command that is not JSON gives %+v", answer)
		}
	}
}

func TestABadQueryIsRefusedOnTheSocket(t *testing.T) {
	s := newSite(t)
	for query, code := range map[string]string{
		"watch=telly": "request", "watch=finish&size=9": "request", "watch=scramble": "length", "colors=WWW": "length",
		"view=behind": "request",
	} {
		if got := s.newFeed(query).hear().Error; got.Code != code {
			t.Errorf("%s gives %+v, want %s", query, got, code)
		}
	}
}

func TestCamerasAreCapped(t *testing.T) {
	s := newSite(t)
	s.cameras.patience = 500 * time.Millisecond
	var last feed
	for range maxCameras {
		last = s.newFeed("")
		last.show(0, nil)
	}
	if got := s.newFeed("").hear().Error; got.Code != "busy" {
		t.Errorf("one camera too many gives %+v", got)
	}
	last.close()
	s.cameras.taken <- struct{}{} // it would block if the camera kept its slot
}

func TestOnlyTheNewestFrameWaits(t *testing.T) {
	newest, finished := make(chan []byte, 1), make(chan bool)
	busy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(finished)
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			inbox{frames: newest}.fill(r.Context(), socket)
		}
	}))
	defer busy.Close()
	f := site{t: t, url: busy.URL}.newFeed("")
	for _, frame := range []string{"oldest", "old", "new"} {
		must(t, f.send(0, []byte(frame)))
	}
	must(t, f.socket.Close(websocket.StatusNormalClosure, ""))
	<-finished
	if frame := (<-newest)[stampBytes:]; string(frame) != "new" {
		t.Errorf("the %s frame was kept", frame)
	}
}

func TestPhotosAreRefusedByName(t *testing.T) {
	s := newSite(t)
	upload := func(count int, photo []byte) response {
		var body strings.Builder
		form := multipart.NewWriter(&body)
		for range count {
			file, err := form.CreateFormFile("photo", "côté.jpg")
			must(t, err)
			_, err = file.Write(photo)
			must(t, err)
		}
		must(t, form.Close())
		return s.request("POST", "/api/v1/scan", body.String(), "Content-Type", form.FormDataContentType())
	}
	if got := upload(1, []byte("not a picture")); got.status != http.StatusBadRequest || !strings.Contains(got.body, "côté.jpg") {
		t.Errorf("text gives %d %s", got.status, got.body)
	}
	upload(api.MaxPhotos+1, encode(t, image.NewRGBA(image.Rect(0, 0, 64, 48)))).refuses(t, http.StatusRequestEntityTooLarge, "too_large")
	upload(1, make([]byte, api.MaxPhotoBytes+1)).refuses(t, http.StatusRequestEntityTooLarge, "too_large")
}
