package camera

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/icholy/digest"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// errOtherVideo means that a server offers something other than JPEG frames.
var errOtherVideo = errors.New("it stopped giving JPEG pictures")

// httpCamera is the address of a phone or a network camera that gives JPEG frames,
// as a stream or one to a request.
type httpCamera struct {
	address string // without the user
	user    *url.Userinfo
	client  *http.Client
	basic   bool          // the server wants the password as plain text
	gap     time.Duration // the least time between requests
	wait    time.Duration // the most between pictures
	asked   time.Time
}

func newHTTPCamera(address url.URL, fps float64) *httpCamera {
	c := &httpCamera{user: address.User, client: &http.Client{}, gap: time.Duration(float64(time.Second) / fps), wait: pictureWait}
	// Left in the address, a password would go out in plain text before it was asked for.
	address.User = nil
	c.address = address.String()
	if c.user != nil {
		password, _ := c.user.Password()
		c.client.Transport = &digest.Transport{Username: c.user.Username(), Password: password}
	}
	return c
}

func (c *httpCamera) get(ctx context.Context) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.address, nil)
	if err != nil {
		return nil, errBadURL
	}
	request.Header.Set("Cache-Control", "no-cache")
	request.Header.Set("Referer", request.URL.Scheme+"://"+request.URL.Host+"/") // or a redirect would pass on the query
	if c.basic {
		password, _ := c.user.Password()
		request.SetBasicAuth(c.user.Username(), password)
	}
	c.asked = time.Now()
	response, err := c.client.Do(request)
	if err != nil {
		return nil, rootCause(err)
	}
	if response.StatusCode == http.StatusOK {
		return response, nil
	}
	response.Body.Close()
	denied := response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden
	if _, err := digest.FindChallenge(response.Header); denied && err != nil && c.user != nil && !c.basic {
		c.basic = true
		return c.get(ctx)
	}
	err = fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	if denied {
		err = fmt.Errorf("%w, so it needs the right name and password, as in http://NAME:PASSWORD@HOST/video", err)
	}
	return nil, err
}

// rootCause drops the parts of a network error that repeat the address.
func rootCause(err error) error {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("no machine of that name was found")
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// httpFeed reads a camera's frames, and asks again after an answer with a single one.
type httpFeed struct {
	camera   *httpCamera
	call     context.Context
	hangUp   context.CancelCauseFunc
	watchdog *time.Timer // hangs up on a silent server

	body      io.Closer
	frames    *mjpeg.Reader
	multipart bool
	finite    bool // the answer stated its length
	count     int  // of frames in this answer
}

func (c *httpCamera) connect(ctx context.Context) (feed, error) {
	// The feed outlives ctx, which bounds only the connecting.
	call, hangUp := context.WithCancelCause(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, func() { hangUp(ctx.Err()) })()
	f := &httpFeed{camera: c, call: call, hangUp: hangUp, body: http.NoBody, watchdog: time.AfterFunc(answerWait, func() { hangUp(errSilent) })}
	if err := f.ask(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *httpFeed) ask() error {
	f.body.Close()
	response, err := f.camera.get(f.call) //nolint:bodyclose // Close does
	if err != nil {
		return err
	}
	kind, body := strings.ToLower(response.Header.Get("Content-Type")), bufio.NewReader(response.Body)
	f.body, f.frames, f.count = response.Body, mjpeg.NewReader(body), 0
	f.multipart, f.finite = strings.HasPrefix(kind, "multipart/"), response.ContentLength >= 0
	if f.multipart || strings.Contains(kind, "jpeg") || strings.Contains(kind, "jpg") {
		return nil
	}
	if head, _ := body.Peek(len(mjpeg.Signature)); string(head) == mjpeg.Signature && !f.finite {
		return nil
	}
	if strings.HasPrefix(kind, "text/html") {
		return errors.New("it is a web page, not the video on that page (often at /video, /stream or /shot.jpg)")
	}
	return errOtherVideo
}

func (f *httpFeed) grab(into *raster.Image) error {
	f.watchdog.Reset(f.camera.wait)
	frame, err := f.frames.Next()
	if errors.Is(err, io.EOF) && !f.multipart && f.count <= 1 {
		pause(f.call, time.Until(f.camera.asked.Add(f.camera.gap)))
		f.watchdog.Reset(f.camera.wait)
		if err = f.ask(); err == nil {
			frame, err = f.frames.Next()
		}
	}
	switch {
	case errors.Is(err, io.EOF) && f.finite && f.count > 1:
		return errEnded
	case err != nil && !mjpeg.IsBadFrame(err):
		return err
	}
	if f.count++; err != nil || DecodeFrame(frame, picture.MaxFramePixels, into) != nil {
		return errNoFrame
	}
	return nil
}

func (f *httpFeed) Close() error {
	f.watchdog.Stop()
	f.hangUp(nil)
	return f.body.Close()
}
