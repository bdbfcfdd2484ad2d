package practice_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// rule is a written rule, known by the words that decide it, as a learner would carry it out.
type rule struct {
	says string
	do   func(l *learner)
}

var (
	triggerRules = []rule{
		{"bottom layer, hold it at the front right and do the trigger once", func(l *learner) {
			if l.on(l.piece, "D") {
				l.hold(func() bool { return l.on(l.piece, "FR") }).algorithm(0)
			}
		}},
		{"its home at the bottom front-right, and turn the top until the corner is over it", func(l *learner) {
			l.hold(func() bool { return l.belongs(l.piece, "FR") }).turn("U", func() bool { return l.on(l.piece, "FR") })
		}},
		{"until the corner is home with the bottom colour down: once, three times or five", func(l *learner) {
			l.repeat(func() bool { return l.home(l.piece) }, 1, 3, 5)
		}},
	}
	lookAgain  = rule{"and look again", func(l *learner) { l.algorithm(0) }}
	twistRules = []rule{
		{"does not show the top colour on top at the top front-right, and keep that grip", func(l *learner) {
			l.hold(func() bool { return !l.showsTop("UFR") })
		}},
		{"until the top colour faces up there: twice or four times", func(l *learner) { l.repeat(func() bool { return l.showsTop("UFR") }, 2, 4) }},
		{"Turn the top alone to fetch the next such corner", func(l *learner) {
			for l.count(topCorners, l.showsTop) < 4 {
				l.turn("U", func() bool { return !l.showsTop("UFR") }).repeat(func() bool { return l.showsTop("UFR") }, 2, 4)
			}
		}},
		{"Turn the top to match the sides", func(l *learner) { l.turn("U", func() bool { return l.state.IsSolved() }) }},
	}
)

func pick(slots string) rule {
	return rule{"that", func(l *learner) { l.pick(slots) }}
}

// ifInTop carries out a rule for a cross edge in the top, with its bottom colour up or not.
func ifInTop(up bool, side string, then func(l *learner)) func(l *learner) {
	return func(l *learner) {
		if l.on(l.piece, "U") && (l.sideOf(l.piece, l.colour("D")) == cube.U) == up {
			then(l.hold(func() bool { return l.belongs(l.piece, "F") }).turn("U", func() bool { return l.on(l.piece, side) }))
		}
	}
}

