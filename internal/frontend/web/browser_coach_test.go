package web

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

func TestCoachInChromium(t *testing.T) {
	startChromium(t).drive(t, map[string]func(tab){"Solve": driveCoach, "Interruptions": driveInterruptions, "Phone": drivePhoneCameras})
}

// startOnFilm starts the coach, and puts a film's frames and times in the place of the camera's, one for each
// answer, so that a busy machine misses none. The camera itself shows the last frame, which is also where the film stays.
func (p tab) startOnFilm(frames [][]byte, tick time.Duration) {
	p.t.Helper()
	film, err := json.Marshal(frames)
	must(p.t, err)
	p.loadFilm(frames[len(frames)-1:], time.Second)
	evaluate[chromedp.Void](p, `import("./static/js/lib/api.js").then(({backend}) => {
		const [film, {connect}] = [%s, backend];
		backend.connect = (...args) => {
			backend.connect = connect;
			const channel = connect(...args);
			let shown = 0;
			return {...channel, async frame(pen) {
				const jpeg = Uint8Array.from(atob(film[Math.min(shown, film.length - 1)]), (letter) => letter.charCodeAt(0));
				pen.drawImage(await createImageBitmap(new Blob([jpeg])), 0, 0, pen.canvas.width, pen.canvas.height);
				channel.frame(pen, %d * shown++);
			}};
		};
	})`, film, tick.Milliseconds())
	p.click("#coach-start")
}

const simTick = 3 * filmFrame

func driveCoach(p tab) {
	state := after(p.t, 3, "R U' L2")
	frames := p.filmSolve(state, simTick)
	p.allowCamera(browser.PermissionSettingGranted)
	p.open("coach")
	p.startOnFilm(frames, simTick)
	p.expect("#coach-phase", "Solved")
	p.expect("#coach-detail", "3 turns in ")
	p.expect("#coach-detail", "slip")
	p.expect(`#coach-replay[href^="https://alpha.twizzle.net/"]`, "Replay")
	p.resize(phone)
	p.expectInView("solved", "#coach-detail", "#coach-replay")
	p.resize(laptop)
	p.click("#tab-paint")
	p.expect("#paint-check", "already solved")
	p.click("#paint-scan")
	p.expect("#paint-check", "can be solved")
	p.expectCube(state)
}

// driveInterruptions holds a cube still, one turn into a solve, through everything that once lost the place.
func driveInterruptions(p tab) {
	const made = "1 made, 2 to go"
	frames := p.cutAfterTurn(p.filmSolve(after(p.t, 3, "R U' L2"), simTick))
	p.allowCamera(browser.PermissionSettingGranted)
	p.open("coach")
	p.startOnFilm(frames, simTick)
	p.expect("#coach-count", made)
	arrow := p.expect("#coach-next", "")
	expectPlace := func() {
		p.t.Helper()
		p.expect("#coach-cover:empty", "")
		p.expect("#coach-count", made)
		p.expect("#coach-next", arrow)
	}
	p.click("#coach-watch")
	p.expect("#play-next", arrow)
	p.back()
	expectPlace()
	if !evaluate[bool](p, `{const c = document.querySelector("#coach-overlay"); c.getContext("2d").getImageData(0, 0, c.width, c.height).data.some(Boolean)}`) {
		p.t.Error("nothing is drawn over the video")
	}
	for _, s := range []screen{phone, sideways, laptop} {
		p.resize(s)
		p.expectInView("coach", ".viewfinder", "#coach-next", "#coach-prompt", ".controls > *")
	}
	p.audit("the live coach")

	if cover := evaluate[string](p, `document.querySelector("#coach-video").srcObject.getTracks()[0].dispatchEvent(new Event("ended"));
		document.querySelector("#coach-cover").textContent`); cover == "" {
		p.t.Error("nothing says that the camera has been unplugged")
	}
	expectPlace()
	p.reload()
	expectPlace()
	p.choose("#coach-method", "beginner")
	p.expect("#coach-detail", "")
	p.expect("#coach-count", "1 made, ")
	p.choose("#coach-method", "two-phase")
	expectPlace()
	p.correctByHand(made)

	p.click("#coach-stop")
	p.expect("#coach-resume", "after 1 turn")
	p.choose("#coach-mode", "watch")
	p.click("#coach-resume")
	p.expect("#coach-hint", "Hint")
	p.expect("#coach-count", made)
}

