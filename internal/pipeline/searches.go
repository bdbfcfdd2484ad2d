package pipeline

import (
	"context"
	"sync"

	"github.com/cubecoach/cubecoach/internal/coach"
)

// searches runs the coach's jobs.
type searches struct {
	coach *coach.Coach
	// finished and cancel belong to the latest background job.
	finished chan *coach.Job
	cancel   context.CancelFunc
	running  sync.WaitGroup
}

// await runs every job to its end, so that a replay repeats.
func (s *searches) await(ctx context.Context) error {
	for job := s.coach.Job(); job != nil; job = s.coach.Job() {
		job.Run(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := s.coach.Deliver(job); err != nil {
			return err
		}
	}
	return nil
}

// poll delivers a job that has finished and starts the next, and never waits.
func (s *searches) poll(ctx context.Context) error {
	select {
	case job := <-s.finished:
		if err := s.coach.Deliver(job); err != nil {
			return err
		}
	default:
	}
	if job := s.coach.Job(); job != nil {
		s.abandon()
		// The job outlives the frame that started it.
		ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
		finished := make(chan *coach.Job, 1)
		s.finished = finished
		s.running.Go(func() {
			job.Run(ctx)
			finished <- job
		})
	}
	return nil
}

func (s *searches) abandon() {
	if s.cancel != nil {
		s.cancel()
	}
}

func (s *searches) close() {
	s.abandon()
	s.running.Wait()
}