var rules = map[string][]rule{
	"cross": {
		pick(bottomEdges),
		{"If one turn takes it home and moves no finished edge", func(l *learner) {
			for _, move := range outerTurns {
				if tried := *l; !tried.breaks(move) && tried.home(l.piece) {
					*l = tried
					return
				}
			}
		}},
		{"bottom layer, face it and give the front a half turn", func(l *learner) {
			if l.on(l.piece, "D") && !l.home(l.piece) {
				l.hold(func() bool { return l.on(l.piece, "F") }).do("F2")
			}
		}},
		{"face its other colour's sticker and turn the front to lift it to the top. If that took away a finished edge, turn the top and then turn the front back",
			func(l *learner) {
				if !l.on(l.piece, "U") && !l.on(l.piece, "D") {
					l.hold(func() bool { return l.on(l.piece, "F") && l.sideOf(l.piece, l.colour("D")) != cube.F })
					up, back := "F", "F'"
					if l.on(l.piece, "R") {
						up, back = back, up
					}
					if l.breaks(up) {
						l.do([]string{"U", "U'", "U2"}[l.rng.IntN(3)] + " " + back)
					}
				}
			}},
		{"bottom colour up, face its home, turn the top to bring it to the front, and give the front a half turn",
			ifInTop(true, "F", func(l *learner) { l.do("F2") })},
		{"at the side, face its home, turn the top to bring it to the right, and do R' F. If that took away a finished edge, do R.",
			ifInTop(false, "R", func(l *learner) {
				if l.breaks("R' F") {
					l.do("R")
				}
			})},
	},
	"corners": slices.Concat([]rule{pick(bottomCorners)}, triggerRules),
	"middle": {
		pick("FR FL BR BL"),
		{"middle layer, hold it at the front right and do the algorithm for the right", func(l *learner) {
			if !l.on(l.piece, "U") {
				l.hold(func() bool { return l.on(l.piece, "FR") }).algorithm(0)
			}
		}},
		{"Face the centre that matches its side sticker, and turn the top to bring it to the front", func(l *learner) {
			l.hold(func() bool { return l.belongs(l.piece, "F") && l.sideOf(l.piece, l.colour("F")) != cube.U })
			l.turn("U", func() bool { return l.on(l.piece, "F") })
		}},
		{"upper sticker matches the right centre, do the algorithm for the right; if not, the one for the left", func(l *learner) {
			if l.shown("UF")[0] == l.colour("R") {
				l.algorithm(0)
			} else {
				l.algorithm(1)
			}
		}},
	},
	"top-cross": {
		{"a line from left to right, an L at the back and left, and a dot any way", func(l *learner) {
			l.hold(func() bool { return l.showsTop("UL") && !l.showsTop("UF") || l.count(topEdges, l.showsTop) == 0 })
		}},
		lookAgain,
	},
	"top-edges": {
		{"until two of its edges, or all four, match", func(l *learner) { l.turn("U", func() bool { return l.count(topEdges, l.inPlace) >= 2 }) }},
		{"neighbours, hold them at the front and left. If they are opposite, any side", func(l *learner) {
			l.hold(func() bool { return l.count("UF UL", l.inPlace) == 0 || l.inPlace("UF") == l.inPlace("UB") })
		}},
		lookAgain,
	},
	"place-corners": {
		{"twisted or not, and hold it at the top front-right. If there is none, any side", func(l *learner) {
			l.hold(func() bool { return l.inPlace("UFR") || l.count(topCorners, l.inPlace) == 0 })
		}},
		lookAgain,
	},
	"twist-corners": twistRules,

	"2x2-layer": slices.Concat([]rule{
		{"with that colour down. It is home, and tells the colour of every side", (*learner).anchor}, pick(bottomCorners),
	}, triggerRules),
	"2x2-place": {
		{"until all four are, or else exactly one", func(l *learner) {
			for _, want := range []int{4, 1} {
				if l.try("U", func() bool { return l.count(topCorners, l.inPlace) == want }) {
					return
				}
			}
		}},
		{"Hold that one at the top front-right. If no turn leaves exactly one, any side", func(l *learner) {
			l.hold(func() bool { return l.inPlace("UFR") || l.count(topCorners, l.inPlace) != 1 })
		}},
		lookAgain,
	},
	"2x2-twist": twistRules,

	"centres": {
		{"on top: the first colour, then the opposite one, then the others in the order that the corners show", (*learner).holdNextCentre},
		{"on a side, face it", func(l *learner) {
			l.fetched = l.try("y", func() bool { return l.centresOf("F", l.colour("U")) > 0 })
		}},
		{"until a piece of another colour is at the back left", func(l *learner) {
			l.turn("U", func() bool { return l.centre("U", 0) != l.colour("U") })
		}},
		{"in front, turn the front to put it at the lower right of the centre, and do", func(l *learner) {
			if l.fetched {
				l.turn("F", func() bool { return l.centre("F", 3) == l.colour("U") }).written()
			}
		}},
		{"at the bottom, turn the bottom to put it at the back right of the centre, and do", func(l *learner) {
			if !l.fetched {
				l.turn("D", func() bool { return l.centre("D", 3) == l.colour("U") }).written()
			}
		}},
	},
	"edge-pairs": {
		{"with outer turns and regrips alone", (*learner).pickWings},
		{"more than two edges are unpaired, put one piece in the upper half of the front-left edge, its partner in the lower half of the front-right, and a third unpaired edge at the top left",
			func(l *learner) {
				if l.fetched = len(l.unpaired()) > 2; l.fetched {
					l.lineUp(upperLeft, lowerRight, topLeft).written()
				}
			}},
		{"last two, put the partners in the upper halves of the front-left and front-right edges", func(l *learner) {
			if !l.fetched {
				l.lineUp(upperLeft, upperRight).algorithm(0)
			}
		}},
	},
	"oll-parity": {
		{"If one or three top edges show the top colour, hold one that does not at the front", func(l *learner) {
			if l.count(topEdges, l.showsTop)%2 == 1 {
				l.hold(func() bool { return !l.showsTop("UF") }).algorithm(0)
			}
		}},
		{"from the top cross", nil},
	},
	"pll-parity": {
		{"match their centres and exactly two top corners are in place, do the PLL parity algorithm from any side", func(l *learner) {
			if l.count(topCorners, l.inPlace) == 2 {
				l.hold(func() bool { return true }).algorithm(0)
			}
		}},
		{"from the top edges", nil},
	},

	"oll": {
		{"the diagram that has the same stickers of the top colour", (*learner).findDiagram},
		{"Turn the top to match it, and do its algorithm", (*learner).doDiagram},
	},
	"pll": {
		{"same pattern of matching stickers. The colours themselves may differ", (*learner).findDiagram},
		{"do its algorithm, and turn the top to match the sides", func(l *learner) {
			l.doDiagram()
			l.turn("U", func() bool { return l.state.IsSolved() })
		}},
	},
}

