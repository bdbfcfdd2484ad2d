package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/solve"
)

// readTarget reads the value of --to for a cube: a state, a pattern's name or a scramble.
// The result names its colours as that cube's state does.
func readTarget(text string, from cube.Reading) (cube.State, error) {
	target, err := cube.Read(text)
	if err == nil {
		return inLettersOf(from, target)
	}
	size := from.State.Size()
	moves, notMoves := cube.ParseMoves(text, size)
	var names []string
	for _, pattern := range algs.In(algs.Patterns) {
		if names = append(names, pattern.Key); algs.Folded(text) == algs.Folded(pattern.Key) || algs.Folded(text) == algs.Folded(pattern.Name) {
			if size == 2 {
				return cube.State{}, usageError("a 2x2 has too few pieces for the %s; give --to a state or a scramble", pattern.Key)
			}
			return solvedAsUsual(from).Apply(pattern.Moves...), nil
		}
	}
	refusal, _ := errors.AsType[*cube.Error](err)
	switch {
	case refusal == nil || refusal.Code != "length" && refusal.Code != "letter":
		return cube.State{}, fmt.Errorf("--to: %w", err)
	case notMoves == nil && len(moves) > 0 && looksLikeMoves(text):
		return solvedAsUsual(from).Apply(moves...), nil
	case len(text) >= len(cube.Solved(2).String()) && !strings.ContainsAny(text, "'’"):
		return cube.State{}, fmt.Errorf("--to: %w", err)
	}
	return cube.State{}, usageError("--to cannot be %q: give a state, a scramble, or one of %s", text, strings.Join(names, ", "))
}

// looksLikeMoves tells a scramble from a state of the wrong length, which spells moves too.
func looksLikeMoves(text string) bool {
	const longestMove = len("3Rw2")
	return strings.ContainsAny(text, "'’2") || len(text) < 12 ||
		!slices.ContainsFunc(strings.Fields(text), func(word string) bool { return len(word) >= longestMove-1 })
}

// solvedAsUsual returns a cube solved and held as scrambles begin: white on top and green in front.
func solvedAsUsual(c cube.Reading) cube.State {
	colours, _ := coloursOf(c.Scheme)
	best := grip.Home
	for _, g := range slices.Backward(grip.All) {
		if colours[g[cube.U]] == 'W' && (colours[best[cube.U]] != 'W' || colours[best[cube.F]] != 'G') {
			best = g
		}
	}
	return cube.Solved(c.State.Size()).Apply(grip.Home.To(best)...)
}

// inLettersOf renames a target's colours as another cube's state names them. It may also be
// in U R F D L B, as the replies give that state.
func inLettersOf(from, target cube.Reading) (cube.State, error) {
	letters := from.Scheme
	switch sameLetters := func(a, b string) bool { return strings.Trim(a, b) == "" }; {
	case sameLetters(target.Scheme, letters):
	case sameLetters(target.Scheme, faceLetters):
		letters = faceLetters
	case sameLetters(target.Scheme, usualScheme) && sameLetters(letters, faceLetters):
		letters, _ = coloursOf(letters)
	default:
		return cube.State{}, usageError("--to has the letters %s, and the cube %s; give both in the same letters", target.Scheme, from.Scheme)
	}
	stickers := make([]cube.Face, len(target.State.String()))
	for i := range stickers {
		stickers[i] = cube.Face(slices.Index([]rune(letters), []rune(target.Scheme)[target.State.At(i)]))
	}
	return cube.FromStickers(stickers)
}

// linker returns what makes the Twizzle link for moves on a cube, in its own colours.
// Moves that do not solve it cost one more search, since a link can only set a cube up by moves.
func linker(ctx context.Context, reading cube.Reading, solves bool) (func(cube.Moves) string, error) {
	reading.Scheme, _ = coloursOf(reading.Scheme)
	c := colored.FromReading(reading)
	if solves {
		return func(moves cube.Moves) string { return twizzle.Link(c, moves) }, nil
	}
	home, err := solve.Solve(ctx, reading.State, solve.Options{})
	return func(moves cube.Moves) string { return twizzle.Playing(c, home.Moves, moves.String()) }, err
}
