package pipeline

import (
	"context"
	"sync"

	"github.com/cubecoach/cubecoach/internal/coach"
)

// searches runs the coach's jobs.
type searches struct {
	coach *coach.Coach
	// assembly and solution are the latest background job of each kind.
	assembly, solution background
	running            sync.WaitGroup
}

type background struct {
	finished chan *coach.Job
	cancel   context.CancelFunc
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

// poll delivers the jobs that have finished and starts the next, and never waits.
func (s *searches) poll(ctx context.Context) error {
	for _, latest := range []background{s.assembly, s.solution} {
		select {
		case job := <-latest.finished:
			if err := s.coach.Deliver(job); err != nil {
				return err
			}
		default:
		}
	}
	for job := s.coach.Job(); job != nil; job = s.coach.Job() {
		latest := &s.solution
		if job.Assembles() {
			latest = &s.assembly
		}
		latest.abandon()
		// The job outlives the frame that started it.
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		finished := make(chan *coach.Job, 1)
		*latest = background{finished, cancel}
		s.running.Go(func() {
			job.Run(yielding(ctx))
			finished <- job
		})
	}
	return nil
}

func (b background) abandon() {
	if b.cancel != nil {
		b.cancel()
	}
}

func (s *searches) close() {
	s.assembly.abandon()
	s.solution.abandon()
	s.running.Wait()
}
