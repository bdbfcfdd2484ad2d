// Package mastery keeps how much help a learner has needed with each case.
package mastery

import (
	"cmp"
	"maps"
	"slices"
)

// Help is how much a learner is being told.
type Help string

// The levels of help, from least to most.
const (
	Goal  Help = "goal"
	Hint  Help = "hint"
	Moves Help = "moves"
)

// Need is 0 for no help, and 1 for the moves themselves.
func (h Help) Need() float64 { return map[Help]float64{Hint: 0.5, Moves: 1}[h] }

// Skill is what is known of one case.
type Skill struct {
	Tries int `json:"tries"`
	// Need is the mean [Help.Need] of the tries, leaning toward the latest.
	Need float64 `json:"need"`
}

const (
	// recency makes two unaided tries enough to be rid of a case whose moves were needed.
	recency = 0.55
	// weakNeed is the least for which a case is brought back.
	weakNeed = 0.25
)

// Record holds a skill for the key of each stage, or of each OLL or PLL case, that has been tried.
type Record map[string]Skill

// After returns a copy with one more try.
func (r Record) After(key string, help Help) Record {
	skill, next := r[key], Record{}
	if skill.Tries++; skill.Tries == 1 {
		skill.Need = help.Need()
	}
	skill.Need += recency * (help.Need() - skill.Need)
	maps.Copy(next, r)
	next[key] = skill
	return next
}

// Knows reports whether a case has lately been done with little or no help.
func (r Record) Knows(key string) bool { return r[key].Tries > 0 && r[key].Need < weakNeed }

// Weak lists the cases that have been tried and are not known, the weakest first.
func (r Record) Weak() []string {
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(r)), r.Knows)
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Or(cmp.Compare(r[b].Need, r[a].Need), r[a].Tries-r[b].Tries) })
	return keys
}
