package solve_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve"
)

func scrambledBy(notation string) cube.State {
	moves, err := cube.ParseMoves(notation, 3)
	if err != nil {
		log.Fatal(err)
	}
	return cube.Solved(3).Apply(moves...)
}

func ExampleSolve() {
	state, err := cube.Parse("UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := solve.Solve(context.Background(), state, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Moves, solution.Optimal)
	// Output: R' true
}

// A robot with five motors wants a short answer, but cannot wait long for it.
func ExampleSolve_robot() {
	state := scrambledBy("F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2")
	solution, err := solve.Solve(context.Background(), state, solve.Options{
		Without: []cube.Face{cube.U},
		Time:    20 * time.Millisecond,
		Threads: 2,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("solved:", state.Apply(solution.Moves...).IsSolved())
	fmt.Println("turns U:", strings.Contains(solution.Moves.String(), "U"))
	// Output:
	// solved: true
	// turns U: false
}

// When the context ends before the proof does, the best answer so far is returned.
func ExampleSolve_optimal() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	tPerm := scrambledBy("R U R' U' R' F R2 U' R' U' R U R' F'")
	solution, err := solve.Solve(ctx, tPerm, solve.Options{Method: solve.Optimal})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(len(solution.Moves), "turns, proved:", solution.Optimal)
	// Output: 11 turns, proved: true
}

// Each lets a caller choose among solutions by a measure of its own.
func ExampleSolve_manySolutions() {
	state := scrambledBy("M2 E2 S2") // the chequerboard
	_, err := solve.Solve(context.Background(), state, solve.Options{
		MaxLength: 6,
		Each: func(moves cube.Moves) bool {
			fmt.Println(moves)
			return true
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	// Unordered output:
	// U2 D2 R2 L2 F2 B2
	// U2 D2 F2 B2 R2 L2
	// R2 L2 U2 D2 F2 B2
	// R2 L2 F2 B2 U2 D2
	// F2 B2 U2 D2 R2 L2
	// F2 B2 R2 L2 U2 D2
}
