// Package assign solves the assignment problem: it gives each row of a cost
// matrix a column of its own, at the least total cost.
package assign

import "math"

// Cheapest returns the column of each row and the total cost. There must be at
// least as many columns as rows, and every cost must be finite.
func Cheapest(rows, columns int, cost func(row, column int) float64) (chosen []int, total float64) {
	s := solver{
		cost:        cost,
		rowPrice:    make([]float64, rows),
		columnPrice: make([]float64, columns+1),
		owner:       make([]int, columns+1),
		via:         make([]int, columns),
		distance:    make([]float64, columns),
		reached:     make([]bool, columns+1),
	}
	for column := range s.owner {
		s.owner[column] = nobody
	}
	for row := range rows {
		s.admit(row)
	}
	chosen = make([]int, rows)
	for column, row := range s.owner[:columns] {
		if row != nobody {
			chosen[row] = column
			total += cost(row, column)
		}
	}
	return chosen, total
}

const nobody = -1

// solver holds the prices of the Hungarian method. One spare column, the last,
// seats the row that is being admitted.
type solver struct {
	cost                  func(row, column int) float64
	rowPrice, columnPrice []float64
	owner, via            []int
	distance              []float64
	reached               []bool
}

// admit seats one more row along the cheapest chain of reassignments.
func (s *solver) admit(row int) {
	spare := len(s.distance)
	clear(s.reached)
	for column := range s.distance {
		s.distance[column] = math.Inf(1)
	}
	s.owner[spare] = row
	column := spare
	for s.owner[column] != nobody {
		column = s.advance(column)
	}
	for ; column != spare; column = s.via[column] {
		s.owner[column] = s.owner[s.via[column]]
	}
}

// advance returns the nearest column not yet reached, and reprices so that it is free to take.
func (s *solver) advance(from int) (nearest int) {
	s.reached[from] = true
	row, step := s.owner[from], math.Inf(1)
	for column := range s.distance {
		if s.reached[column] {
			continue
		}
		if d := s.cost(row, column) - s.rowPrice[row] - s.columnPrice[column]; d < s.distance[column] {
			s.distance[column], s.via[column] = d, from
		}
		if s.distance[column] < step {
			nearest, step = column, s.distance[column]
		}
	}
	for column, reached := range s.reached {
		if reached {
			s.rowPrice[s.owner[column]] += step
			s.columnPrice[column] -= step
		} else {
			s.distance[column] -= step
		}
	}
	return nearest
}
