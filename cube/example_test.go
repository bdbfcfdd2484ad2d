package cube_test

import (
	"fmt"

	"github.com/cubecoach/cubecoach/cube"
)

func ExampleParseMoves() {
	moves, _ := cube.ParseMoves("[F: [R, U]]", 3)
	fmt.Println(moves)
	fmt.Println(cube.Solved(3).Apply(moves...))
	// Output:
	// F R U R' U' F'
	// UULUUFUBLUUURRRRRRRUFFFFFFFDDDDDDDDDBLFLLLLLLBRRBBBBBB
}

func ExampleParse() {
	_, err := cube.Parse("WWWWWRWWW RWRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB")
	fmt.Println(err)
	// Output:
	// an edge is flipped, so no turns can solve this cube; take out any one edge and put it back the other way round, then try again
}
