// Package assemble turns views of a cube into the most likely legal cube, and says
// how sure that is. [Pictures] reads photographs, [Readings] and [Stickers] a
// colour sensor's numbers, and a [Guide] leads a person through a live scan.
//
// A view is the samples of one side, and a capture the views of one photograph
// or steady moment. A colour model turns each capture into an observation, which
// holds costs. A layout places the observations on a cube, a candidate is a layout
// filled with real pieces, and the estimate is the best candidate, with its rivals.
//
// Every cost is a negative log-likelihood in nats.
package assemble
