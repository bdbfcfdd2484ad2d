package revenge

// queue hands out its items by level, lowest first. When full it drops the highest.
type queue[T any] struct {
	capacity int
	levels   [][]T
	lowest   int // no level below this has items
	count    int
}

func (q *queue[T]) push(level int, item *T) {
	if q.count == q.capacity {
		highest := len(q.levels) - 1
		for len(q.levels[highest]) == 0 {
			highest--
		}
		if level >= highest {
			return
		}
		q.take(highest)
	}
	for len(q.levels) <= level {
		q.levels = append(q.levels, nil)
	}
	q.levels[level] = append(q.levels[level], *item)
	q.lowest = min(q.lowest, level)
	q.count++
}

// next returns the level that pop would take from. The queue must not be empty.
func (q *queue[T]) next() int {
	for len(q.levels[q.lowest]) == 0 {
		q.levels[q.lowest] = nil
		q.lowest++
	}
	return q.lowest
}

func (q *queue[T]) pop() (level int, item T) {
	level = q.next()
	return level, q.take(level)
}

func (q *queue[T]) take(level int) T {
	items := q.levels[level]
	q.levels[level] = items[:len(items)-1]
	q.count--
	return items[len(items)-1]
}
