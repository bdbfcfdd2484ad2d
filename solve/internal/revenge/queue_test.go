package revenge

import "testing"

func TestAFullQueueKeepsItsLowestLevels(t *testing.T) {
	q := queue[int]{capacity: 4}
	for range q.capacity {
		q.push(5, new(5))
	}
	q.push(6, new(6))
	q.push(2, new(2))
	if level, item := q.pop(); level != 2 || item != 2 || q.count != q.capacity-1 {
		t.Fatalf("got item %d at level %d with %d left, want the one at level 2", item, level, q.count)
	}
	for q.count > 0 {
		if level, item := q.pop(); level != 5 || item != 5 {
			t.Fatalf("got item %d at level %d, want only those at level 5", item, level)
		}
	}
}
