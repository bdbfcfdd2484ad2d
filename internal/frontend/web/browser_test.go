package web

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience is far more than any step takes, even on a loaded machine.
const patience = time.Minute

// chromium is the one browser that all the tests share.
type chromium struct {
	ctx context.Context
	// film is the file that its fake camera plays, from the start each time it opens.
	film string
}

func TestPageInChromium(t *testing.T) {
	b := startChromium(t)
	tests := map[string]func(tab){
		"Paint": drivePaint, "Playback": drivePlayback, "TurnByHand": driveByHand, "Learn": driveLearn,
		"Phone": drivePhone, "Lessons": driveLessons, "Trainer": driveTrainer,
	}
	maps.Copy(tests, cameraTests)
	b.drive(t, tests)
}

// drive gives each test a tab and a server of its own.
func (b chromium) drive(t *testing.T, tests map[string]func(tab)) {
	for _, name := range slices.Sorted(maps.Keys(tests)) {
		t.Run(name, func(t *testing.T) { tests[name](b.newTab(newSite(t))) })
	}
}

func startChromium(t *testing.T) chromium {
	if testing.Short() {
		t.Skip("the browser tests are slow")
	}
	path, err := exec.LookPath("chromium")
	if err != nil {
		path, err = exec.LookPath("chromium-browser")
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("put chromium on PATH to run the browser tests")
	}
	must(t, err)

	film := filepath.Join(t.TempDir(), "film.mjpeg")
	must(t, os.WriteFile(film, nil, 0o600))
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.StartTimeout(patience), chromedp.WindowSize(1280, 900), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("force-prefers-reduced-motion", true), // with no graphics card, the welcome's cube would take a processor
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", film),
	)...)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	must(t, chromedp.Do(ctx))
	return chromium{ctx, film}
}

// tab drives the page as a person would. A script error or a breach of the
// content policy fails its test.
type tab struct {
	site
	chromium
	ctx context.Context
}

func (b chromium) newTab(s site) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	messages, drained := chromedp.Console(ctx), make(chan bool)
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err != nil {
				return
			}
			// The browser also logs each refusal and lost connection that the page goes on to explain.
			if message.Type == chromedp.ConsoleException || message.Type == "error" && !strings.HasPrefix(message.Text, "Failed to load resource") {
				s.t.Errorf("the console says: %s (%s)", message.Text, message.URL)
			}
		}
	}()
	s.t.Cleanup(func() {
		closeTab()
		<-drained
	})
	return tab{s, b, ctx}
}

func run[T any](p tab, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	must(p.t, err)
	return result
}

func (p tab) open(part string) {
	p.t.Helper()
	run(p, chromedp.Navigate(p.url+"/#/"+part))
	p.expect("#"+part, "")
}

// text returns what the visible elements that match say, joined by spaces.
func (p tab) text(selector string) (text string, found bool) {
	p.t.Helper()
	texts := run(p, chromedp.Evaluate[[]string](fmt.Sprintf(
		`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => e.textContent)`, selector)))
	return strings.ReplaceAll(strings.Join(texts, " "), "′", "'"), len(texts) > 0
}

// within waits up to limit for visible elements that match and say want.
func (p tab) within(limit time.Duration, selector, want string) (text string, ok bool) {
	p.t.Helper()
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if text, ok = p.text(selector); ok && strings.Contains(text, want) {
			return text, true
		}
	}
	return text, false
}

func (p tab) expect(selector, want string) string {
	p.t.Helper()
	text, ok := p.within(patience, selector, want)
	if !ok {
		toast, _ := p.text("#toast, #problems, .guidance, .captions")
		p.t.Fatalf("%s says %.300q, want %q (the messages say %q)", selector, text, want, toast)
	}
	return text
}

// colors waits for a net to show no blank sticker, and reads it.
func (p tab) colors(net string) string {
	p.t.Helper()
	return strings.ReplaceAll(p.expect(net+`:not(:has([data-colour="?"])) .sticker`, ""), " ", "")
}

// spot scrolls an element into view, and returns a point at shares of its width and height.
func (p tab) spot(selector string, across, down float64) (x, y float64) {
	p.t.Helper()
	p.expect(selector+":not(:disabled)", "")
	point := run(p, chromedp.Evaluate[[]float64](fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "center", behavior: "instant"});
		const box = element.getBoundingClientRect();
		[box.x + %g * box.width, box.y + %g * box.height]}`, selector, across, down)))
	return point[0], point[1]
}

func (p tab) click(selector string) {
	p.t.Helper()
	run(p, chromedp.MouseClickXY(p.spot(selector, 0.5, 0.5)))
}

func (p tab) keys(keys string) {
	p.t.Helper()
	run(p, chromedp.KeyEvent(keys))
}

func (p tab) space(way input.DispatchKeyEventType) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: way, Key: " ", Code: "Space"})
	must(p.t, err)
}

func (p tab) choose(list, value string) {
	p.t.Helper()
	run(p, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(
		`{const list = document.querySelector(%q); list.value = %q; list.dispatchEvent(new Event("change"))}`, list, value)))
}

// upload gives a file input files with these contents.
func (p tab) upload(selector string, files ...[]byte) {
	p.t.Helper()
	var paths []string
	for k, file := range files {
		paths = append(paths, filepath.Join(p.t.TempDir(), fmt.Sprint("file", k)))
		must(p.t, os.WriteFile(paths[k], file, 0o600))
	}
	run(p, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}