// follow goes through a stage's rules again and again, until the stage is done.
func (l *learner) follow(stage lesson.Stage) {
	const patience = 40
	for round := 0; !l.done(stage); round++ {
		if round == patience {
			l.Fatalf("%s: the rules do not solve %v", stage.Key, l.start)
		}
		l.once(stage)
		switch stage.Key { // the last rule of each parity, and the stage during which it shows
		case lesson.OLLParity.Key:
			l.follow(lesson.TopCross)
		case lesson.PLLParity.Key:
			if l.follow(lesson.TopEdges); !l.done(stage) {
				l.once(lesson.PlaceCorners)
			}
		}
	}
}

func (l *learner) once(stage lesson.Stage) {
	for i, r := range rules[stage.Key] {
		if l.stage, l.text = stage, stage.Rules[i]; r.do != nil && !l.done(stage) {
			r.do(l)
		}
	}
}

// written makes the moves that end the rule's own text.
func (l *learner) written() {
	l.do(regexp.MustCompile(`[Dd]o ([^.]*)\.$`).FindStringSubmatch(l.text)[1])
}

// The learner looks only at stickers, shares no code with the solver, and makes at random every
// choice that a rule leaves open. Stages that are worked out by eye have no such rules.
func TestFollowingOnlyTheWrittenRulesSolvesEachPracticeCase(t *testing.T) {
	for _, stage := range slices.Concat(lesson.Beginner(), lesson.Pocket(), lesson.Reduction(), []lesson.Stage{lesson.OLL, lesson.PLL}) {
		t.Run(stage.Key, func(t *testing.T) {
			if len(rules[stage.Key]) != len(stage.Rules) {
				t.Fatalf("the lesson has %d rules, and the learner knows %d", len(stage.Rules), len(rules[stage.Key]))
			}
			for i, r := range rules[stage.Key] {
				if !strings.Contains(stage.Rules[i], r.says) {
					t.Fatalf("rule %d no longer says %q", i+1, r.says)
				}
			}
			rng, cases := rand.New(rand.NewPCG(3, 3)), 150
			if stage.Key == lesson.EdgePairs.Key || testing.Short() {
				cases = 10
			}
			for range cases {
				newLearner(t, practice.Draw(stage, rng), rng).follow(stage)
			}
		})
	}
}
