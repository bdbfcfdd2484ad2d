package timer

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Pairing says how a file's sessions are recognised in the history.
type Pairing int

const (
	// BySolves is for a timer whose sessions can be renamed, and can share a name.
	BySolves Pairing = iota
	// ByName is for one in which a session is only a name on its solves.
	ByName
	// Loose is for a file of one session that it does not describe.
	Loose
)

// identity recognises a solve in any format. A CSV keeps only hundredths, and a
// spreadsheet may drop a date's seconds.
type identity struct {
	hundredths, minute int64
	scramble           string
}

func (s Solve) identity() identity {
	return identity{s.MS / 10, s.Date / 60, strings.Join(strings.Fields(s.Scramble), " ")}
}

// telling is false for a bare time, which two different solves can easily share.
func (i identity) telling() bool { return i.minute != 0 || i.scramble != "" }

// home is where a file's session goes.
type home struct {
	// index is the session's in the history, or -1 for a new one.
	index int
	// same says that most of that session came from this one, so it follows its name and type.
	same bool
}

// pairSessions finds each incoming session a home of its own: the session with which it
// shares most solves, or else a namesake. Namesakes with different solves stay apart.
func pairSessions(here, incoming []Session, pairing Pairing) []home {
	type pair struct{ incoming, here int }
	holders := map[identity][]int{}
	for h, session := range here {
		for _, solve := range session.Solves {
			if id := solve.identity(); !slices.Contains(holders[id], h) {
				holders[id] = append(holders[id], h)
			}
		}
	}
	shared := map[pair]int{}
	for k, session := range incoming {
		for _, solve := range session.Solves {
			id := solve.identity()
			for _, h := range holders[id] {
				if id.telling() || here[h].Name == session.Name {
					shared[pair{k, h}]++
				}
			}
		}
	}

	homes, taken := slices.Repeat([]home{{index: -1}}, len(incoming)), make([]bool, len(here))
	settle := func(p pair) {
		if homes[p.incoming].index < 0 && !taken[p.here] {
			homes[p.incoming] = home{p.here, pairing == BySolves && 2*shared[p] > len(here[p.here].Solves)}
			taken[p.here] = true
		}
	}
	for _, p := range slices.SortedFunc(maps.Keys(shared), func(a, b pair) int {
		return cmp.Or(shared[b]-shared[a], a.incoming-b.incoming, a.here-b.here)
	}) {
		settle(p)
	}
	// Empty sessions go to empty namesakes first, and leave the others free.
	for _, onlyEmpty := range []bool{true, false} {
		for k, theirs := range incoming {
			for h, ours := range here {
				fits := len(ours.Solves) == 0 || !onlyEmpty && (pairing == ByName || len(theirs.Solves) == 0)
				if fits && ours.Name == theirs.Name && ours.Type == theirs.Type {
					settle(pair{k, h})
				}
			}
		}
	}
	return homes
}

// pairSolves returns, for each solve of each incoming session, its twin here or nil.
// It looks in the session's home, and then wherever the solve may have been moved.
func pairSolves(here, incoming []Session, homes []home) [][]*Solve {
	type place struct {
		session int
		solve   *Solve
	}
	free := map[identity][]place{}
	for h, session := range here {
		for i, solve := range session.Solves {
			id := solve.identity()
			free[id] = append(free[id], place{h, &session.Solves[i]})
		}
	}
	twins := make([][]*Solve, len(incoming))
	for k, session := range incoming {
		twins[k] = make([]*Solve, len(session.Solves))
	}
	for _, anywhere := range []bool{false, true} {
		for k, session := range incoming {
			for i, solve := range session.Solves {
				if twins[k][i] != nil {
					continue
				}
				id := solve.identity()
				places := free[id]
				if at := slices.IndexFunc(places, func(p place) bool { return p.session == homes[k].index || anywhere && id.telling() }); at >= 0 {
					twins[k][i] = places[at].solve
					copy(places[1:], places[:at]) // cheaper than closing the gap from the far end
					free[id] = places[1:]
				}
			}
		}
	}
	return twins
}