// cutAfterTurn ends a film at the frame in which the coach sees its first turn made.
func (s site) cutAfterTurn(frames [][]byte) [][]byte {
	f := s.newFeed("")
	defer f.close()
	for k, frame := range frames {
		if f.show(time.Duration(k)*simTick, frame).Made == 1 {
			return frames[: k+2 : k+2]
		}
	}
	s.t.Fatal("no turn was seen")
	return nil
}

// correctByHand uses the keys while the video stands still, so that the camera cannot contradict them.
func (p tab) correctByHand(count string) {
	evaluate[bool](p, `document.querySelector("#coach-video").pause(), true`)
	p.click("#coach-made")
	p.expect("#coach-count", "2 made, 1 to go")
	p.keys(kb.ArrowLeft)
	p.expect("#coach-count", count)

	// Flipping two edges leaves a real cube, but only once all four stickers are changed.
	colors := []byte(p.colors("#coach-net"))
	colors[5], colors[10], colors[7], colors[19] = colors[10], colors[5], colors[19], colors[7]
	p.resize(phone)
	p.click("#coach-edit")
	for _, sticker := range []int{5, 10, 7, 19} {
		p.click(fmt.Sprintf(`#correct-map [data-face="%c"]`, "URFDLB"[sticker/9]))
		p.click(fmt.Sprintf(`#correct-palette [value="%c"]`, colors[sticker]))
		p.click(fmt.Sprintf(`#correct-net [data-sticker="%d"]`, sticker))
	}
	p.expect("#correct-notice", "Corrected")
	for _, s := range []screen{phone, sideways, laptop} {
		p.resize(s)
		p.expectInView("correction", "#correct-done", "#correct-net .sticker", "#correct-palette label")
	}
	p.audit("the dialog for corrections")
	p.click("#correct-done")
	p.expect("#coach-net", string(colors))
	p.expect("#coach-count", "1 made")
	kept, err := api.StateOf(evaluate[string](p, `import("./static/js/lib/current.js").then(({currentCube}) => currentCube().colors)`))
	if want, _ := api.StateOf(string(colors)); err != nil || !grip.Same(kept, want) {
		p.t.Errorf("the shared cube is %v (%v), want the corrected one", kept, err)
	}
	evaluate[bool](p, `import("./static/js/lib/current.js").then(({undo}) => undo())`)
}

// twoCameras makes the one fake camera into a phone's two, and notes the wake lock.
const twoCameras = `{
	const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
	navigator.mediaDevices.enumerateDevices = async () => ["user", "environment"].map((deviceId) => ({kind: "videoinput", deviceId, label: deviceId}));
	navigator.mediaDevices.getUserMedia = async ({video: {facingMode}}) => {
		const stream = await open({video: true});
		stream.getTracks()[0].getSettings = () => ({facingMode, deviceId: facingMode});
		return stream;
	};
	const note = (change) => (document.documentElement.dataset.locks = Number(document.documentElement.dataset.locks ?? 0) + change);
	navigator.wakeLock.request = async () => (note(1), {release: () => note(-1)});
}`

func drivePhoneCameras(p tab) {
	p.loadFilm(p.sixSides(after(p.t, 3, scramble))[:1], time.Second)
	p.allowCamera(browser.PermissionSettingGranted)
	p.beforeEachLoad(twoCameras)
	p.resize(phone)
	p.open("coach")
	p.click("#coach-start")
	p.expect("html[data-locks='1'] #coach-video.flipped", "")
	p.expect("#coach-count", "1 of 6 sides")

	// A correction does not cost the scan its side.
	p.click("#coach-edit")
	p.expect("#correct-net :focus", "")
	p.keys("y")
	p.click("#correct-done")
	p.expect("#coach-count", "1 of 6 sides")

	p.click("#coach-flip")
	p.expect("#coach-video:not(.flipped)", "")
	p.expect("#coach-camera:has([value=environment]:checked)", "")
	p.expect("#coach-view:has([value=shared]:checked)", "")
	p.expectInView("rear-camera", "#coach-flip")
	p.click("#coach-stop")
	p.expect("html[data-locks='0']", "")

	const voices = `import("./static/js/camera/sound.js").then(({localVoice}) => {
		const voices = [["de-DE", true], ["en-US", true], ["en_AU", true], ["en-IE", false]].map(([lang, localService]) => ({lang, localService, default: true}));
		return [["de-DE"], ["en-AU", "en-US"], ["en-IE"]].map((languages) => localVoice(voices, languages).voice.lang).join();
	})`
	if got := evaluate[string](p, voices); got != "en-US,en_AU,en-US" {
		p.t.Errorf("the voices chosen are %s", got)
	}
}
