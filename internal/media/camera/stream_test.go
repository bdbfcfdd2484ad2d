package camera

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/icholy/digest"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

func serve(t *testing.T, handler http.HandlerFunc) (address string) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	return server.URL
}

func withUser(address string) string { return strings.Replace(address, "//", "//me:hush@", 1) }

func sendPart(w http.ResponseWriter, frame []byte) {
	w.Header().Set("Content-Type", "multipart/x-mixed-replace; boundary=frame")
	fmt.Fprintf(w, "--frame\r\nContent-Type: image/jpeg\r\n\r\n%s\r\n", frame)
	_ = http.NewResponseController(w).Flush()
}

// await reads a source until it gives a frame of that description.
func await(t *testing.T, source Source, want string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for {
		frame, err := source.Next(ctx)
		if err != nil {
			t.Fatalf("waiting for %s: %v", want, err)
		}
		if describe(frame) == want {
			return
		}
	}
}

func mustOpen(t *testing.T, address string) Source {
	t.Helper()
	source, err := Open(t.Context(), address, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { source.Close() })
	return source
}

func TestAStreamThatFailsPausesAndComesBack(t *testing.T) {
	before, after := jpegOf(t, 32, 16), jpegOf(t, 48, 16)
	for name, fail := range map[string]func(http.ResponseWriter, *http.Request){
		"ends":   func(http.ResponseWriter, *http.Request) {},
		"is cut": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"stalls in a frame": func(w http.ResponseWriter, r *http.Request) {
			sendPart(w, before[:200])
			<-r.Context().Done()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var calls atomic.Int32
			var mended atomic.Bool
			source := mustOpen(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
				switch {
				case calls.Add(1) == 1:
					sendPart(w, before)
					fail(w, r)
				case mended.Load():
					sendPart(w, after)
				default:
					http.Error(w, "busy", http.StatusServiceUnavailable)
				}
			}))
			await(t, source, "32x16↖")
			await(t, source, "skipped")
			mended.Store(true)
			await(t, source, "48x16↖")
		})
	}
}

func TestASinglePictureIsPolled(t *testing.T) {
	first, later := jpegOf(t, 32, 16), jpegOf(t, 48, 16)
	var calls atomic.Int32
	address, _ := url.Parse(serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/jpeg")
		_, _ = w.Write([][]byte{first, first[:200], later}[min(calls.Add(1)-1, 2)])
	}))
	// One feed gives them all: connecting afresh for each would take half a second.
	shots, err := newHTTPCamera(*address, usualFPS).connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer shots.Close()
	for _, want := range []string{"32x16↖", "skipped", "48x16↖", "48x16↖"} {
		frame := Frame{Picture: new(raster.Image)}
		if frame.Skipped = shots.grab(frame.Picture); describe(frame) != want {
			t.Fatalf("got %s (%v), want %s", describe(frame), frame.Skipped, want)
		}
	}
}

func TestPasswordsAreSentAsTheCameraAsks(t *testing.T) {
	frame := jpegOf(t, 32, 16)
	challenge := &digest.Challenge{Realm: "phone", Nonce: "n0nce", QOP: []string{"auth"}}
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, password, plain := r.BasicAuth()
		allowed := password == "hush"
		w.Header().Set("WWW-Authenticate", `Basic realm="phone"`)
		if r.URL.Path == "/digest" {
			if w.Header().Set("WWW-Authenticate", challenge.String()); plain {
				t.Error("the password was sent as plain text")
			}
			if got, err := digest.ParseCredentials(r.Header.Get("Authorization")); err == nil {
				want, _ := digest.Digest(challenge, digest.Options{Method: r.Method, URI: r.RequestURI, Username: "me", Password: "hush", Cnonce: got.Cnonce, Count: got.Nc})
				allowed = got.Response == want.Response
			}
		}
		if !allowed {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		sendPart(w, frame)
	})
	for _, path := range []string{"/basic", "/digest?size=2"} {
		await(t, mustOpen(t, withUser(address)+path), "32x16↖")
		for _, wrong := range []string{address, strings.Replace(withUser(address), "hush", "hushed", 1)} {
			_, err := Open(t.Context(), wrong+path, Options{})
			if err == nil || !strings.Contains(err.Error(), "needs the right name and password") || strings.Contains(err.Error(), "hush") {
				t.Errorf("%s: got %v", wrong+path, err)
			}
		}
	}
}

func TestOtherAnswers(t *testing.T) {
	frames, mp4, played := bytes.Repeat(jpegOf(t, 32, 16), 2), []byte("\x00\x00\x00\x18ftypisom"), "any video but MJPEG and GIF needs OpenCV"
	if opencv.Available {
		mp4, played = clip(t, ".mp4"), "[64x32↖ 64x32↖ 64x32↖ 64x32↖ 64x32↖] <nil>"
	}
	address := withUser(serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/saved":
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(frames))
		case "/clip.mp4":
			http.ServeContent(w, r, "clip.mp4", time.Time{}, bytes.NewReader(mp4))
		case "/":
			fmt.Fprint(w, "<html>")
		default:
			http.NotFound(w, r)
		}
	}))
	for path, want := range map[string]string{
		"/saved": "32x16↖] <nil>", "/clip.mp4": played, "/": "it is a web page", "/absent?pwd=hush": "it answered 404",
	} {
		frames, _, err := play(t.Context(), address+path, Options{})
		if got := fmt.Sprint(frames, " ", err); !strings.Contains(got, want) || strings.Contains(got, "hush") {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
