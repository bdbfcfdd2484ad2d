package assign

import (
	"math"
	"math/rand/v2"
	"testing"
)

func bruteForce(costs [][]float64, taken uint) float64 {
	if len(costs) == 0 {
		return 0
	}
	least := math.Inf(1)
	for column, cost := range costs[0] {
		if taken&(1<<column) == 0 {
			least = min(least, cost+bruteForce(costs[1:], taken|1<<column))
		}
	}
	return least
}

func TestCheapestMatchesBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		costs := make([][]float64, 1+rng.IntN(6))
		columns := len(costs) + rng.IntN(2)
		for row := range costs {
			for range columns {
				costs[row] = append(costs[row], float64(rng.IntN(12)-3))
			}
		}
		chosen, total := Cheapest(len(costs), columns, func(row, column int) float64 { return costs[row][column] })
		taken, sum := map[int]bool{}, 0.0
		for row, column := range chosen {
			taken[column], sum = true, sum+costs[row][column]
		}
		if want := bruteForce(costs, 0); total != want || sum != want || len(taken) != len(costs) {
			t.Fatalf("%v: chose %v at %v, want %v", costs, chosen, total, want)
		}
	}
}
